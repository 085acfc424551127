// A Universal VTT file becomes a Scene, in one write.
import { checkFileSize } from "../../../content/files/limits.ts";
import { slugOf, withoutExtension } from "../../../content/files/names.ts";
import { Problem } from "../../../content/files/problem.ts";
import { WALL_KINDS } from "../../../content/map/walls.ts";
import { mediaType } from "../../../content/scenario/media.ts";
import { mistakenForMap } from "../../../content/scenario/mistakes.ts";
import { layOut, type Layout, type Opening } from "../../../content/uvtt/layout.ts";
import type { Picture } from "../../../content/uvtt/picture.ts";
import { readMap } from "../../../content/uvtt/read.ts";
import { pictureData, restorePicture } from "../../../foundry/compat.ts";
import { worldFolder } from "../../../foundry/files.ts";
import { t, warn } from "../../../foundry/i18n.ts";
import { SYSTEM_ID } from "../../../rules/shared/system.ts";
import type { Words } from "../../../rules/shared/words.ts";
import { requireUploads, upload } from "../uploads.ts";
import { type Failed, failure, type OnProgress } from "../words.ts";

export type MapResult = { ok: true; id: string } | Failed;

export interface MapOptions {
  /** What portals that are not closed become; left out, it depends on the exporter. */
  opening?: Opening;
}

type Warning = keyof Words["Scenarios"]["Map"]["Warning"];

export interface ImportedMap {
  scene: Scene;
  picture: string | null;
  layout: Layout;
  /** The ids of `layout.walls`, in order. */
  wallIds: string[];
  warnings: Warning[];
  painted: boolean;
}

const STEPS = ["reading", "uploading", "building"] as const;
/** Many graphics cards cannot show a larger picture. */
const LARGEST_TEXTURE = 16_384;
const SHAPE_TOLERANCE = 0.02;

/** Decoding is the only proof that a picture is whole. */
async function pictureWarnings(file: File, layout: Layout): Promise<Warning[]> {
  const bitmap = await createImageBitmap(file).catch(() => null);
  if (!bitmap) throw new Problem("brokenPicture");
  const { width, height } = bitmap;
  bitmap.close();
  const stretch = width / height / (layout.width / layout.height);
  return [
    ...(Math.abs(stretch - 1) > SHAPE_TOLERANCE ? (["stretched"] as const) : []),
    ...(Math.max(width, height) > LARGEST_TEXTURE ? (["huge"] as const) : []),
  ];
}

function pictureFile(name: string, { bytes, extension }: Picture): File {
  // The random part keeps two maps of one name apart.
  const fileName = `${slugOf(name, "map")}-${foundry.utils.randomID(8)}.${extension}`;
  return new File([bytes], fileName, { type: mediaType(fileName) ?? "" });
}

export async function createMap(
  file: File,
  opening?: Opening,
  onProgress?: OnProgress,
): Promise<ImportedMap> {
  const begin = (step: (typeof STEPS)[number]): void =>
    onProgress?.({ label: t(`Scenarios.Map.${step}`), done: STEPS.indexOf(step), total: STEPS.length });
  if (!game.user.isGM) throw new Problem("gmOnly");
  checkFileSize(file.size);

  begin("reading");
  const bytes = new Uint8Array(await file.arrayBuffer());
  const mistake = await mistakenForMap(bytes);
  if (mistake) throw mistake;
  const map = readMap(bytes);
  const layout = layOut(map, opening);
  const name = withoutExtension(file.name).trim() || t("Scenarios.Map.unnamed");

  let picture: string | null = null;
  let warnings: Warning[] = ["noPicture"];
  if (map.picture) {
    requireUploads();
    const image = pictureFile(name, map.picture);
    warnings = await pictureWarnings(image, layout);
    begin("uploading");
    picture = await upload(await worldFolder("maps"), image);
  }

  begin("building");
  const { width, height, grid, environment, lights } = layout;
  const walls = layout.walls.map(({ kind, c }) => ({
    _id: foundry.utils.randomID(),
    c,
    ...WALL_KINDS[kind],
  }));
  const data = {
    ...{ name, width, height, grid, environment, walls, lights, padding: 0, active: false },
    ...(picture && { ...pictureData(name, picture), flags: { [SYSTEM_ID]: { background: picture } } }),
  };
  const scene = (await Scene.implementation.create(data as unknown as Scene.CreateData)) as Scene | undefined;
  if (!scene) throw new Problem("notCreated", { name });
  await restorePicture(scene);
  const painted = map.environment.baked_lighting && lights.length > 0;
  return { scene, picture, layout, wallIds: walls.map(({ _id }) => _id), warnings, painted };
}

/** Turns the map's windows into open doors, or back. */
export async function changeOpenings({ scene, layout, wallIds }: ImportedMap, kind: Opening): Promise<void> {
  const openings = [...layout.walls.entries()].filter(([, wall]) =>
    ["window", "openDoor"].includes(wall.kind),
  );
  const ids = openings.map(([index]) => wallIds[index] ?? "").filter((id) => scene.walls.has(id));
  await scene.updateEmbeddedDocuments("Wall", ids.map((_id) => ({ _id, ...WALL_KINDS[kind] })) as never);
  for (const [, wall] of openings) wall.kind = kind;
}

/** For macros, whose arguments may be anything. */
export async function importMapFile(file: unknown, options?: MapOptions): Promise<MapResult> {
  try {
    // Not `instanceof`: a file from a detached window has that window's File.
    if (Object.prototype.toString.call(file) !== "[object File]") throw new Problem("notAFile");
    const opening = options?.opening;
    if (![undefined, "window", "openDoor"].includes(opening)) throw new Problem("badOpening");
    const { scene, warnings } = await createMap(file as File, opening);
    for (const key of warnings) warn(t(`Scenarios.Map.Warning.${key}`));
    return { ok: true, id: scene.id ?? "" };
  } catch (error) {
    return failure(error);
  }
}
