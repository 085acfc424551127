// Oscillators, filters and envelopes. Every run gives the same samples.
export const RATE = 22050;

/** The signal at a time in seconds. It is called once for each sample, in order. */
export type Voice = (time: number) => number;

export function noise(seed: number): () => number {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 31 - 1;
  };
}

export function oscillator(): (hertz: number) => number {
  let phase = 0;
  return (hertz) => Math.sin((phase += (2 * Math.PI * hertz) / RATE));
}

/** A state-variable filter. The greater the sharpness, the more it rings. */
export function bandPass(sharpness: number): (input: number, hertz: number) => number {
  let [low, band] = [0, 0];
  return (input, hertz) => {
    const tuning = 2 * Math.sin((Math.PI * hertz) / RATE);
    low += tuning * band;
    band += tuning * (input - low - band / sharpness);
    return band / Math.sqrt(sharpness);
  };
}

export function decay(since: number, seconds: number): number {
  return since < 0 ? 0 : Math.exp(-since / seconds);
}

export function swell(time: number, seconds: number): number {
  return time < seconds ? Math.sin((Math.PI * time) / seconds) : 0;
}

export function render(seconds: number, voice: Voice): Float64Array {
  return Float64Array.from({ length: Math.round(seconds * RATE) }, (_, index) => voice(index / RATE));
}
