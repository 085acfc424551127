import { writeFile } from "node:fs/promises";
import path from "node:path";
import language from "../../lang/en.json" with { type: "json" };
import { loadContents } from "../../src/content/documents/contents.ts";
import type { PackDocument } from "../../src/content/documents/document.ts";
import { FACES_ASSET, loadFaceKit, writeFaceKit } from "../../src/content/faces/index.ts";
import { STUDIO_ASSET, writeStudio } from "../../src/content/studio/index.ts";
import { writeSounds } from "../sound/files.ts";
import { compile } from "./compile.ts";
import { writePictures } from "./render.ts";
import { SourceFiles } from "./source-files.ts";

export type { PackDocument };

/** Compiles every pack into `systemDir/packs/` and writes what else ships under `systemDir/assets/`. */
export async function buildPacks(systemDir: string): Promise<void> {
  const sources = new SourceFiles();
  const { packs, pictures } = loadContents(sources, language.SCREAM);
  for (const [name, pack] of Object.entries(packs)) await compile(pack, path.join(systemDir, "packs", name));
  await writePictures(pictures, path.join(systemDir, "assets"));
  const kit = loadFaceKit(sources);
  await writeFile(path.join(systemDir, "assets", FACES_ASSET), writeFaceKit(kit));
  await writeFile(path.join(systemDir, "assets", STUDIO_ASSET), writeStudio(sources, kit));
  await writeSounds(path.join(systemDir, "assets"));
}

/** The complete documents of every pack, by pack name. */
export async function loadPackSources(): Promise<Record<string, PackDocument[]>> {
  const { packs } = await Promise.resolve(new SourceFiles()).then((sources) =>
    loadContents(sources, language.SCREAM),
  );
  return Object.fromEntries(Object.entries(packs).map(([name, pack]) => [name, pack.documents]));
}
