import type { Recipe } from "../track.ts";
import { AMBIENCE } from "./ambience.ts";
import { FRIGHTS_THEME } from "./frights-theme.ts";
import { HORRORS } from "./horrors.ts";
import { LAST_SKATE } from "./last-skate.ts";
import { MOMENTS } from "./moments.ts";
import { MONSTERS } from "./monsters.ts";
import { NOISES } from "./noises.ts";
import { SCORE } from "./score.ts";
import { STUDIO } from "./studio.ts";

/** By the ids of src/rules/shared/sounds.ts. */
export const RECIPES: Partial<Record<string, Recipe>> = {
  ...SCORE,
  ...FRIGHTS_THEME,
  ...AMBIENCE,
  ...MOMENTS,
  ...NOISES,
  ...LAST_SKATE,
  ...HORRORS,
  ...MONSTERS,
  ...STUDIO,
};
