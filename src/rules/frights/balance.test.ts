import { expect, test } from "vitest";
import { bestRolls, chanceToEmpty, suggestMonstrous } from "./balance.ts";
import { contest } from "./contest.ts";
import { makeFrightsState } from "./state.fixture.ts";

const throwsOf = (dice) =>
  dice === 0 ? [[]] : throwsOf(dice - 1).flatMap((rest) => [1, 2, 3, 4, 5, 6].map((die) => [die, ...rest]));

/** By trying every throw. */
function counted([dice, ...later], monstrous) {
  if (monstrous <= 0) return 1;
  if (dice === undefined) return 0;
  const damages = throwsOf(dice).flatMap((ours) =>
    throwsOf(monstrous)
      .map((theirs) => contest(ours, theirs))
      .map(({ winner, damage }) => (winner === "character" ? damage : 0)),
  );
  return [...new Set(damages)].reduce(
    (sum, damage) =>
      sum +
      (damages.filter((each) => each === damage).length / damages.length) *
        counted(later, monstrous - damage),
    0,
  );
}

test.each([
  [[3], 2],
  [[4], 2],
  [[3, 3], 3],
  [[3, 2, 2], 2],
  [[2], 2],
])("the rolls %j empty Monstrous %i as often as counting every throw says", (rolls, monstrous) => {
  expect(chanceToEmpty(rolls, monstrous)).toBeCloseTo(counted(rolls, monstrous), 10);
});

test("ten dice and a specialty empty Monstrous 7 two times in three, so the suggestion is 10", () => {
  expect(chanceToEmpty([11], 7)).toBeCloseTo(0.68, 2);
  expect(chanceToEmpty([11], 10)).toBeCloseTo(0.14, 2);
  expect(suggestMonstrous([11, 8])).toBe(10);
});

test("a character's best roll is their largest pool when full, and a specialty", () => {
  const { characters, settings } = makeFrightsState({ ivy: { wits: 0 } });
  characters.ivy.pools.wits.max = 9;
  characters.jon.specialties = {};
  expect(bestRolls([characters.jon, characters.ivy], settings)).toEqual([10, 5]);
});
