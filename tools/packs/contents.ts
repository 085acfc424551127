import { loadAdventure } from "./adventure.ts";
import { addSystemArt } from "./art/defaults.ts";
import { Gallery, type Picture } from "./art/gallery.ts";
import type { Pack } from "./compile.ts";
import { OWNERSHIP } from "./documents.ts";
import { gearItem, loadGear } from "./gear.ts";
import { loadJournal } from "./journal.ts";
import { horrorInserts, playerInserts } from "./inserts.ts";
import type { Sources } from "./source.ts";
import { hopeTables, horrorTables } from "./tables.ts";
import { loadWords } from "./words.ts";

export interface Contents {
  packs: Record<string, Pack>;
  pictures: Picture[];
}

/** Everything that ships, checked and ready to write. */
export function loadContents(sources: Sources): Contents {
  const gallery = new Gallery(sources);
  const words = loadWords(sources);
  const gear = loadGear(sources, gallery);
  const gmInserts = { ...playerInserts(words), ...horrorInserts(words) };

  const guide = (pack: string, inserts: Record<string, string>, ownership: number): Pack => ({
    collection: "journal",
    documents: sources
      .list(`packs/${pack}`, ".md")
      .map((file) => loadJournal(sources, file, { inserts, links: {}, ownership })),
  });

  const packs: Record<string, Pack> = {
    starter: {
      collection: "adventures",
      documents: [loadAdventure("packs/starter", { sources, gallery, gear, inserts: gmInserts })],
    },
    // Without the Horror's inserts, the player's guide cannot list a Move even by mistake.
    "player-guide": guide("player-guide", playerInserts(words), OWNERSHIP.observer),
    "horror-guide": guide("horror-guide", gmInserts, OWNERSHIP.none),
    "hope-tables": { collection: "tables", documents: hopeTables(words, gallery) },
    "horror-tables": { collection: "tables", documents: horrorTables(words, gallery) },
    gear: {
      collection: "items",
      documents: [...gear].map(([slug, piece]) => gearItem(`gear/${slug}`, piece)),
    },
  };
  addSystemArt(sources, gallery);
  return { packs, pictures: gallery.pictures };
}
