// The soundtrack: each step's sounds, and the score, the place and the heartbeat under them.
import { newerWorld } from "../../foundry/format.ts";
import { onRedraw } from "../../foundry/redraw.ts";
import { registerShown } from "../../foundry/settings.ts";
import { cuesOf, onStep } from "../../night/events.ts";
import type { Feature } from "../../night/game.ts";
import { isHeld } from "../../night/x-card.ts";
import { SYSTEM_ID } from "../../rules/shared/system.ts";
import { playSounds } from "../../ui/sounds.ts";
import { wantedLoops } from "./loops.ts";
import { Mixer } from "./mixer.ts";

declare module "../../ui/actions.ts" {
  interface Actions {
    soundtrack: { type: "toggleScore" };
  }
}

export const soundtrack: Feature = {
  actions: {
    toggleScore: () => game.settings.set(SYSTEM_ID, "score", !game.settings.get(SYSTEM_ID, "score")),
  },

  init() {
    registerShown("score", { type: Boolean, default: true });
  },

  async ready() {
    if (newerWorld()) return;
    onStep((step) => {
      if (!step.undoes && !isHeld()) playSounds(...cuesOf(step));
    });
    const mixer = new Mixer();
    const mix = (): void => {
      mixer.play(wantedLoops(), isHeld());
    };
    onRedraw(mix);
    for (const name of ["Playlist", "PlaylistSound"] as const)
      for (const change of ["create", "update", "delete"] as const) Hooks.on(`${change}${name}`, mix);
    mix();
    // A browser plays nothing, and so nothing is fetched, until its user has pressed something.
    await game.audio.unlock;
    mix();
  },
};
