import { SYSTEM_ID } from "../../rules/shared/system.ts";
import { linksIn } from "./links.ts";
import type { Entry, SharedKind } from "./scenario.ts";

export interface Gathered {
  entries: Entry<SharedKind>[];
  /** The names of documents with a link to something that is gone, or cannot be shared. */
  loose: string[];
}

/** A link into a compendium of this world or of a module, which the receiver may not have. */
const FOREIGN_COMPENDIUM = new RegExp(`(\\[|"documentUuid":")Compendium\\.(?!${SYSTEM_ID}\\.)`);

/** The picked documents, then whatever they link to, however indirectly. */
export function gather(picked: string[], find: (id: string) => Entry<SharedKind> | undefined): Gathered {
  const entries: Entry<SharedKind>[] = [];
  const loose: string[] = [];
  // Iterating a Set also visits what is added meanwhile.
  const ids = new Set(picked);
  for (const id of ids) {
    const entry = find(id);
    if (!entry) continue;
    entries.push(entry);
    const links = linksIn(entry.source);
    for (const link of links) ids.add(link);
    if (!links.every(find) || FOREIGN_COMPENDIUM.test(JSON.stringify(entry.source)))
      loose.push(entry.source.name);
  }
  return { entries, loose };
}
