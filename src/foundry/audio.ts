// Sounds on this client alone. Nothing is broadcast or saved, so two GMs cannot double one, and a secret stays one.
import { bundledAt, channelOf, USUAL_VOLUME, type Channel, type SoundFile } from "../rules/shared/sounds.ts";
import { SYSTEM_ID } from "../rules/shared/system.ts";
import { allows } from "./comforts.ts";
import { plainText } from "./html.ts";
import { t } from "./i18n.ts";
import { delay, inBackground } from "./system.ts";

export interface Track {
  src: string;
  volume: number;
  channel: Channel;
  caption: string;
}

export function playlistSounds(): PlaylistSound.Implementation[] {
  return game.playlists.contents.flatMap(({ sounds }) => sounds.contents);
}

/** The GM's copy of a bundled sound, in a playlist of the world, takes its place. */
export function trackOf({ path, caption }: SoundFile): Track | undefined {
  if (!path) return undefined;
  const bundled = bundledAt(path);
  const channel = channelOf(bundled?.kind);
  const unnamed = t("Sound.unnamed");
  if (!bundled) return { src: path, volume: USUAL_VOLUME, channel, caption: caption || unnamed };
  const copy = playlistSounds().find(({ flags }) => flags[SYSTEM_ID]?.sound === bundled.id);
  const src = copy?.path ?? path;
  return {
    src,
    volume: copy?.volume ?? USUAL_VOLUME,
    channel,
    caption: src === path ? t(`Sound.${bundled.id}`) : plainText(copy?.description ?? "") || unnamed,
  };
}

/** One playing of one track, which can be stopped even while it loads. */
export class Playback {
  #sound: foundry.audio.Sound | undefined;
  #isStopped = false;

  /** `fade` is in milliseconds, and `delay` in seconds. Locked audio would wait, and then startle with an old sound. */
  constructor(
    readonly track: Track,
    options: { loop?: boolean; fade?: number; delay?: number } = {},
  ) {
    if (allows("sound") && !game.audio.locked) this.#start(options).catch(() => undefined);
  }

  /** A file that is missing, or that the browser cannot play, costs only the sound. Foundry logs the cause. */
  async #start({
    delay: seconds = 0,
    ...options
  }: {
    loop?: boolean;
    fade?: number;
    delay?: number;
  }): Promise<void> {
    const { src, volume, channel } = this.track;
    const sound = new foundry.audio.Sound(src, { context: game.audio[channel] });
    await Promise.all([sound.load(), delay(seconds * 1000)]);
    if (sound.failed || this.#isStopped) return;
    this.#sound = sound;
    await sound.play({ ...options, volume });
  }

  stop(fade = 0): void {
    this.#isStopped = true;
    if (this.#sound) inBackground(this.#sound.stop({ fade, volume: 0 }));
  }
}
