// A scenario as a zipped Foundry module.
import { isZip, listArchive, packArchive, unpack } from "../files/archive.ts";
import { checkDataSize, checkFileSize } from "../files/limits.ts";
import { Problem } from "../files/problem.ts";
import { cleanScenario, type CleanHtml } from "./clean.ts";
import { MANIFEST_FILE, manifestOf } from "./manifest.ts";
import { MEDIA_FOLDER, mediaIn, mediaPrefix, mediaType } from "./media.ts";
import { isBareScenario, wrappedIn } from "./mistakes.ts";
import { readScenario, SCENARIO_FILE, writeJson, type Scenario } from "./scenario.ts";

export interface Bundle {
  scenario: Scenario;
  /** By file name. */
  media: Map<string, Uint8Array<ArrayBuffer>>;
}

/** One plain name, which no platform reads as a folder, a drive or a hidden file. */
const MEDIA_NAME = /^\w[\w.-]{0,99}$/;

/** The module sits in a folder of its own name, so that unzipping it into `modules` is enough. */
export function writeZip({ scenario, media }: Bundle): Promise<Uint8Array<ArrayBuffer>> {
  const { id } = scenario;
  return packArchive([
    { path: `${id}/${MANIFEST_FILE}`, bytes: writeJson(manifestOf(scenario)), compress: true },
    { path: `${id}/${SCENARIO_FILE}`, bytes: writeJson(scenario), compress: true },
    // Pictures and sounds are compressed already.
    ...[...media].map(([name, bytes]) => ({ path: `${id}/${MEDIA_FOLDER}/${name}`, bytes, compress: false })),
  ]);
}

/** Unpacks the scenario and the media that it names, and nothing else that the zip may hold. */
export async function readZip(bytes: Uint8Array): Promise<Bundle> {
  checkFileSize(bytes.length);
  if (!isZip(bytes)) throw isBareScenario(bytes) ? new Problem("bareScenario") : new Problem("notAZip");
  const entries = await listArchive(bytes);

  // Zipped again by hand, the module may sit at the root or a folder deeper.
  const found = [...entries].filter(([path]) => path.split("/").pop() === SCENARIO_FILE);
  if (found.length > 1) throw new Problem("severalScenarios");
  if (!found[0]) throw wrappedIn(entries.keys()) ?? new Problem("noScenario");
  const [path, entry] = found[0];
  checkDataSize(entry.uncompressedSize);
  const scenario = readScenario(await unpack(entry));

  const prefix = mediaPrefix(scenario.id);
  const names = mediaIn(scenario.adventure)
    .filter((address) => address.startsWith(prefix))
    .map((address) => address.slice(prefix.length));
  const wanted = names.map((name) => {
    if (!MEDIA_NAME.test(name) || !mediaType(name)) throw new Problem("badMedia", { name });
    const file = entries.get(`${path.slice(0, -SCENARIO_FILE.length)}${MEDIA_FOLDER}/${name}`);
    if (!file) throw new Problem("missingMedia", { name });
    return { name, file };
  });
  const media: Bundle["media"] = new Map();
  for (const { name, file } of wanted) media.set(name, await unpack(file));
  return { scenario, media };
}

/** The one way in for the shelf and for `pack`, so that they take and refuse the same zips. */
export async function openZip(bytes: Uint8Array, cleanHtml: CleanHtml): Promise<Bundle> {
  const { scenario, media } = await readZip(bytes);
  // Cleaning can make a text longer, and what is stored must open again.
  return { scenario: readScenario(writeJson(cleanScenario(scenario, cleanHtml))), media };
}
