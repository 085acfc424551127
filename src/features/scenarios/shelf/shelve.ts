// A zip dropped on the shelf is unpacked into the world's own folder.
import { isZip } from "../../../content/files/archive.ts";
import { checkFileSize } from "../../../content/files/limits.ts";
import { mapMedia, mediaPrefix, mediaType } from "../../../content/scenario/media.ts";
import { HEAD_BYTES, isBareScenario } from "../../../content/scenario/mistakes.ts";
import { entriesOf, type Scenario, SCENARIO_FILE, writeJson } from "../../../content/scenario/scenario.ts";
import { openZip } from "../../../content/scenario/zip.ts";
import { worldFolder } from "../../../foundry/files.ts";
import { t } from "../../../foundry/i18n.ts";
import { SYSTEM_ID } from "../../../rules/shared/system.ts";
import { migrated } from "../documents.ts";
import { requireUploads, upload } from "../uploads.ts";
import type { OnProgress } from "../words.ts";
import { cleanHtml, requireFoundry, type Shelved } from "./listings.ts";

/** Anything else is taken for a map. */
export async function isMeantAsScenario(file: File): Promise<boolean> {
  const head = new Uint8Array(await file.slice(0, HEAD_BYTES).arrayBuffer());
  return /\.zip$/i.test(file.name) || isZip(head) || isBareScenario(head);
}

function shelvedExcept(id: string): Shelved[] {
  return game.settings.get(SYSTEM_ID, "shelved").filter((each) => each.id !== id);
}

/** Gives the scenario's id. It takes the place of an earlier zip of the same scenario. */
export async function shelve(file: File, onProgress: OnProgress): Promise<string> {
  checkFileSize(file.size);
  requireUploads();
  onProgress({ label: t("Scenarios.reading", { name: file.name }), done: 0, total: 1 });
  const bundle = await openZip(new Uint8Array(await file.arrayBuffer()), cleanHtml);
  requireFoundry(bundle.scenario);
  return putOnShelf(bundle.scenario, bundle.media, onProgress);
}

/** Nothing shows on the shelf until its last write, so stopping it leaves only files. */
export async function putOnShelf(
  scenario: Scenario,
  media: ReadonlyMap<string, BlobPart>,
  onProgress: OnProgress,
  { made, signal }: Pick<Shelved, "made"> & { signal?: AbortSignal | undefined } = {},
): Promise<string> {
  const { id, adventure } = scenario;
  await migrated(entriesOf(adventure));

  // A new folder each time: a night in progress still shows the earlier zip's pictures.
  const folder = await worldFolder("scenarios", `${id}-${foundry.utils.randomID(6)}`);
  const addresses = new Map<string, string>();
  for (const [name, bytes] of media) {
    signal?.throwIfAborted();
    onProgress({ label: t("Scenarios.uploading", { name }), done: addresses.size, total: media.size });
    addresses.set(
      mediaPrefix(id) + name,
      await upload(folder, new File([bytes], name, { type: mediaType(name) ?? "" })),
    );
  }
  const json = writeJson({
    ...scenario,
    adventure: mapMedia(adventure, (path) => addresses.get(path) ?? path),
  });
  const path = await upload(folder, new File([json], SCENARIO_FILE, { type: "application/json" }));
  signal?.throwIfAborted();
  await game.settings.set(SYSTEM_ID, "shelved", [
    ...shelvedExcept(id),
    { id, name: adventure.name, path, ...(made && { made }) },
  ]);
  return id;
}

export async function unshelve(id: string): Promise<void> {
  await game.settings.set(SYSTEM_ID, "shelved", shelvedExcept(id));
}
