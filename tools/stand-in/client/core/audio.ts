import { h } from "../apps/dom.ts";
import { strict } from "./strict.ts";

const CHANNELS = ["music", "environment", "interface"];
const GESTURES = ["contextmenu", "auxclick", "pointerdown", "pointerup", "keydown"];

/** Stands for a channel's AudioContext. There is none until the user's first gesture. */
interface Context {
  channel: string;
}

const contexts: Record<string, Context | undefined> = Object.fromEntries(
  CHANNELS.map((name) => [name, undefined]),
);

export const audio: { locked: boolean; unlock: Promise<void> } = strict(
  "game.audio",
  Object.assign(contexts, { locked: true, unlock: firstGesture() }),
);

function firstGesture(): Promise<void> {
  return new Promise((resolve) => {
    const unlock = (): void => {
      for (const channel of CHANNELS) contexts[channel] ??= { channel };
      audio.locked = false;
      resolve();
    };
    for (const type of GESTURES) document.addEventListener(type, unlock, { once: true });
  });
}

/** Its element is in the page while it plays, which is how a test hears it. Fades take no time. */
export class Sound {
  failed = false;
  readonly #element: HTMLAudioElement;
  #isLoaded = false;

  constructor(
    readonly src: string,
    { context = contexts.music }: { context?: Context | undefined } = {},
  ) {
    this.#element = h("audio", { preload: "none" });
    this.#element.dataset.channel = context?.channel;
    this.#element.addEventListener("ended", () => {
      this.#element.remove();
    });
  }

  get playing(): boolean {
    return this.#element.isConnected;
  }

  /** A file that cannot be played is logged, and does not reject. */
  async load(): Promise<this> {
    await audio.unlock;
    const ending = await new Promise<Event>((resolve) => {
      for (const type of ["loadeddata", "error"]) this.#element.addEventListener(type, resolve);
      Object.assign(this.#element, { preload: "auto", src: this.src });
    });
    this.#isLoaded = ending.type !== "error";
    this.failed = !this.#isLoaded;
    if (this.failed) console.error(`Failed to load the sound "${this.src}".`);
    return this;
  }

  async play({ volume = 1, loop = false } = {}): Promise<this> {
    if (!this.#isLoaded) throw new Error(`The sound "${this.src}" has not been loaded.`);
    await document.body.appendChild(Object.assign(this.#element, { volume, loop })).play();
    return this;
  }

  stop(): Promise<this> {
    this.#element.remove();
    return Promise.resolve(this);
  }
}
