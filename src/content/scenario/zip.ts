// A scenario as a zipped Foundry module.
import { unzipSync, zipSync, type UnzipFileInfo, type Zippable } from "fflate";
import { checkFileSize, LIMITS, MEGABYTE } from "../files/limits.ts";
import { Problem } from "../files/problem.ts";
import { crc32, statedChecksums } from "./checksums.ts";
import { MANIFEST_FILE, manifestOf } from "./manifest.ts";
import { MEDIA_FOLDER, mediaIn, mediaPrefix, mediaType } from "./media.ts";
import { readScenario, SCENARIO_FILE, writeJson, type Scenario } from "./scenario.ts";

export interface Bundle {
  scenario: Scenario;
  /** By file name. */
  media: Map<string, Uint8Array<ArrayBuffer>>;
}

/** One plain name, which no platform reads as a folder, a drive or a hidden file. */
const MEDIA_NAME = /^\w[\w.-]{0,99}$/;

export function isZip([first, second]: Uint8Array): boolean {
  return first === 0x50 && second === 0x4b;
}

/** The module sits in a folder of its own name, so that unzipping it into `modules` is enough. */
export function writeZip({ scenario, media }: Bundle): Uint8Array<ArrayBuffer> {
  const files: Zippable = {
    [`${scenario.id}/${MANIFEST_FILE}`]: writeJson(manifestOf(scenario)),
    [`${scenario.id}/${SCENARIO_FILE}`]: writeJson(scenario),
  };
  // Pictures and sounds are compressed already.
  for (const [name, bytes] of media) files[`${scenario.id}/${MEDIA_FOLDER}/${name}`] = [bytes, { level: 0 }];
  return zipSync(files);
}

/** Some Windows tools write backslashes. */
function pathOf({ name }: UnzipFileInfo): string {
  return name.replaceAll("\\", "/");
}

function unzip(bytes: Uint8Array, filter: (entry: UnzipFileInfo) => boolean): Record<string, Uint8Array> {
  try {
    return unzipSync(bytes, { filter });
  } catch (error) {
    throw error instanceof Problem ? error : new Problem("brokenZip");
  }
}

/** Reads only the table of contents. fflate never unpacks an entry past the size stated there. */
function listEntries(bytes: Uint8Array): Map<string, UnzipFileInfo> {
  const entries = new Map<string, UnzipFileInfo>();
  let [count, unpacked] = [0, 0];
  unzip(bytes, (entry) => {
    const path = pathOf(entry);
    if (++count > LIMITS.zipEntries) throw new Problem("tooManyFiles", { limit: LIMITS.zipEntries });
    if (/^\/|^[a-z]:|(^|\/)\.\.(\/|$)/i.test(path)) throw new Problem("unsafePath", { path });
    unpacked += Math.max(entry.size, entry.originalSize);
    if (unpacked > LIMITS.unpackedBytes) {
      throw new Problem("tooBigUnpacked", { limit: LIMITS.unpackedBytes / MEGABYTE });
    }
    entries.set(path, entry);
    return false;
  });
  return entries;
}

function extract(bytes: Uint8Array, entries: UnzipFileInfo[]): Uint8Array<ArrayBuffer>[] {
  const names = new Set(entries.map(({ name }) => name));
  const files = unzip(bytes, ({ name }) => names.has(name));
  const checksums = statedChecksums(bytes);
  return entries.map(({ name, originalSize }) => {
    const file = files[name];
    if (file?.length !== originalSize || !checksums.has(crc32(file))) throw new Problem("brokenZip");
    return file as Uint8Array<ArrayBuffer>;
  });
}

/** Unpacks the scenario and the media that it names, and nothing else that the zip may hold. */
export function readZip(bytes: Uint8Array): Bundle {
  checkFileSize(bytes.length);
  if (!isZip(bytes)) throw new Problem("notAZip");
  const entries = listEntries(bytes);

  // Zipped again by hand, the module may sit at the root or a folder deeper.
  const found = [...entries].filter(([path]) => path.split("/").pop() === SCENARIO_FILE);
  if (found.length > 1) throw new Problem("severalScenarios");
  if (!found[0]) throw new Problem("noScenario");
  const [path, entry] = found[0];
  checkFileSize(entry.originalSize);
  const scenario = readScenario(extract(bytes, [entry])[0] ?? new Uint8Array());

  const prefix = mediaPrefix(scenario.id);
  const names = mediaIn(scenario.adventure)
    .filter((address) => address.startsWith(prefix))
    .map((address) => address.slice(prefix.length));
  const wanted = names.map((name) => {
    if (!MEDIA_NAME.test(name) || !mediaType(name)) throw new Problem("badMedia", { name });
    const file = entries.get(`${path.slice(0, -SCENARIO_FILE.length)}${MEDIA_FOLDER}/${name}`);
    if (!file) throw new Problem("missingMedia", { name });
    return file;
  });
  const files = extract(bytes, wanted);
  return { scenario, media: new Map(names.map((name, index) => [name, files[index] ?? new Uint8Array()])) };
}
