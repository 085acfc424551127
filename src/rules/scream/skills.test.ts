import fc from "fast-check";
import { expect, test } from "vitest";
import {
  cleanChance,
  isComplete,
  shuffledSkills,
  SKILLS,
  skillsFrom,
  togglePlacement,
  unplaced,
} from "./skills.ts";

test("the skills' initials spell the title", () => {
  expect(SKILLS.map((skill) => skill[0]).join("")).toBe("scream");
});

test("the odds are the printed ones", () => {
  expect([-1, 0, 1, 2].map(cleanChance)).toEqual([28, 36, 45, 55]);
  expect([-8, 11].map(cleanChance)).toEqual([0, 100]);
});

test("clicking places the best modifier left, and clicking again takes it back", () => {
  let skills = ["mend", "cool", "read"].reduce(togglePlacement, skillsFrom([]));
  expect(skills).toMatchObject({ mend: 2, cool: 1, read: 1, sports: null });
  skills = togglePlacement(skills, "mend");
  expect(unplaced(skills)).toEqual([2, 0, 0, -1]);
  expect(isComplete(skills)).toBe(false);
});

test("another spread is complete, with modifiers left over", () => {
  const skills = skillsFrom([2, 2, 1, 1, 0, 0]);
  expect(isComplete(skills)).toBe(true);
  expect(unplaced(skills)).toEqual([-1]);
});

test("every shuffle is the standard spread", () => {
  const draws = fc.array(fc.double({ min: 0, max: 1, maxExcluded: true, noNaN: true }), { minLength: 6 });
  fc.assert(
    fc.property(draws, (numbers) => {
      const skills = shuffledSkills(() => numbers.pop());
      expect(Object.values(skills).sort((a, b) => b - a)).toEqual([2, 1, 1, 0, 0, -1]);
    }),
    { seed: 13 },
  );
});
