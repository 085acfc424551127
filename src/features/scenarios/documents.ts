// A scenario's entries as documents of this world.
import { listOf } from "../../content/files/json.ts";
import { Problem } from "../../content/files/problem.ts";
import {
  type AdventureData,
  DOCUMENT_NAMES,
  type Entry,
  type Kind,
  type Source,
} from "../../content/scenario/scenario.ts";
import { messageOf } from "../../rules/shared/rules.ts";
import { SYSTEM_ID } from "../../rules/shared/system.ts";

/** What every kind has in common. The typings cannot say this of a kind that is chosen at run time. */
export interface WorldDocument {
  id: string;
  name: string;
  folder?: { id: string } | null;
  toObject(): Source;
}

interface DocumentClass {
  fromImport(source: object): Promise<WorldDocument>;
  createDocuments(sources: object[], options: { keepId: true }): Promise<unknown>;
  deleteDocuments(ids: string[]): Promise<unknown>;
}

export function collectionOf(kind: Kind): Collection<WorldDocument> {
  const collection: unknown = game[kind];
  return collection as Collection<WorldDocument>;
}

function classOf(kind: Kind): DocumentClass {
  const documentClass: unknown = CONFIG[DOCUMENT_NAMES[kind]].documentClass;
  return documentClass as DocumentClass;
}

export function inWorld({ kind, source }: Entry): WorldDocument | undefined {
  return collectionOf(kind).get(source._id);
}

function byKind(entries: Entry[]): [Kind, Source[]][] {
  const kinds = new Set(entries.map(({ kind }) => kind));
  return [...kinds].map((kind) => [
    kind,
    entries.filter((each) => each.kind === kind).map((each) => each.source),
  ]);
}

/** Has Foundry migrate and validate each entry, which writes nothing. */
export async function migrated(entries: Entry[]): Promise<Entry[]> {
  const results: Entry[] = [];
  for (const { kind, source } of entries) {
    try {
      const document = await classOf(kind).fromImport(structuredClone(source));
      results.push({ kind, source: { ...document.toObject(), _id: source._id } });
    } catch (error) {
      throw new Problem("badDocument", { name: source.name, cause: messageOf(error) });
    }
  }
  return results;
}

export async function createAll(entries: Entry[]): Promise<void> {
  for (const [kind, sources] of byKind(entries))
    await classOf(kind).createDocuments(sources, { keepId: true });
}

export async function deleteAll(entries: Entry[]): Promise<void> {
  for (const [kind, sources] of byKind(entries.filter(inWorld)).reverse()) {
    await classOf(kind).deleteDocuments(sources.map(({ _id }) => _id));
  }
}

export async function shippedActors(): Promise<Actor[]> {
  const packs = game.packs.filter(
    (pack) => pack.documentName === "Actor" && pack.metadata.packageName === SYSTEM_ID && pack.visible,
  );
  return (await Promise.all(packs.map((pack) => pack.getDocuments()))).flat() as Actor[];
}

/** Gives an actor's tokens, on a scenario's maps, the look of whoever now plays the part. */
export function dressTokens(adventure: AdventureData, part: string, actor: Actor): void {
  const { name, texture } = actor.prototypeToken.toObject();
  for (const token of (adventure.scenes ?? []).flatMap(({ tokens }) => listOf(tokens)))
    if (token.actorId === part) Object.assign(token, { name, texture });
}
