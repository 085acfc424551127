import { expect, test } from "vitest";
import { FLICKER_PATTERN } from "./flicker.ts";

test("no second holds three flashes", () => {
  let time = 0;
  const darkenings = [...FLICKER_PATTERN, ...FLICKER_PATTERN]
    .map((lasts) => (time += lasts))
    .filter((_, i) => i % 2 === 0);
  const spans = darkenings.slice(2).map((third, first) => third - darkenings[first]);
  expect(FLICKER_PATTERN.length % 2).toBe(0);
  expect(Math.min(...spans)).toBeGreaterThan(1000);
});
