import { h } from "../apps/dom.ts";
import { strict, unsupported } from "./strict.ts";

const CHANNELS = ["music", "environment", "interface"];

interface Sound {
  stop: () => Promise<void>;
}

/** The element is in the page while it plays, which is how a test hears it. */
async function play(
  data: { src: string; volume?: number; loop?: boolean; channel?: string },
  broadcast?: unknown,
): Promise<Sound> {
  const { src, volume = 1, loop = false, channel = "interface" } = data;
  if (broadcast) throw unsupported("Playing a sound on other clients");
  if (!CHANNELS.includes(channel)) throw new Error(`There is no audio channel "${channel}".`);
  const element = document.body.appendChild(h("audio", { src, loop }));
  element.volume = volume;
  element.addEventListener("ended", element.remove.bind(element));
  await element.play();
  return strict("Sound", {
    stop(): Promise<void> {
      element.remove();
      return Promise.resolve();
    },
  });
}

export const AudioHelper = strict("foundry.audio.AudioHelper", { play });

export const audio = strict("game.audio", {
  get locked(): boolean {
    return !navigator.userActivation.hasBeenActive;
  },
});
