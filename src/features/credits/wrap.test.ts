import fc from "fast-check";
import { expect, test } from "vitest";
import { wrap } from "./wrap.ts";

const within = (width) => (line) => line.length <= width;

test("words stay whole where they can, and a long one is broken", () => {
  expect(wrap("I will be  right back", within(9))).toEqual(["I will be", "right", "back"]);
  expect(wrap("No Aaaaaaargh", within(6))).toEqual(["No Aaa", "aaaarg", "h"]);
});

test("every line fits, and no letter is lost", () => {
  fc.assert(
    fc.property(
      fc.string({ maxLength: 200, size: "max" }),
      fc.integer({ min: 1, max: 40 }),
      (text, width) => {
        const lines = wrap(text, within(width));
        expect(lines.every(within(width))).toBe(true);
        expect(lines.join("").replaceAll(" ", "")).toBe(text.replaceAll(" ", ""));
      },
    ),
    { seed: 1978 },
  );
});
