// The measures that judge the sounds, tried on signals whose answers are known.
import { expect, test } from "vitest";
import { loudnessOf } from "./loudness.ts";
import { clicksAtSeam } from "./measure.fixture.ts";
import { render, sine } from "./synthesis.ts";

function tone(hertz: number, level: number): Float32Array {
  return Float32Array.from(render(2, (time) => level * sine(hertz, time)));
}

test("a 1 kHz tone at -23 dB in both channels measures -23 LUFS, as the standard says", () => {
  const samples = tone(1000, 10 ** (-23 / 20));
  expect(loudnessOf([samples, samples])).toBeCloseTo(-23, 0);
});

test("a quiet hum clicks at its seam only if it is cut part of the way through a wave", () => {
  expect(clicksAtSeam(tone(60, 0.02))).toBe(false);
  expect(clicksAtSeam(tone(60.02, 0.02))).toBe(true);
});
