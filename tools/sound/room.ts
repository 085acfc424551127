import { RATE } from "./synthesis.ts";
import type { Recipe, Stereo } from "./track.ts";

/** In samples. They are prime, so that no two echoes keep step. */
const DELAYS = [601, 809, 1063, 1327, 1657, 2083];
/** Shorter than every delay, so each can work through a whole block alone, which is quicker. */
const BLOCK = 512;
/** How much of each new sample a wall passes. The rest is the last one, which dulls the echoes. */
const BRIGHTNESS = 0.62;
/** Below about 180 Hz nothing enters the room, where it would be mud. */
const BASS_CUT = (2 * Math.PI * 180) / RATE;

/** One path across the room. */
class Delay {
  /** What is on its way, oldest first. */
  readonly #waiting: Float32Array;
  readonly #heard = new Float32Array(BLOCK);
  readonly #kept: number;

  constructor(samples: number, ringSeconds: number) {
    this.#waiting = new Float32Array(samples);
    this.#kept = 10 ** ((-3 * samples) / (ringSeconds * RATE));
  }

  /** Adds the next block to `side`. */
  arrive(side: Float32Array): void {
    const [waiting, heard, kept] = [this.#waiting, this.#heard, this.#kept];
    let last = heard[BLOCK - 1] ?? 0;
    for (let index = 0; index < BLOCK; index++) {
      heard[index] = last += BRIGHTNESS * (kept * (waiting[index] ?? 0) - last);
      side[index] = (side[index] ?? 0) + last;
    }
  }

  /** Sends that block off again, less what was scattered among the others, and with the new sound. */
  leave(scattered: Float32Array, input: Float32Array, sign: number): void {
    const heard = this.#heard;
    const newest = this.#waiting.copyWithin(0, BLOCK).subarray(-BLOCK);
    for (let index = 0; index < BLOCK; index++) {
      newest[index] = (heard[index] ?? 0) - (scattered[index] ?? 0) + sign * (input[index] ?? 0);
    }
  }
}

/** Adds reverberation, from a network of delays. In a loop, the end rings on into the start. */
export function reverberate([left, right]: Stereo, [seconds, level]: Recipe["room"], loop: boolean): void {
  const delays = DELAYS.map((samples) => new Delay(samples, seconds));
  const block = (): Float32Array => new Float32Array(BLOCK);
  const [toLeft, toRight, scattered, input] = [block(), block(), block(), block()];
  // Scaled by what the network builds up, so that `level` means the same in a long room as in a short one.
  const gain = (0.55 * level) / Math.sqrt(1 + 2 * seconds);
  const length = left.length + (loop ? Math.round(1.2 * seconds * RATE) : 0);
  let bass = 0;
  for (let start = 0; start < length; start += BLOCK) {
    toLeft.fill(0);
    toRight.fill(0);
    for (const [number, delay] of delays.entries()) delay.arrive(number % 2 ? toRight : toLeft);
    for (let index = 0; index < BLOCK && start + index < length; index++) {
      const isTail = start + index >= left.length;
      const place = start + index - (isTail ? left.length : 0);
      const dry = isTail ? 0 : (left[place] ?? 0) + (right[place] ?? 0);
      bass += BASS_CUT * (dry - bass);
      input[index] = dry - bass;
      scattered[index] = (((toLeft[index] ?? 0) + (toRight[index] ?? 0)) * 2) / DELAYS.length;
      left[place] = (left[place] ?? 0) + gain * (toLeft[index] ?? 0);
      right[place] = (right[place] ?? 0) + gain * (toRight[index] ?? 0);
    }
    for (const [number, delay] of delays.entries()) delay.leave(scattered, input, number % 4 < 2 ? 1 : -1);
  }
}
