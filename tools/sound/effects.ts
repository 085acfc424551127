// The seven short sounds that the system itself plays. They ship as WAV, under paths that are released.
import type { SoundId } from "../../src/rules/shared/sounds.ts";
import { bowed, breath, friction, mix, thud } from "./instruments.ts";
import { RATE, render, type Voice } from "./synthesis.ts";

const PEAK = 0.8;
const FADE_SECONDS = 0.15;
/** Delays in seconds that share no rhythm, which makes a room rather than a repeat. */
const REFLECTIONS = [0.037, 0.059, 0.083];

const RECIPES: Record<SoundId<"move">, () => [seconds: number, voice: Voice]> = {
  noise: () => [2.4, friction(2, (time) => 55 + 35 * Math.sin(time * 7), [190, 430, 1170, 2300])],
  creak: () => [
    2,
    friction(1.7, (time) => 30 + 260 * time ** 2 + 25 * Math.sin(time * 11), [620, 1450, 2600]),
  ],
  knock: () => [
    1.6,
    mix(
      thud(0, 130, 1),
      thud(0.42, 260, 0.7),
      thud(0.6, 340, 0.45),
      thud(0.71, 310, 0.3),
      thud(0.78, 390, 0.2),
    ),
  ],
  slam: () => [1.4, mix(thud(0, 58, 1), thud(0.008, 95, 0.8), thud(0.05, 420, 0.25))],
  chill: () => [
    3.2,
    mix(
      breath(3, 14, (time) => 520 + 260 * Math.sin(time * 1.3)),
      breath(2.6, 30, (time) => 1250 + 200 * time),
    ),
  ],
  shiver: () => [
    1.9,
    mix(
      breath(1.5, 5, (time) => 1100 - 250 * time),
      breath(1.3, 7, () => 2700),
    ),
  ],
  sting: () => [2, mix(...[932, 988, 1319, 1397].map(bowed), thud(0, 50, 0.8))],
};

/** Puts the sound in a room, evens its loudness and fades its end. */
function echo(dry: Float64Array): Float64Array {
  const wet = Float64Array.from(dry);
  for (const [index, sample] of dry.entries()) {
    wet[index] = REFLECTIONS.reduce(
      (sum, delay) => sum + 0.2 * (wet[index - Math.round(delay * RATE)] ?? 0),
      sample,
    );
  }
  const loudest = wet.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  return wet.map(
    (sample, index) =>
      (PEAK / loudest) * sample * Math.min(1, (wet.length - 1 - index) / (FADE_SECONDS * RATE)),
  );
}

export function synthesise(name: SoundId<"move">): Float64Array {
  return echo(render(...RECIPES[name]()));
}
