// Everything that films are made from, read and checked. docs/studio-sources.md gives the formats.
import { loadCatalogue } from "../documents/items.ts";
import type { FaceKit } from "../faces/index.ts";
import type { Sources } from "../files/sources.ts";
import { loadFrame, type Frame } from "./parts/frame.ts";
import { loadMenaces, loadUnderstudy, type Menace } from "./parts/menace.ts";
import { loadArchetypes, loadNames, type Archetype, type NameGroup, type Stock } from "./parts/people.ts";
import { loadSettings, type Setting } from "./parts/setting.ts";
import { SHIPPED } from "./pictures.ts";
import type { Choice, Game } from "./recipe.ts";

export interface Studio extends Stock {
  sources: Sources;
  frame: Frame;
  settings: Setting[];
  menaces: Record<Game, Menace[]>;
  understudies: Record<Game, Menace>;
  archetypes: Archetype[];
  names: NameGroup[];
}

export function loadStudio(sources: Sources, kit: FaceKit): Studio {
  const stock = {
    kit,
    gear: loadCatalogue(sources, SHIPPED, "gear"),
    specialties: loadCatalogue(sources, SHIPPED, "frights-specialties"),
  };
  return {
    ...stock,
    sources,
    frame: loadFrame(sources, stock),
    settings: loadSettings(sources, stock),
    menaces: {
      scream: loadMenaces(sources, "scream", stock),
      frights: loadMenaces(sources, "frights", stock),
    },
    understudies: {
      scream: loadUnderstudy(sources, "scream", stock),
      frights: loadUnderstudy(sources, "frights", stock),
    },
    archetypes: loadArchetypes(sources, stock),
    names: loadNames(sources, stock),
  };
}

/** What a recipe may ask for. */
export function choices({ settings, menaces }: Studio, game: Game): { places: Choice[]; horrors: Choice[] } {
  return {
    places: settings.map(({ place: { slug, name } }) => ({ slug, name })),
    horrors: menaces[game].map(({ slug, sheet: { name } }) => ({ slug, name })),
  };
}
