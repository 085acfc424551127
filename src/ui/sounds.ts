import { allows } from "../foundry/comforts.ts";
import { element } from "../foundry/html.ts";
import { t } from "../foundry/i18n.ts";
import { inBackground } from "../foundry/system.ts";
import { asset } from "../rules/shared/system.ts";
import type { Words } from "../rules/shared/words.ts";

const VOLUME = 0.8;
const CAPTION_MS = 5000;

let playing: foundry.audio.Sound | undefined;
let stops = 0;
let captions: HTMLElement | undefined;
let fading: ReturnType<typeof setTimeout> | undefined;

/** Call at `ready`: a screen reader announces only changes to a region that was there before. */
export function mountCaptions(): void {
  captions = element("p", { className: "sth-captions", role: "status" });
  document.body.append(captions);
}

/** Shown for a few seconds, and read out by a screen reader. */
export function caption(text: string): void {
  if (captions) captions.textContent = text;
  clearTimeout(fading);
  if (text) fading = setTimeout(caption, CAPTION_MS, "");
}

export function stopSounds(): void {
  stops++;
  caption("");
  if (playing) inBackground(playing.stop());
  playing = undefined;
}

async function play(name: string): Promise<void> {
  const stopsBefore = stops;
  const src = asset(`sounds/${name}.wav`);
  const options = { src, volume: VOLUME, loop: false, channel: "environment" } as const;
  const sound = (await foundry.audio.AudioHelper.play(options, false)) as foundry.audio.Sound | undefined;
  // It may have been stopped while it loaded.
  if (stops === stopsBefore) playing = sound;
  else await sound?.stop();
}

/** Plays on this client only. The caption shows whether or not it is heard; `silence` has nothing else. */
export function playSound(name: keyof Words["Sound"]): void {
  stopSounds();
  caption(t(`Sound.${name}`));
  // Locked audio would wait for a click, and then startle its user with an old sound.
  if (name !== "silence" && allows("sound") && !game.audio.locked) inBackground(play(name));
}
