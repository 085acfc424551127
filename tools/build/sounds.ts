// The system's sounds, synthesised at build time so that no recording is shipped.
import type { Plugin } from "vite";
import { SOUNDS, type Sound } from "../../src/rules/scene/effects.ts";
import {
  bandPass,
  decay,
  echo,
  noise,
  oscillator,
  RATE,
  render,
  swell,
  toWav,
  type Voice,
} from "./synthesis.ts";

function thud(at: number, pitch: number, loudness: number): Voice {
  const [body, crack, hiss] = [oscillator(), bandPass(2), noise(pitch)];
  return (time) => {
    const since = time - at;
    const boom = body(pitch * (1 + 2 * decay(since, 0.012))) * decay(since, 0.07);
    return loudness * (boom + 1.5 * crack(hiss(), pitch * 9) * decay(since, 0.025));
  };
}

function mix(...voices: Voice[]): Voice {
  return (time) => voices.reduce((sum, voice) => sum + voice(time), 0);
}

/** Wood or metal that sticks and slips: a train of clicks through the resonances of the thing. */
function friction(seconds: number, clicksPerSecond: Voice, resonances: number[]): Voice {
  const filters = resonances.map((pitch) => ({ pitch, filter: bandPass(22) }));
  const jitter = noise(3);
  let phase = 0;
  return (time) => {
    phase += (clicksPerSecond(time) * (1 + jitter())) / RATE;
    const click = phase >= 1 ? 1 : 0;
    phase %= 1;
    return (
      swell(time, seconds) *
      filters.reduce((sum, { pitch, filter }) => sum + filter(click, pitch * (1 + time / 12)), 0)
    );
  };
}

function breath(seconds: number, sharpness: number, pitch: Voice): Voice {
  const [filter, hiss] = [bandPass(sharpness), noise(sharpness)];
  return (time) => swell(time, seconds) ** 2 * filter(hiss(), pitch(time));
}

function bowed(pitch: number): Voice {
  const partials = [1, 2, 3, 4, 5].map((harmonic) => ({ harmonic, tone: oscillator() }));
  return (time) => {
    const bent = pitch * (1 + 0.012 * Math.sin(time * pitch * 0.05) - 0.03 * time);
    const sum = partials.reduce((total, { harmonic, tone }) => total + tone(bent * harmonic) / harmonic, 0);
    return 0.2 * sum * Math.min(1, time / 0.02) * decay(time, 0.4);
  };
}

const RECIPES: Record<Sound, () => [seconds: number, voice: Voice]> = {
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

export function synthesise(name: Sound): Float64Array {
  return echo(render(...RECIPES[name]()));
}

export function sounds(): Plugin {
  // Once, however often a watcher rebuilds.
  const files = SOUNDS.map((name) => ({
    fileName: `assets/sounds/${name}.wav`,
    source: toWav(synthesise(name)),
  }));
  return {
    name: "sounds",
    generateBundle() {
      for (const file of files) this.emitFile({ type: "asset", ...file });
    },
  };
}
