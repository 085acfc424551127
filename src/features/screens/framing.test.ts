import fc from "fast-check";
import { expect, test } from "vitest";
import { frame } from "./framing.ts";

const screen = { width: 1366, height: 768, covered: 168 };

test("there is no shot of nobody", () => {
  expect(frame([], 100, screen)).toBeUndefined();
});

test("one character is shown with twelve squares of map, in the middle of what the cast's strip leaves", () => {
  expect(frame([{ x: 500, y: 500 }], 100, screen)).toEqual({ x: 500, y: 668, scale: 0.5 });
});

test("everyone is on the screen, and above the strip", () => {
  const pixel = fc.integer({ min: 0, max: 20_000 });
  fc.assert(
    fc.property(fc.array(fc.record({ x: pixel, y: pixel }), { minLength: 1 }), (spots) => {
      const shot = frame(spots, 100, screen);
      for (const { x, y } of spots) {
        expect(Math.abs(x - shot.x) * shot.scale).toBeLessThan(screen.width / 2);
        const top = (y - shot.y) * shot.scale + screen.height / 2;
        expect(top).toBeGreaterThan(0);
        expect(top).toBeLessThan(screen.height - screen.covered);
      }
    }),
    { seed: 1 },
  );
});
