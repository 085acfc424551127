import { mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { zipSync, type Zippable } from "fflate";
import { listFiles } from "../files.ts";
import { readJson } from "../read-json.js";
import { type Addresses, MANIFEST_NAME, ZIP_NAME } from "./addresses.ts";

/** Writes the zip of a built system, and its manifest. The same files always give the same bytes. */
export async function writeRelease(
  systemDir: string,
  releaseDir: string,
  addresses?: Addresses,
): Promise<void> {
  const built = readJson(join(systemDir, MANIFEST_NAME)) as object;
  const manifest = Buffer.from(`${JSON.stringify({ ...built, ...addresses }, null, 2)}\n`);

  const files: Zippable = {};
  for (const path of listFiles(systemDir)) {
    files[path] = path === MANIFEST_NAME ? manifest : await readFile(join(systemDir, path));
  }
  // A zip records local time, so a fixed local date is the same in every time zone.
  const zip = zipSync(files, { level: 9, mtime: new Date(2000, 0, 1) });

  await mkdir(releaseDir, { recursive: true });
  await writeFile(join(releaseDir, ZIP_NAME), zip);
  await writeFile(join(releaseDir, MANIFEST_NAME), manifest);
}
