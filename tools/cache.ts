// Files that are slow to make, such as pictures and sounds, kept under a hash of what they are made from.
import { createHash, randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import path from "node:path";
import { renameWhenFree } from "./rename.ts";

type Make = () => Promise<Uint8Array>;

/** Identical files share one write: Windows can refuse two renames onto one path at once. */
const writing = new Map<string, Promise<void>>();

export function hashOf(...texts: string[]): string {
  return texts.reduce((hash, text) => hash.update(text), createHash("sha256")).digest("hex");
}

/** Renamed into place, so that an interrupted or concurrent build never reads half a file. */
async function store(file: string, make: Make): Promise<void> {
  const partial = `${file}.${randomUUID()}`;
  await mkdir(path.dirname(file), { recursive: true });
  await writeFile(partial, await make());
  await renameWhenFree(partial, file);
}

/** Makes the file only if it is not there yet. */
export async function ensureFile(file: string, make: Make): Promise<string> {
  if (!writing.has(file) && !existsSync(file))
    writing.set(
      file,
      store(file, make).finally(() => writing.delete(file)),
    );
  await writing.get(file);
  return file;
}
