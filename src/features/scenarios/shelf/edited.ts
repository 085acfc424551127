// A scenario with what the GM has made of it in this world.
import { isNight } from "../../../content/scenario/clean.ts";
import type { AdventureData, Source } from "../../../content/scenario/scenario.ts";
import { collectionOf } from "../documents.ts";

const WRITTEN = ["actors", "items", "journal", "scenes"] as const;

/** The world's copy of each part that has one, and whatever has been added to the scenario's folders. */
export function asEdited(adventure: AdventureData): AdventureData {
  const folders = new Set<unknown>(adventure.folders?.map(({ _id }) => _id));
  const parts = WRITTEN.map((kind): [string, Source[]] => {
    const sources = new Map(adventure[kind]?.map((source) => [source._id, source]));
    for (const document of collectionOf(kind)) {
      if (sources.has(document.id) || folders.has(document.folder?.id))
        sources.set(document.id, document.toObject());
    }
    return [kind, [...sources.values()].filter((source) => !isNight(source))];
  });
  return { ...adventure, ...Object.fromEntries(parts) };
}
