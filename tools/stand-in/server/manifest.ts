import { readFile } from "node:fs/promises";
import path from "node:path";
import type { Manifest } from "../shared/catalogue.ts";
import { dataOf, messageOf } from "../shared/objects.ts";

export async function readManifest(systemDir: string): Promise<Manifest> {
  const file = path.join(systemDir, "system.json");
  try {
    const manifest = dataOf(JSON.parse(await readFile(file, "utf8")));
    for (const key of ["id", "title", "description", "version"]) {
      if (typeof manifest[key] !== "string") throw new Error(`it has no "${key}"`);
    }
    return manifest as unknown as Manifest;
  } catch (cause) {
    throw new Error(`Cannot read the system's manifest, ${file}: ${messageOf(cause)}`, { cause });
  }
}
