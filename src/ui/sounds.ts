// Sounds that play once. Each cuts off the one before.
import { Playback, trackOf } from "../foundry/audio.ts";
import { t } from "../foundry/i18n.ts";
import type { SoundFile } from "../rules/shared/sounds.ts";
import { caption } from "./captions.ts";

/** What an event sounds like. */
export type Cue = SoundFile | "silence";

const SECONDS_APART = 1.5;

let playing: Playback[] = [];

export function captionOf(cue: Cue | undefined): string | undefined {
  return cue === "silence" ? t("Sound.silence") : cue && trackOf(cue)?.caption;
}

export function stopSounds(): void {
  caption("");
  for (const each of playing) each.stop();
  playing = [];
}

/** Several begin one after another. */
export function playSounds(...cues: Cue[]): void {
  const captions = cues.flatMap((cue) => captionOf(cue) ?? []);
  if (captions.length === 0) return;
  stopSounds();
  caption(captions.join(" "));
  playing = cues
    .flatMap((cue) => (cue === "silence" ? [] : (trackOf(cue) ?? [])))
    .map((track, index) => new Playback(track, { delay: index * SECONDS_APART }));
}
