import { RATE } from "./synthesis.ts";

export function decibels(level: number): number {
  return 20 * Math.log10(level);
}

export function peakOf(samples: Float32Array): number {
  let peak = 0;
  for (let index = 0; index < samples.length; index++) peak = Math.max(peak, Math.abs(samples[index]));
  return peak;
}

/** A kink this small, 60 dB below full scale, is no click even in silence. */
const FAINTEST_CLICK = 0.001;
const AROUND_SEAM = Math.round(0.05 * RATE);

/** Whether the wave bends more sharply where the end meets the start than anywhere within 50 ms of it. */
export function clicksAtSeam(samples: Float32Array): boolean {
  const joined = Float32Array.of(...samples.subarray(-AROUND_SEAM), ...samples.subarray(0, AROUND_SEAM));
  const bends = joined.subarray(1, -1).map((sample, index) => joined[index] - 2 * sample + joined[index + 2]);
  // Two bends are made of samples from both ends.
  const seam = bends.subarray(AROUND_SEAM - 2, AROUND_SEAM);
  const [before, after] = [bends.subarray(0, AROUND_SEAM - 2), bends.subarray(AROUND_SEAM)];
  return peakOf(seam) > Math.max(peakOf(before), peakOf(after), FAINTEST_CLICK);
}
