// Turns a recipe into finished samples: in its room, at its kind's loudness, and with clean ends.
import type { OggSound } from "./catalogue.ts";
import { loudnessOf } from "./loudness.ts";
import { RECIPES } from "./recipes/index.ts";
import { reverberate } from "./room.ts";
import { RATE } from "./synthesis.ts";
import { fadeOut, Track, type Stereo } from "./track.ts";

/** In LUFS. What plays all night lies under the talk, and what plays once stands above it. */
export const LOUDNESS: Record<OggSound["kind"], number> = {
  score: -23,
  ambience: -28,
  heartbeat: -23,
  sting: -18,
  noise: -23,
  signature: -21,
};

const FADE_SECONDS = 0.4;
/** A loop's file starts within this long before its first beat. */
const LEAD_IN_SECONDS = 0.25;
const SEAM_SAMPLES = 6;

/**
 * A browser resamples a file as if silence lay on both sides, which would tick on every lap. So the loop is turned
 * until its ends fall where both channels are nearest to zero.
 */
function turnToQuiet(channels: Stereo): void {
  const { length } = channels[0];
  const power = (middle: number): number =>
    channels.reduce(
      (total, samples) =>
        samples
          .subarray(middle - SEAM_SAMPLES, middle + SEAM_SAMPLES)
          .reduce((sum, sample) => sum + sample ** 2, total),
      0,
    );
  let best = length - SEAM_SAMPLES;
  let least = Infinity;
  for (let place = best; place > length - LEAD_IN_SECONDS * RATE; place--) {
    const here = power(place);
    if (here < least) [best, least] = [place, here];
  }
  for (const samples of channels) {
    const end = samples.slice(best);
    samples.copyWithin(end.length, 0, best).set(end);
  }
}

export function master({ id, kind, loop }: OggSound, seed = id): Stereo {
  const recipe = RECIPES[id];
  if (!recipe) throw new Error(`The sound "${id}" has no recipe in tools/sound/recipes.`);
  const track = new Track(seed, recipe.seconds, loop);
  recipe.play(track);
  const { channels } = track;
  reverberate(channels, recipe.room, loop);
  if (loop) turnToQuiet(channels);
  else for (const samples of channels) fadeOut(samples, FADE_SECONDS);
  const gain = 10 ** ((LOUDNESS[kind] - loudnessOf(channels)) / 20);
  for (const samples of channels) {
    for (let index = 0; index < samples.length; index++) samples[index] = gain * (samples[index] ?? 0);
  }
  return channels;
}
