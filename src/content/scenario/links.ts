// Where documents name other documents of their world.
import { rewrite } from "../files/json.ts";
import { DOCUMENT_NAMES, entriesOf, type AdventureData } from "./scenario.ts";

const ID = "[A-Za-z0-9]{16}";
const WHOLE_ID = new RegExp(`^${ID}$`);
const ID_KEYS = new Set(["actorId", "entryId", "folder", "journal", "playlist", "scene", "sceneId"]);

/** `Actor.ID` at the start of a UUID, which rules out a compendium's, and the older `@Actor[ID]`. */
const IN_TEXT = new RegExp(
  `(?<![\\w./-])((?:${Object.values(DOCUMENT_NAMES).join("|")})[.[])(${ID})\\b`,
  "g",
);

function mapLinks<T>(data: T, change: (id: string) => string): T {
  return rewrite(data, (value, key) => {
    if (typeof value !== "string") return value;
    if (ID_KEYS.has(key) && WHOLE_ID.test(value)) return change(value);
    return value.replace(IN_TEXT, (_, prefix: string, id: string) => prefix + change(id));
  });
}

export function linksIn(data: unknown): string[] {
  const ids = new Set<string>();
  mapLinks(data, (id) => (ids.add(id), id));
  return [...ids];
}

/** The same Adventure under new ids, its links following. Embedded documents need none, and keep theirs. */
export function withNewIds(adventure: AdventureData, newId: (id: string) => string): AdventureData {
  const ids = new Map(entriesOf(adventure).map(({ source }) => [source._id, newId(source._id)]));
  const renewed = (id: string): string => ids.get(id) ?? id;
  const copy = mapLinks(adventure, renewed);
  for (const { source } of entriesOf(copy)) source._id = renewed(source._id);
  return copy;
}
