// The back of the box: what the shelf says of the chosen scenario.
import { t } from "../../../foundry/i18n.ts";
import { inWorld } from "../documents.ts";
import { entriesOf, SHARED_KINDS, type Entry } from "../../../content/scenario/scenario.ts";
import { tallyText } from "../words.ts";
import type { Listing } from "./listings.ts";
import { clashesOf } from "./starter.ts";

/** "2 scenes · 7 actors" */
export function contentsText(entries: Entry[]): string {
  return SHARED_KINDS.map((key) => ({ key, count: entries.filter(({ kind }) => kind === key).length }))
    .filter(({ count }) => count > 0)
    .map((tally) => tallyText("Count", tally))
    .join(" · ");
}

/** By the names that they have in the world now, which the GM may have changed. */
function replacedList(clashes: Entry[]): { label: string; names: string }[] {
  return [...new Set(clashes.map(({ kind }) => kind))].map((kind) => ({
    label: t(`Scenarios.Kind.${kind}`),
    names: clashes.flatMap((entry) => (entry.kind === kind ? (inWorld(entry)?.name ?? []) : [])).join(", "),
  }));
}

export function featureOf({ adventure, origin, shelvedId }: Listing, confirming: boolean): object {
  const clashes = clashesOf(adventure);
  return {
    name: adventure.name,
    origin,
    shelvedId,
    // The server cleans what it stores, but a module's compendium has never passed through it.
    caption: foundry.utils.cleanHTML(adventure.caption),
    description: foundry.utils.cleanHTML(adventure.description),
    contents: contentsText(entriesOf(adventure)),
    imported: clashes.length > 0,
    replaced: confirming && replacedList(clashes),
  };
}
