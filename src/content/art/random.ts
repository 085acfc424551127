import { sha256 } from "@noble/hashes/sha2.js";

/** Seeded, so that a picture is the same on every build and its cache entry holds. */
export class Random {
  #state: number;

  constructor(seed: string) {
    const hash = sha256(new TextEncoder().encode(seed));
    this.#state = new DataView(hash.buffer, hash.byteOffset).getUint32(0, true);
  }

  between(low: number, high: number): number {
    this.#state = (Math.imul(this.#state, 1664525) + 1013904223) >>> 0;
    return low + (this.#state / 2 ** 32) * (high - low);
  }

  chance(probability: number): boolean {
    return this.between(0, 1) < probability;
  }

  pick<T>(options: readonly [T, ...T[]]): T {
    return options[Math.floor(this.between(0, options.length))] ?? options[0];
  }
}
