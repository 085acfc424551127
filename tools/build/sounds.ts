import type { Plugin } from "vite";
import { SOUND_IDS } from "../../src/rules/shared/sounds.ts";
import { synthesise } from "../sound/effects.ts";
import { toWav } from "../sound/wav.ts";

/** Emits the Moves' sounds. The Ogg files are built with the packs. */
export function sounds(): Plugin {
  // Once, however often a watcher rebuilds.
  const files = SOUND_IDS.move.map((name) => ({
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
