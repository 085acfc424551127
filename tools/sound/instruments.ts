// Voices that more than one sound is made of.
import {
  bandPass,
  decay,
  ease,
  hertzOf,
  hold,
  lowPass,
  noise,
  oscillator,
  RATE,
  sawtooth,
  sine,
  swell,
  type Voice,
} from "./synthesis.ts";
import { clip, type Clip } from "./track.ts";

export function thud(at: number, pitch: number, loudness: number): Voice {
  const [body, crack, hiss] = [oscillator(), bandPass(2), noise(pitch)];
  return (time) => {
    const since = time - at;
    const boom = body(pitch * (1 + 2 * decay(since, 0.012))) * decay(since, 0.07);
    return loudness * (boom + 1.5 * crack(hiss(), pitch * 9) * decay(since, 0.025));
  };
}

export function mix(...voices: Voice[]): Voice {
  return (time) => voices.reduce((sum, voice) => sum + voice(time), 0);
}

/** Wood or metal that sticks and slips: a train of clicks through the resonances of the thing. */
export function friction(seconds: number, clicksPerSecond: Voice, resonances: number[]): Voice {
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

export function breath(seconds: number, sharpness: number, pitch: Voice): Voice {
  const [filter, hiss] = [bandPass(sharpness), noise(sharpness)];
  return (time) => swell(time, seconds) ** 2 * filter(hiss(), pitch(time));
}

export function bowed(pitch: number): Voice {
  const partials = [1, 2, 3, 4, 5].map((harmonic) => ({ harmonic, tone: oscillator() }));
  return (time) => {
    const bent = pitch * (1 + 0.012 * Math.sin(time * pitch * 0.05) - 0.03 * time);
    const sum = partials.reduce((total, { harmonic, tone }) => total + tone(bent * harmonic) / harmonic, 0);
    return 0.2 * sum * Math.min(1, time / 0.02) * decay(time, 0.4);
  };
}

/** One way that a thing rings: a multiple of its pitch, how loudly, and for what part of its time. */
type Mode = readonly [ratio: number, level: number, lasting: number];

export const MODES = {
  wood: [
    [1, 1, 1],
    [1.58, 0.7, 0.7],
    [2.47, 0.6, 0.5],
    [3.9, 0.4, 0.35],
    [6.3, 0.25, 0.2],
  ],
  metal: [
    [1, 1, 1],
    [1.47, 0.6, 0.8],
    [2.76, 0.8, 0.6],
    [4.1, 0.4, 0.4],
    [5.4, 0.35, 0.25],
  ],
  chime: [
    [1, 1, 1],
    [2, 0.2, 0.5],
    [4.01, 0.22, 0.2],
    [6.27, 0.06, 0.08],
  ],
  bell: [
    [0.5, 0.6, 1],
    [1, 0.8, 0.7],
    [1.004, 0.4, 0.7],
    [1.19, 0.7, 0.5],
    [1.5, 0.3, 0.35],
    [2, 0.9, 0.35],
    [3.01, 0.4, 0.2],
    [4.17, 0.2, 0.1],
  ],
} as const satisfies Record<string, readonly Mode[]>;

/** A thing that is hit once, and has died away after `seconds`. */
export function struck(modes: readonly Mode[], pitch: number, seconds: number): Clip {
  // Each mode is a damped sine, stepped by recurrence, which is many times quicker than `Math.sin`.
  const ringing = modes
    .filter(([ratio]) => ratio * pitch < 0.45 * RATE)
    .map(([ratio, level, lasting]) => {
      const angle = (2 * Math.PI * ratio * pitch) / RATE;
      const kept = Math.exp(-5.5 / (seconds * lasting * RATE));
      return { pull: 2 * kept * Math.cos(angle), drag: kept * kept, now: level * Math.sin(angle), last: 0 };
    });
  return clip(seconds, (time) => {
    let sum = 0;
    for (const mode of ringing) {
      const next = mode.pull * mode.now - mode.drag * mode.last;
      sum += mode.last = mode.now;
      mode.now = next;
    }
    return sum * ease(time / 0.001);
  });
}

/** A sine that drops to its pitch, driven hard enough that small speakers have harmonics to play. */
export function drum(pitch: number, seconds: number): Clip {
  const tone = oscillator();
  return clip(seconds, (time) => {
    const skin = tone(pitch * (1 + 0.7 * decay(time, 0.015)));
    return Math.tanh(2.2 * skin * decay(time, seconds / 6)) * ease(time / 0.004);
  });
}

/** A burst of noise around a pitch. */
export function puff(hiss: () => number, pitch: number, seconds: number): Clip {
  const filter = bandPass(1.5);
  return clip(seconds, (time) => filter(hiss(), pitch) * ease(time / 0.002) * decay(time, seconds / 5));
}

/** A bubble or a drip, whose pitch rises as it closes. */
export function drip(pitch: number): Clip {
  const tone = oscillator();
  return clip(0.12, (time) => tone(pitch * (1 + 7 * time)) * ease(time / 0.002) * decay(time, 0.02));
}

/** A string machine: two sawtooths to a note, out of tune with each other, under a filter that opens and shuts. */
export function pad(
  notes: readonly number[],
  seconds: number,
  brightest: number,
  rise = seconds / 4,
  fall = rise,
): Clip {
  const saws = notes.flatMap((note) =>
    [0.997, 1.003].map((off) => ({ hertz: off * hertzOf(note), saw: sawtooth() })),
  );
  const filter = lowPass(1.1);
  return clip(seconds, (time) => {
    let sum = 0;
    for (const { hertz, saw } of saws) sum += saw(hertz);
    const level = hold(time, rise, seconds, fall);
    return level * filter(sum, brightest * (0.35 + 0.65 * level));
  });
}

/** A sequencer's note: a sawtooth under a filter that snaps shut. */
export function pluck(note: number, seconds: number, brightest: number): Clip {
  const [first, second, filter, hertz] = [sawtooth(), sawtooth(), lowPass(1.8), hertzOf(note)];
  return clip(seconds, (time) => {
    const open = decay(time, seconds / 4);
    return (
      filter(first(hertz) + 0.6 * second(hertz * 1.006), 2 * hertz + brightest * open * open) *
      open *
      ease(time / 0.004)
    );
  });
}

/** Nearly a sine, with a hand's vibrato. `note` is a MIDI number, and may slide. */
export function theremin(note: Voice, level: Voice): Voice {
  const tone = oscillator();
  return (time) => {
    const wave = tone(hertzOf(note(time) + 0.32 * sine(6.1, time)));
    // Bending the wave adds the second and third harmonics.
    return level(time) * (wave + 0.4 * (wave * wave - 0.5) - 0.25 * wave * wave * wave);
  };
}

/** The first two resonances of a mouth, in hertz. */
export type Vowel = readonly [low: Voice, high: Voice];

/** A reed or a throat, sounding through a mouth. */
export function throat(pitch: Voice, [low, high]: Vowel, level: Voice): Voice {
  const [saw, first, second] = [sawtooth(), bandPass(6), bandPass(9)];
  return (time) => {
    const buzz = saw(pitch(time));
    return level(time) * (first(buzz, low(time)) + 0.7 * second(buzz, high(time)));
  };
}

/** Noise with little above a pitch: earth, surf or far thunder. */
export function rumble(hiss: () => number, pitch: number, level: Voice): Voice {
  // The band leaves out what is too low to hear, which would only use up headroom.
  const [band, filter] = [bandPass(0.7), lowPass()];
  return (time) => level(time) * filter(band(hiss(), 0.6 * pitch), 1.3 * pitch);
}
