// Foundry refuses a document of a type that it does not know. `pack` has no Foundry to ask, so this asks the manifest.
import manifest from "../../../system.json" with { type: "json" };
import { listOf, type Data } from "../files/json.ts";
import { Problem } from "../files/problem.ts";

const ACTOR_TYPES = Object.keys(manifest.documentTypes.Actor);
const ITEM_TYPES = Object.keys(manifest.documentTypes.Item);
/** Foundry's own. A page that names none is text. */
const PAGE_TYPES = ["text", "image", "pdf", "video", undefined];

function requireTypes(documents: Data[], known: unknown[]): void {
  const odd = documents.find(({ type }) => !known.includes(type));
  if (!odd) return;
  const textOf = (value: unknown): string => (typeof value === "string" ? value : "");
  throw new Problem("unknownType", { name: textOf(odd.name), type: textOf(odd.type) });
}

export function checkSubtypes({
  actors,
  items,
  journal,
}: Record<"actors" | "items" | "journal", Data[]>): void {
  requireTypes(actors, ACTOR_TYPES);
  requireTypes([...items, ...actors.flatMap((actor) => listOf(actor.items))], ITEM_TYPES);
  requireTypes(
    journal.flatMap(({ pages }) => listOf(pages)),
    PAGE_TYPES,
  );
}
