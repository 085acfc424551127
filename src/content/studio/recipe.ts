// What the studio is asked for, and what it gives back.
import type { PackDocument } from "../documents/document.ts";
import type { Plan } from "../map/plan.ts";

export const GAMES = ["scream", "frights"] as const;
export type Game = (typeof GAMES)[number];

/** How often each part has been rolled again. Changing one keeps the others. */
export interface Rolls {
  place?: number;
  plan?: number;
  horror?: number;
  story?: number;
  cast?: number;
  /** One for each of the six roles, in the order of `Preview.cast`. */
  roles?: number[];
}

/** What happened in the last film. Its names and titles are users' text. */
export interface Sequel {
  /** The last film's. */
  title: string;
  /** The new film's number: 2 for a first sequel. */
  part: number;
  /** The name of the place where the last film was set. */
  place: string;
  survivors: { name: string }[];
  fallen: string[];
  ending: "gotAway" | "nobody" | "beginning" | "";
  /** The name of the ending that was played out, or nothing. */
  stoppedBy: string;
  /** The Horror that returns. Without a slug it is not one of the studio's, and gets a story that suits any. */
  horror?: { name: string; slug?: string };
}

/** The same recipe always gives the same film. */
export interface Recipe {
  game: Game;
  /** Any text. */
  seed: string;
  /** Slugs from `choices`. Each is rolled if it is left out. */
  place?: string;
  horror?: string;
  rolls?: Rolls;
  /** Users' text. One is rolled if it is blank. */
  title?: string;
  sequel?: Sequel;
}

/** A film for the GM to write. It has a map only if it has a `place`: the one that `draftFilm` would give it. */
export interface BlankRecipe extends Pick<Recipe, "game" | "seed" | "place" | "rolls"> {
  /** Users' text. */
  title: string;
}

export interface Choice {
  slug: string;
  name: string;
}

/** What a preview shows. Its words are plain text, and `svg` is markup. */
export interface Preview {
  title: string;
  tagline: string;
  blurb: string;
  /** `name` is the place's own in this film, such as "The Starlite Motor Court". */
  place: Choice;
  /** `slug` is empty for a returning Horror that is not the studio's. `picture` is the address of a shipped portrait. */
  horror: Choice & { line: string; picture: string };
  /** In a sequel, only the newcomers: one for each seat that no survivor has, and at least two. */
  cast: { name: string; tagline: string; svg: string }[];
  plan: Plan;
  posterSvg: string;
}

export interface CompileOptions {
  /** Every id derives from it, so two films in one world need two keys. */
  key: string;
  /** Where the new pictures will be put, as documents address it. */
  folder: string;
}

/** A picture that has to be painted and stored at `path`. The map has no `svg`: it is painted from the plan. */
export type FilmPicture =
  { kind: "drawing"; path: string; svg: string } | { kind: "map"; path: string; thumbnail: string };

export interface Film {
  adventure: PackDocument;
  /** The id of the Adventure's Horror or monster. A blank film has none. */
  horrorId?: string;
  plan?: Plan;
  pictures: FilmPicture[];
}
