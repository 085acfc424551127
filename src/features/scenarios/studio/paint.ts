// Paints a film's new pictures.
import type { Film } from "../../../content/studio/index.ts";
import { t } from "../../../foundry/i18n.ts";
import { blankCanvas, drawSvg, webpOf } from "../../../foundry/pictures.ts";
import type { OnProgress } from "../words.ts";
import { paintPlan } from "./paint-map.ts";

/** As Foundry's list of scenes shows one. */
const THUMBNAIL = { width: 300, height: 100 };

function thumbnailOf(map: HTMLCanvasElement): HTMLCanvasElement {
  const { width, height } = THUMBNAIL;
  const [context, scaled] = [blankCanvas(width, height), (map.height * width) / map.width];
  context.imageSmoothingQuality = "high";
  context.drawImage(map, 0, (height - scaled) / 2, width, scaled);
  return context.canvas;
}

/** Gives each by its file's name. The browser encodes one picture while the next is being drawn. */
export async function paintFilm(
  { pictures, plan }: Film,
  onProgress: OnProgress,
  signal: AbortSignal | undefined,
): Promise<Map<string, Blob>> {
  const painted = new Map<string, Promise<Blob>>();
  const keep = (path: string, picture: Promise<Blob>): void => {
    painted.set(path.replace(/.*\//, ""), picture);
  };
  for (const picture of pictures) {
    if (picture.kind !== "map" || !plan) continue;
    const map = await paintPlan(plan, {
      ...(signal && { signal }),
      onProgress(done, total) {
        onProgress({ label: t("Studio.paintingMap"), done, total });
      },
    });
    keep(picture.path, webpOf(map));
    keep(picture.thumbnail, webpOf(thumbnailOf(map)));
  }
  for (const [done, picture] of pictures.entries()) {
    if (picture.kind !== "drawing") continue;
    signal?.throwIfAborted();
    onProgress({ label: t("Studio.paintingCast"), done, total: pictures.length });
    keep(picture.path, webpOf(await drawSvg(picture.svg)));
  }
  return new Map(
    await Promise.all([...painted].map(async ([name, picture]) => [name, await picture] as const)),
  );
}
