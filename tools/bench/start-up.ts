import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { parseSync } from "vite";
import { SYSTEM_ID } from "../project.js";

export const START_UP_BUDGET = 125_000;

/** The gzipped bytes of the entry and of all that it imports statically, each file compressed alone. */
export function startUpBytes(systemDir: string): number {
  const files = new Set([join(systemDir, `${SYSTEM_ID}.js`)]);
  let bytes = 0;
  for (const file of files) {
    const code = readFileSync(file, "utf8");
    bytes += gzipSync(code).length;
    for (const statement of parseSync(file, code).program.body) {
      if ("source" in statement && statement.source) files.add(join(dirname(file), statement.source.value));
    }
  }
  return bytes;
}
