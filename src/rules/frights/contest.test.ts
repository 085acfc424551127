import { expect, test } from "vitest";
import { contest, odds } from "./contest.ts";

const dice = (text) => [...text].map(Number);

test.each([
  ["64421", "643321", "character", 2, 2],
  ["5321", "6221", "monster", 0, 3],
  ["53", "5311", "monster", 2, 1],
  ["42", "41", "character", 1, 0],
  ["33", "33", "nobody", null, 0],
  ["12446", "123346", "character", 2, 2],
])("%s against %s: %s wins at place %s, for %i damage", (ours, theirs, winner, deciding, damage) => {
  expect(contest(dice(ours), dice(theirs))).toEqual({ winner, deciding, damage });
});

test.each([
  [1, 1, "41.6667"],
  [5, 6, "41.6687"],
  [5, 5, "49.6823"],
  [3, 8, "16.0788"],
])("%i dice beat %i with a chance of %s percent", (ours, theirs, percent) => {
  expect((100 * odds(ours, theirs, ours).win).toFixed(4)).toBe(percent);
});

test("five dice against five are a stalemate 0.6353 percent of the time", () => {
  expect((100 * odds(5, 5, 5).stalemate).toFixed(4)).toBe("0.6353");
});

function throws(count) {
  return count === 0
    ? [[]]
    : throws(count - 1).flatMap((rest) => [1, 2, 3, 4, 5, 6].map((face) => [face, ...rest]));
}

const SMALL = [1, 2, 3, 4, 5]
  .flatMap((ours) => [1, 2, 3, 4, 5].map((theirs) => [ours, theirs]))
  .filter(([a, b]) => a + b <= 6);

test.each(SMALL)("the odds of %i dice against %i agree with trying every throw", (ours, theirs) => {
  const results = throws(ours).flatMap((character) =>
    throws(theirs).map((monster) => contest(character, monster)),
  );
  const share = (happened) => results.filter(happened).length / results.length;
  // One die fewer is the pool behind a throw that a specialty added to.
  for (const pool of [ours, ours - 1].filter(Boolean)) {
    expect(odds(ours, theirs, pool)).toEqual({
      win: expect.closeTo(
        share(({ winner }) => winner === "character"),
        12,
      ),
      stalemate: expect.closeTo(
        share(({ winner }) => winner === "nobody"),
        12,
      ),
      deals: Array.from({ length: ours }, (_, dealt) =>
        expect.closeTo(
          share(({ winner, damage }) => winner === "character" && damage === dealt),
          12,
        ),
      ),
      wipeOut: expect.closeTo(
        share(({ winner, damage }) => winner === "monster" && damage >= pool),
        12,
      ),
    });
  }
});

test("the chances of large pools add up to one", () => {
  const [ours, theirs] = [odds(20, 20, 20), odds(31, 30, 30)];
  expect(2 * ours.win + ours.stalemate).toBeCloseTo(1, 12);
  expect(theirs.win + odds(30, 31, 30).win).toBeCloseTo(1, 12);
});
