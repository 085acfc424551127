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
  // A plain loop: `Float64Array.from` takes longer than most voices do.
  const samples = new Float64Array(Math.round(seconds * RATE));
  for (let index = 0; index < samples.length; index++) samples[index] = voice(index / RATE);
  return samples;
}

/** A note by its MIDI number: 60 is middle C, and a step is a semitone. */
export function hertzOf(note: number): number {
  return 440 * 2 ** ((note - 69) / 12);
}

export function sine(hertz: number, time: number): number {
  return Math.sin(2 * Math.PI * hertz * time);
}

/** Its step is rounded off over two samples, or the high harmonics would fold back out of tune. */
export function sawtooth(): (hertz: number) => number {
  const state = { phase: 0.5 };
  return (hertz) => {
    const step = hertz / RATE;
    const phase = (state.phase += state.phase + step >= 1 ? step - 1 : step);
    if (phase < step) return 2 * phase - 1 + (1 - phase / step) ** 2;
    if (phase > 1 - step) return 2 * phase - 1 - (1 + (phase - 1) / step) ** 2;
    return 2 * phase - 1;
  };
}

/** Two poles, and stable however fast it is swept. A resonance above 1 gives a synthesiser's nasal edge. */
export function lowPass(resonance = 0.7): (input: number, hertz: number) => number {
  const state = { band: 0, low: 0 };
  return (input, hertz) => {
    const angle = (Math.PI * hertz) / RATE;
    const gain = angle * (1 + (angle * angle) / 3);
    const band = (state.band + gain * (input - state.low)) / (1 + gain * (gain + 1 / resonance));
    const low = state.low + gain * band;
    state.band = 2 * band - state.band;
    state.low = 2 * low - state.low;
    return low;
  };
}

/** From 0 to 1, with no corner at either end. */
export function ease(part: number): number {
  if (part <= 0) return 0;
  return part >= 1 ? 1 : part * part * (3 - 2 * part);
}

/** Rises, holds, and has fallen by `seconds`. */
export function hold(time: number, rise: number, seconds: number, fall: number): number {
  return ease(time / rise) * ease((seconds - time) / fall);
}

export type Point = readonly [time: number, value: number];

/** A smooth line through points, which are in order of time. */
export function curve(...points: Point[]): Voice {
  let next = 1;
  return (time) => {
    while (next < points.length - 1 && time > (points[next]?.[0] ?? 0)) next++;
    const from = points[next - 1];
    const to = points[next];
    if (!from || !to) throw new Error("A curve needs two points.");
    return from[1] + (to[1] - from[1]) * ease((time - from[0]) / (to[0] - from[0]));
  };
}

/** Drifts between -1 and 1, to a new place every so many seconds. */
export function wander(random: () => number, seconds: number): Voice {
  const leg = { count: 0, from: random(), to: random() };
  return (time) => {
    if (time >= (leg.count + 1) * seconds)
      Object.assign(leg, { count: leg.count + 1, from: leg.to, to: random() });
    return leg.from + (leg.to - leg.from) * ease(time / seconds - leg.count);
  };
}
