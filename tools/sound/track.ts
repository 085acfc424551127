// Where a recipe lays out its sounds, in time and from left to right.
import { Random } from "../../src/content/art/random.ts";
import { ease, noise, RATE, render, type Voice } from "./synthesis.ts";

/** Samples whose peak is 1, so that a level means the same for every instrument. */
export type Clip = Float64Array;
export type Stereo = [left: Float32Array, right: Float32Array];

export interface Recipe {
  seconds: number;
  /** How long the room rings, in seconds, and how much of it is heard. */
  room: readonly [seconds: number, level: number];
  play: (track: Track) => void;
}

const CLIP_FADE_SECONDS = 0.015;
const WASH_OVERLAP_SECONDS = 0.5;

function normalised(samples: Float64Array): Clip {
  let peak = 0;
  for (let index = 0; index < samples.length; index++) peak = Math.max(peak, Math.abs(samples[index] ?? 0));
  const gain = 1 / peak;
  for (let index = 0; index < samples.length; index++) samples[index] = gain * (samples[index] ?? 0);
  return samples;
}

export function fadeOut(samples: Float32Array | Float64Array, seconds: number): void {
  const end = samples.subarray(-Math.round(seconds * RATE));
  end.set(end.map((sample, index) => sample * ease(1 - index / end.length)));
}

/** Its end is faded, so that a note that is cut short does not click. */
export function clip(seconds: number, voice: Voice): Clip {
  const samples = render(seconds, voice);
  fadeOut(samples, CLIP_FADE_SECONDS);
  return normalised(samples);
}

export class Track {
  readonly channels: Stereo;
  readonly random: Random;

  constructor(
    seed: string,
    readonly seconds: number,
    readonly loop: boolean,
  ) {
    const length = Math.round(seconds * RATE);
    this.channels = [new Float32Array(length), new Float32Array(length)];
    this.random = new Random(seed);
  }

  /** White noise that no other voice shares. */
  hiss(): () => number {
    return noise(Math.floor(this.random.between(0, 2 ** 32)));
  }

  /** `pan` runs from -1, the left, to 1. In a loop, what runs past the end comes round to the start. */
  add(samples: Clip, at: number, level: number, pan = 0): void {
    const [left, right] = this.channels;
    const toLeft = level * Math.sqrt((1 - pan) / 2);
    const toRight = level * Math.sqrt((1 + pan) / 2);
    const start = Math.round(at * RATE);
    const count = this.loop ? samples.length : Math.min(samples.length, left.length - start);
    for (let index = 0, place = start % left.length; index < count; index++, place++) {
      if (place === left.length) place = 0;
      const sample = samples[index] ?? 0;
      left[place] = (left[place] ?? 0) + toLeft * sample;
      right[place] = (right[place] ?? 0) + toRight * sample;
    }
  }

  /** Adds a clip that travels from one side to the other: from the left, if `from` is -1. */
  cross(samples: Clip, at: number, level: number, from: -1 | 1): void {
    const across = (index: number): number => (Math.PI / 2) * (0.1 + 0.8 * ease(index / samples.length));
    this.add(
      samples.map((sample, index) => sample * Math.cos(across(index))),
      at,
      level,
      from,
    );
    this.add(
      samples.map((sample, index) => sample * Math.sin(across(index))),
      at,
      level,
      -from,
    );
  }

  /** Noise that lasts the whole loop. Its ends overlap at equal power, so the join is no quieter. */
  wash(voice: Voice, level: number, pan = 0): void {
    const seconds = this.seconds + WASH_OVERLAP_SECONDS;
    const fade = (time: number): number =>
      Math.sqrt(ease(Math.min(time, seconds - time) / WASH_OVERLAP_SECONDS));
    this.add(normalised(render(seconds, (time) => voice(time) * fade(time))), 0, level, pan);
  }

  /** A tone that lasts the whole loop. It must repeat exactly every `period` seconds, which must divide the loop. */
  drone(period: number, voice: Voice, level: number, pan = 0): void {
    const cycle = normalised(render(period, voice));
    for (let at = 0; at < this.seconds; at += period) this.add(cycle, at, level, pan);
  }
}
