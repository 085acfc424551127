import type { Plugin } from "vite";
import { SOUNDS } from "../../src/rules/scene/effects.ts";
import { synthesise } from "../sound/effects.ts";
import { toWav } from "../sound/wav.ts";

/** Emits the sounds that the system's code names. Those in playlists are built with the packs. */
export function sounds(): Plugin {
  // Once, however often a watcher rebuilds.
  const files = SOUNDS.map((name) => ({
    fileName: `assets/sounds/${name}.wav`,
    source: toWav(synthesise(name)),
  }));
  return {
    name: "sounds",
    generateBundle() {
      for (const file of files) this.emitFile({ type: "asset", ...file });
    },
  };
}
