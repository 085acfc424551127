// Just enough signal processing for a few short sounds. Every run gives the same samples.
export const RATE = 22050;

const PEAK = 0.8;
const FADE_SECONDS = 0.15;
/** Delays in seconds that share no rhythm, which makes a room rather than a repeat. */
const REFLECTIONS = [0.037, 0.059, 0.083];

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

/** Puts the sound in a room, evens its loudness and fades its end. */
export function echo(dry: Float64Array): Float64Array {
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

/** 16-bit mono PCM. */
export function toWav(samples: Float64Array): Uint8Array {
  const wav = Buffer.alloc(44 + 2 * samples.length);
  wav.write("RIFF");
  wav.writeUInt32LE(wav.length - 8, 4);
  wav.write("WAVEfmt ", 8);
  wav.writeUInt32LE(16, 16);
  wav.writeUInt16LE(1, 20);
  wav.writeUInt16LE(1, 22);
  wav.writeUInt32LE(RATE, 24);
  wav.writeUInt32LE(2 * RATE, 28);
  wav.writeUInt16LE(2, 32);
  wav.writeUInt16LE(16, 34);
  wav.write("data", 36);
  wav.writeUInt32LE(2 * samples.length, 40);
  for (const [index, sample] of samples.entries())
    wav.writeInt16LE(Math.round(sample * 32767), 44 + 2 * index);
  return wav;
}
