import { expect, test } from "vitest";
import en from "../../lang/en.json";
import { SOUND_IDS } from "../../src/rules/shared/sounds.ts";
import { synthesise } from "./effects.ts";
import { RATE } from "./synthesis.ts";

test.each(SOUND_IDS.move)("%s is short, audible, ends without a click and has a caption", (name) => {
  const samples = synthesise(name);
  const power = (part) => Math.sqrt(part.reduce((sum, sample) => sum + sample ** 2, 0) / part.length);
  expect(samples.length / RATE).toBeLessThan(4);
  expect(power(samples)).toBeGreaterThan(0.04);
  expect(power(samples.slice(-RATE / 5))).toBeLessThan(0.02);
  expect(en.SCREAM.Sound[name]).toMatch(/^\[.+\]$/);
});
