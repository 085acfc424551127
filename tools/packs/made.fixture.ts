import { loadFaceKit } from "../../src/content/faces/index.ts";
import {
  choices,
  compileFilm,
  draftFilm,
  GAMES,
  readStudio,
  writeStudio,
  type Film,
  type Recipe,
} from "../../src/content/studio/index.ts";
import { nth } from "../../src/content/studio/rolls.ts";
import type { Adventure } from "./shipped.fixture.ts";
import { SourceFiles } from "./source-files.ts";

const sources = new SourceFiles();
const kit = loadFaceKit(sources);

/** As a browser has it: read back from the file that ships. */
export const studio = readStudio(JSON.parse(writeStudio(sources, kit)), kit);

/** The studio remembers each place's last plan, so tests that keep to this seed make each plan once. */
export const SEED = "test";
export const OPTIONS = { key: "test", folder: "films/test" };

export function filmOf(recipe: Recipe, key = OPTIONS.key): Required<Film> & { adventure: Adventure } {
  const film = compileFilm(studio, draftFilm(studio, recipe), { ...OPTIONS, key });
  return { ...film, adventure: film.adventure as Adventure };
}

/** One for each Horror and monster, going round the places. */
export const madeFilms = GAMES.flatMap((game) => {
  const { places, horrors } = choices(studio, game);
  return horrors.map(({ slug }, index) =>
    filmOf({ game, seed: SEED, horror: slug, place: nth(places, index).slug, rolls: { cast: index } }),
  );
});

export const madeScenarios = madeFilms.map(({ adventure }) => adventure);
