import path from "node:path";
import { writePictures } from "./art/render.ts";
import { compile } from "./compile.ts";
import { loadContents } from "./contents.ts";
import type { PackDocument } from "./documents.ts";
import { Sources } from "./source.ts";

export type { PackDocument };

/** Compiles every pack into `systemDir/packs/` and writes the pictures under `systemDir/assets/`. */
export async function buildPacks(systemDir: string): Promise<void> {
  const { packs, pictures } = loadContents(new Sources());
  for (const [name, pack] of Object.entries(packs)) await compile(pack, path.join(systemDir, "packs", name));
  await writePictures(pictures, path.join(systemDir, "assets"));
}

/** The complete documents of every pack, by pack name. */
export async function loadPackSources(): Promise<Record<string, PackDocument[]>> {
  const { packs } = await Promise.resolve(new Sources()).then(loadContents);
  return Object.fromEntries(Object.entries(packs).map(([name, pack]) => [name, pack.documents]));
}
