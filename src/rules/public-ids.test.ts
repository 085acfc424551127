import { expect, test } from "vitest";
import pinned from "../../tests/fixtures/public-names.json";
import { POOLS } from "./frights/state.ts";
import { FREE_MOVES, NOISES } from "./scene/effects.ts";
import { HOPE_MOVES, HOPE_TRIGGERS } from "./scream/hope.ts";
import { SKILLS } from "./scream/skills.ts";
import { VERDICTS } from "./shared/film.ts";

test.each(
  Object.entries({
    skills: SKILLS,
    triggers: HOPE_TRIGGERS,
    hopeMoves: HOPE_MOVES,
    freeMoves: FREE_MOVES,
    pools: POOLS,
    noises: NOISES,
    verdicts: VERDICTS,
  }),
)("every released id among the %s still exists", (kind, ids) => {
  expect(ids).toEqual(expect.arrayContaining(pinned.ids[kind]));
});
