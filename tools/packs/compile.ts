import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import type { Pack, PackCollection } from "../../src/content/documents/contents.ts";
import type { PackDocument } from "../../src/content/documents/document.ts";

/** Children stored as records of their own. An Adventure keeps its contents inline. */
const EMBEDDED: Partial<Record<PackCollection, string>> = {
  tables: "results",
  journal: "pages",
  actors: "items",
  playlists: "sounds",
};

/** The compiler silently skips a document without a key. */
function withKeys(collection: PackCollection, document: PackDocument): PackDocument {
  const keyed: PackDocument = { ...document, _key: `!${collection}!${document._id}` };
  const field = EMBEDDED[collection];
  if (field) {
    keyed[field] = (document[field] as PackDocument[]).map((child) => ({
      ...child,
      _key: `!${collection}.${field}!${document._id}.${child._id}`,
    }));
  }
  return keyed;
}

/** Replaces `destination` with a LevelDB pack. */
export async function compile({ collection, documents }: Pack, destination: string): Promise<void> {
  const staging = await mkdtemp(path.join(tmpdir(), "scream-pack-"));
  try {
    for (const [index, document] of documents.entries()) {
      const file = path.join(staging, `${String(index)}.json`);
      await writeFile(file, JSON.stringify(withKeys(collection, document)));
    }
    await rm(destination, { recursive: true, force: true });
    await compilePack(staging, destination);
  } finally {
    await rm(staging, { recursive: true, force: true });
  }
}
