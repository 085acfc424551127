import type { Words } from "../../rules/shared/words.ts";
import { addSystemArt } from "../art/defaults.ts";
import { Gallery, type Picture } from "../art/gallery.ts";
import { loadFaceKit } from "../faces/index.ts";
import type { Sources } from "../files/sources.ts";
import { horrorsCompendium } from "../studio/compendium.ts";
import { loadStudio } from "../studio/studio.ts";
import { loadAdventures } from "./adventure.ts";
import { OWNERSHIP, type PackDocument } from "./document.ts";
import { loadMonster } from "./frights-actors.ts";
import { insertsFrom } from "./inserts.ts";
import { gearItem, loadCatalogue, specialtyItem } from "./items.ts";
import { loadJournal } from "./journal.ts";
import { pitchTables } from "./pitch-tables.ts";
import { playlists } from "./playlists.ts";
import { ruleLists } from "./rule-lists.ts";
import { hopeTables, horrorTables } from "./tables.ts";

export type PackCollection = "tables" | "journal" | "items" | "actors" | "adventures" | "playlists";

export interface Pack {
  collection: PackCollection;
  documents: PackDocument[];
}

export interface Contents {
  packs: Record<string, Pack>;
  pictures: Picture[];
}

/** Everything that ships, checked and ready to write. */
export function loadContents(sources: Sources, words: Words): Contents {
  const gallery = new Gallery(sources);
  const lists = ruleLists(words);
  const gear = loadCatalogue(sources, gallery, "gear");
  const specialties = loadCatalogue(sources, gallery, "frights-specialties");
  const shared = { sources, gallery, gear, specialties };
  const inserts = insertsFrom(lists);

  const studio = loadStudio(sources, loadFaceKit(sources));

  const guide = (pack: string, allowed: Record<string, string>, ownership: number): Pack => ({
    collection: "journal",
    documents: sources
      .list(`packs/${pack}`, ".md")
      .map((file) => loadJournal(sources, file, { inserts: allowed, links: {}, ownership })),
  });

  const packs: Record<string, Pack> = {
    starter: {
      collection: "adventures",
      documents: loadAdventures({ ...shared, inserts }),
    },
    // Without the Horror's inserts, the player's guide cannot list a Move even by mistake.
    "player-guide": guide("player-guide", inserts.player, OWNERSHIP.observer),
    "horror-guide": guide("horror-guide", inserts.gm, OWNERSHIP.none),
    "hope-tables": { collection: "tables", documents: hopeTables(lists, gallery) },
    "horror-tables": { collection: "tables", documents: horrorTables(lists, gallery) },
    gear: {
      collection: "items",
      documents: [...gear].map(([slug, piece]) => gearItem(`gear/${slug}`, piece)),
    },
    "pitch-tables": { collection: "tables", documents: pitchTables(sources, gallery) },
    sounds: { collection: "playlists", documents: playlists(words) },
    horrors: { collection: "actors", documents: horrorsCompendium(studio, gallery) },
    "frights-guide": guide("frights-guide", {}, OWNERSHIP.observer),
    "frights-specialties": {
      collection: "items",
      documents: [...specialties].map(([slug, listing]) =>
        specialtyItem(`frights-specialties/${slug}`, listing),
      ),
    },
    "frights-monsters": {
      collection: "actors",
      documents: sources
        .list("packs/frights-monsters/monsters", ".yaml")
        .map(
          (file) => loadMonster(file, { ...shared, adventure: "frights-monsters", backdrop: "rays" }).actor,
        ),
    },
  };
  addSystemArt(sources, gallery);
  return { packs, pictures: gallery.pictures };
}
