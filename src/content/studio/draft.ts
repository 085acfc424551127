// A film, written and cast but not yet made into documents.
import type { Backdrop } from "../art/backdrops.ts";
import { portraitSvg } from "../art/portrait.ts";
import { planFrom } from "../map/load.ts";
import { shipped } from "./pictures.ts";
import { drawPoster } from "./poster.ts";
import type { Preview, Recipe } from "./recipe.ts";
import { dealt } from "./rolls.ts";
import { scriptFor, type Script } from "./script/script.ts";
import { shootFor, type Shoot } from "./shoot.ts";
import type { Studio } from "./studio.ts";

const BACKDROPS = { scream: ["sunset", "reeds", "trails"], frights: ["rays"] } as const;

export interface Draft {
  preview: Preview;
  shoot: Shoot;
  script: Script;
  /** Behind the cast's portraits. */
  backdrop: Backdrop;
}

/** Throws a `RangeError` if the recipe names a place or a Horror that is not among the `choices`. */
export function draftFilm(studio: Studio, recipe: Recipe): Draft {
  const shoot = shootFor(studio, recipe);
  const script = scriptFor(shoot, studio.frame);
  const { menace, setting, cast } = shoot;
  const backdrop = dealt<Backdrop>(BACKDROPS[recipe.game], 0, recipe.seed, "backdrop");
  const plan = planFrom(shoot.plan.source, setting.place.file);
  const preview: Preview = {
    title: script.title,
    tagline: script.tagline,
    blurb: script.blurb,
    place: { slug: setting.place.slug, name: plan.name },
    horror: {
      slug: menace.slug,
      name: menace.sheet.name,
      line: menace.story.line,
      picture: shipped(menace.picture),
    },
    cast: cast.map(({ name, role, figure, lighting }) => ({
      name,
      tagline: role.tagline,
      svg: portraitSvg(figure, lighting, backdrop),
    })),
    plan,
    posterSvg: drawPoster({
      game: recipe.game,
      seed: JSON.stringify([recipe.seed, recipe.rolls?.story ?? 0]),
      title: script.title,
      lighting: menace.sheet.lighting,
      // An understudy's face is not the returning Horror's, so that one is left in shadow.
      horror: menace.slug ? menace.figure : undefined,
      skyline: setting.skyline,
      cast: cast.map(({ figure }) => figure),
    }),
  };
  return { preview, shoot, script, backdrop };
}
