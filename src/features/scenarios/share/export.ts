// From the GM's choices to a zip.
import { checkDataSize, checkFileSize } from "../../../content/files/limits.ts";
import { Problem } from "../../../content/files/problem.ts";
import { bundle, type Omission } from "../../../content/scenario/bundle.ts";
import { cleanScenario } from "../../../content/scenario/clean.ts";
import { compose, type Cover } from "../../../content/scenario/compose.ts";
import type { Gathered } from "../../../content/scenario/gather.ts";
import { readScenario, writeJson } from "../../../content/scenario/scenario.ts";
import { isHaunted } from "../../../content/scenario/strip.ts";
import { writeZip } from "../../../content/scenario/zip.ts";
import { t } from "../../../foundry/i18n.ts";
import { cleanHtml } from "../shelf/listings.ts";
import type { OnProgress } from "../words.ts";
import { stamp } from "./shareable.ts";

export interface Exported {
  file: File;
  /** Its Adventure's. */
  id: string;
  media: number;
  omitted: Omission[];
}

export function whyNotShare(name: string, { entries }: Gathered): Problem | null {
  const scenes = entries.flatMap(({ source }) => game.scenes.get(source._id) ?? []);
  const haunted = scenes.find(({ flags }) => isHaunted({ flags }));
  if (haunted) return new Problem("haunted", { name: haunted.name });
  if (entries.length === 0) return new Problem("nothingTicked");
  return name === "" ? new Problem("noName") : null;
}

async function fetchBytes(path: string): Promise<Uint8Array<ArrayBuffer> | null> {
  const response = await fetch(path).catch(() => null);
  // Some hosts answer for a missing file with a page.
  if (!response?.ok || response.headers.get("Content-Type")?.startsWith("text/html")) return null;
  return new Uint8Array(await response.arrayBuffer());
}

export async function exportScenario(
  cover: Cover,
  gathered: Gathered,
  onProgress: OnProgress,
): Promise<Exported> {
  const problem = whyNotShare(cover.name, gathered);
  if (problem) throw problem;
  // Read as a receiver will read it, so that nothing is sent that they would refuse.
  const composed = readScenario(writeJson(compose(cover, gathered.entries, game.version, stamp())));
  const scenario = cleanScenario(composed, cleanHtml);
  const bundled = await bundle(scenario, location.href, (path, done, total) => {
    onProgress({ label: t("Scenarios.reading", { name: path.replace(/.*\//, "") }), done, total });
    return fetchBytes(path);
  });
  checkDataSize(writeJson(bundled.scenario).length);
  const zip = await writeZip(bundled);
  checkFileSize(zip.length);
  const file = new File([zip], `${scenario.id}.zip`, { type: "application/zip" });
  return { file, id: scenario.adventure._id, media: bundled.media.size, omitted: bundled.omitted };
}
