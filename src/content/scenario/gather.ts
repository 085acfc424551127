import { SYSTEM_ID } from "../../rules/shared/system.ts";
import { linksIn } from "./links.ts";
import { placedByScene } from "./placed.ts";
import type { Entry, SharedKind, Source } from "./scenario.ts";

export interface Gathered {
  entries: Entry<SharedKind>[];
  /** The names of documents with a link to something that is gone, or cannot be shared. */
  loose: string[];
}

/** A link into a compendium of this world or of a module, which the receiver may not have. */
const FOREIGN_COMPENDIUM = new RegExp(`(\\[|"documentUuid":")Compendium\\.(?!${SYSTEM_ID}\\.)`);

interface Reading {
  entry: Entry<SharedKind>;
  links: string[];
  isForeign: boolean;
}

/** Gives the picked documents, then whatever they link to, however indirectly, and the gear on each scene. */
export type Gather = (picked: string[]) => Gathered;

/**
 * It reads each document once, however often it gathers, so a further pick costs only what that pick adds.
 * `items` are the world's own, among which is the placed gear.
 */
export function gatherer(find: (id: string) => Entry<SharedKind> | undefined, items: Source[] = []): Gather {
  const placed = placedByScene(items);
  const known = new Map<string, Reading | undefined>();
  function read(id: string): Reading | undefined {
    if (known.has(id)) return known.get(id);
    const entry = find(id);
    const reading = entry && {
      entry,
      links: [...linksIn(entry.source), ...(placed.get(id) ?? [])],
      isForeign: FOREIGN_COMPENDIUM.test(JSON.stringify(entry.source)),
    };
    known.set(id, reading);
    return reading;
  }

  return (picked) => {
    const entries: Entry<SharedKind>[] = [];
    const loose: string[] = [];
    // Iterating a Set also visits what is added meanwhile.
    const ids = new Set(picked);
    for (const id of ids) {
      const reading = read(id);
      if (!reading) continue;
      const { entry, links, isForeign } = reading;
      entries.push(entry);
      for (const link of links) ids.add(link);
      if (isForeign || !links.every(read)) loose.push(entry.source.name);
    }
    return { entries, loose };
  };
}
