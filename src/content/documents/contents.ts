import type { Words } from "../../rules/shared/words.ts";
import type { GuideId } from "../reference/guides.ts";
import { sayFrom } from "../reference/markup.ts";
import { addSystemArt } from "../art/defaults.ts";
import { Gallery, type Picture } from "../art/gallery.ts";
import { loadFaceKit } from "../faces/index.ts";
import type { Sources } from "../files/sources.ts";
import { horrorsCompendium } from "../studio/compendium.ts";
import { loadStudio } from "../studio/studio.ts";
import { loadAdventures } from "./adventure.ts";
import type { PackDocument } from "./document.ts";
import { loadMonster } from "./frights-actors.ts";
import { insertsFrom } from "./inserts.ts";
import { gearItem, loadCatalogue, specialtyItem } from "./items.ts";
import { pitchTables } from "./pitch-tables.ts";
import { playlists } from "./playlists.ts";
import { ruleLists } from "./rule-lists.ts";
import { guideJournal } from "./guides.ts";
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

  const say = sayFrom(words);
  const guide = (id: GuideId): Pack => ({ collection: "journal", documents: [guideJournal(id, say)] });

  const packs: Record<string, Pack> = {
    starter: {
      collection: "adventures",
      documents: loadAdventures({ ...shared, inserts }),
    },
    "player-guide": guide("player"),
    "horror-guide": guide("horror"),
    "hope-tables": { collection: "tables", documents: hopeTables(say, gallery) },
    "horror-tables": { collection: "tables", documents: horrorTables(say, gallery) },
    gear: {
      collection: "items",
      documents: [...gear].map(([slug, piece]) => gearItem(`gear/${slug}`, piece)),
    },
    "pitch-tables": { collection: "tables", documents: pitchTables(sources, gallery) },
    sounds: { collection: "playlists", documents: playlists(words) },
    horrors: { collection: "actors", documents: horrorsCompendium(studio, gallery) },
    "frights-guide": guide("frights"),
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
