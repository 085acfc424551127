import { readdirSync, statSync } from "node:fs";
import { join, sep } from "node:path";

/** Every file under a folder, sorted, as a relative path with forward slashes on every platform. */
export function listFiles(folder: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((path) => statSync(join(folder, path)).isFile())
    .map((path) => path.replaceAll(sep, "/"))
    .sort();
}

/** Whether a folder is there and within reach, directly or through a link. */
export function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}
