// Clears what Foundry puts between a user who has just arrived and the game.
import { newerWorld } from "../../foundry/format.ts";
import { onStep } from "../../night/events.ts";
import type { Feature } from "../../night/game.ts";
import { beginsFilm } from "../../night/story.ts";
import { isHeld } from "../../night/x-card.ts";
import { showChat } from "../../ui/chat-log.ts";
import { dismissUserConfig, hideNightsFromUserConfig } from "./user-config.ts";

/** A world launches paused, and a paused player can neither move nor open a door. */
function unpause(): void {
  if (game.paused && !isHeld()) game.togglePause(false, { broadcast: true });
}

export const arrival: Feature = {
  init() {
    Hooks.on("scream.scenario", unpause);
    hideNightsFromUserConfig();
  },

  async ready() {
    onStep((step) => {
      if (game.user.isActiveGM && beginsFilm(step)) unpause();
    });
    if (!game.user.isGM && !newerWorld()) dismissUserConfig();
    await showChat();
  },
};
