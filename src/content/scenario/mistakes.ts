// What people bring in place of a scenario's zip or a map, so that the refusal can say what it is.
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { isZip, listArchive } from "../files/archive.ts";
import { Problem } from "../files/problem.ts";
import { MANIFEST_FILE } from "./manifest.ts";
import { FORMAT } from "./scenario.ts";

/** This much of a file's start tells what it is. */
export const HEAD_BYTES = 1000;

export function isBareScenario(bytes: Uint8Array): boolean {
  return legacyHookDecode(bytes.subarray(0, HEAD_BYTES)).includes(`"${FORMAT}"`);
}

/** For a zip that wraps the file which was wanted. */
export function wrappedIn(paths: Iterable<string>): Problem | null {
  // macOS adds a hidden twin of each file.
  const names = Array.from(paths, (path) => path.split("/").pop() ?? "").filter(
    (name) => !name.startsWith("."),
  );
  // A module may well carry maps and zips of its own.
  if (names.includes(MANIFEST_FILE)) return null;
  const zip = names.find((name) => /\.zip$/i.test(name));
  if (zip) return new Problem("zipInZip", { name: zip });
  const map = names.find((name) => /\.(dd2|df2|u)vtt$/i.test(name));
  return map ? new Problem("zippedMap", { name: map }) : null;
}

/** For a file that was brought as a map. */
export async function mistakenForMap(bytes: Uint8Array): Promise<Problem | null> {
  if (isZip(bytes)) return wrappedIn((await listArchive(bytes)).keys());
  return isBareScenario(bytes) ? new Problem("bareScenario") : null;
}
