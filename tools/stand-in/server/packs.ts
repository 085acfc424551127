import { cp, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { ClassicLevel } from "classic-level";
import {
  childrenOf,
  COLLECTIONS,
  coreVersion,
  type DocumentName,
  type Generation,
  type Manifest,
  type PackMetadata,
} from "../shared/catalogue.ts";
import { type Data, dataOf, isData, isList, messageOf, textOf } from "../shared/objects.ts";
import { isNewerVersion } from "../shared/text.ts";

export type Packs = Map<string, { metadata: PackMetadata; documents: Data[] }>;

export async function readPacks(
  systemDir: string,
  manifest: Pick<Manifest, "packs">,
  generation: Generation,
): Promise<Packs> {
  const packs: Packs = new Map();
  for (const metadata of manifest.packs ?? []) {
    try {
      const documents = assemble(await readRecords(path.join(systemDir, metadata.path)), metadata.type);
      refuseNewer(documents, coreVersion(generation));
      if (metadata.type === "Adventure" && !metadata.system) {
        for (const adventure of documents) Object.assign(adventure, { actors: [], items: [] });
      }
      packs.set(metadata.name, { metadata, documents });
    } catch (cause) {
      throw new Error(`Cannot read the compendium "${metadata.name}": ${messageOf(cause)}`, { cause });
    }
  }
  return packs;
}

export function indexOf(documents: Data[]): Data[] {
  return documents.map(({ _id, name, img, type, folder, sort }) => ({ _id, name, img, type, folder, sort }));
}

/** LevelDB locks and rewrites the folder that it opens, so it gets a copy. */
async function readRecords(folder: string): Promise<Map<string, Data>> {
  const copy = await mkdtemp(path.join(tmpdir(), "stand-in-pack-"));
  try {
    await cp(folder, copy, { recursive: true, dereference: true });
    const database = new ClassicLevel<string, Data>(copy, { valueEncoding: "json", createIfMissing: false });
    try {
      await database.open();
      return new Map(await database.iterator().all());
    } finally {
      await database.close();
    }
  } finally {
    await rm(copy, { recursive: true, force: true });
  }
}

/** A parent stores only the ids of its embedded documents, which have records of their own. */
function assemble(records: Map<string, Data>, type: DocumentName): Data[] {
  function load(name: DocumentName, level: string, ids: string): Data {
    const source = records.get(`!${level}!${ids}`);
    if (!source) throw new Error(`the record !${level}!${ids} is missing`);
    for (const child of childrenOf(name)) {
      const key = COLLECTIONS[child];
      const embedded = source[key];
      if (isList(embedded))
        source[key] = embedded.map((id) => load(child, `${level}.${key}`, `${ids}.${textOf(id)}`));
    }
    return source;
  }
  const prefix = `!${COLLECTIONS[type]}!`;
  return [...records.keys()]
    .filter((key) => key.startsWith(prefix))
    .map((key) => load(type, COLLECTIONS[type], key.slice(prefix.length)));
}

function refuseNewer(value: unknown, version: string): void {
  if (!isData(value) && !isList(value)) return;
  const stamp = textOf(dataOf(dataOf(value)._stats).coreVersion);
  if (isNewerVersion(stamp, version)) throw new Error(`it holds data from ${stamp}, newer than ${version}`);
  for (const inner of Object.values(value)) refuseNewer(inner, version);
}
