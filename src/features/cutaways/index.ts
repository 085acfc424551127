// Cuts every screen away to the turns of the story. Only steps that arrive are shown, so a reload replays none.
import { allows } from "../../foundry/comforts.ts";
import { onRedraw } from "../../foundry/redraw.ts";
import { momentsOf, onStep } from "../../night/events.ts";
import type { Feature } from "../../night/game.ts";
import { isHeld } from "../../night/x-card.ts";
import { listenEverywhere } from "../../ui/detached.ts";
import { ownLayout } from "../../ui/screen.ts";
import { Reel } from "./reel.ts";
import { isCutAway, mountScreen, scrollWords, showMoment } from "./screen.ts";

/** On a television nobody is there to put away a moment that waits for a key. */
const UNATTENDED_MS = 20_000;

let unattended: ReturnType<typeof setTimeout> | undefined;

const reel: Reel = new Reel((showing) => {
  showMoment(showing);
  clearTimeout(unattended);
  if (showing && ownLayout() === "television")
    unattended = setTimeout(() => {
      reel.skip();
    }, UNATTENDED_MS);
});

function onKey(event: KeyboardEvent): void {
  if (!isCutAway()) return;
  if (scrollWords(event.key)) {
    // An arrow would also move the reader's token.
    event.stopImmediatePropagation();
    return;
  }
  if (event.repeat) return;
  // The key does whatever else it would, except that Escape would close every window.
  if (event.key === "Escape") event.stopImmediatePropagation();
  reel.skip();
}

export const cutaways: Feature = {
  actions: {
    cutAway({ moment }) {
      reel.stop();
      reel.add([moment], true);
    },
  },

  init() {
    listenEverywhere("keydown", onKey);
  },

  ready() {
    mountScreen(() => {
      reel.skip();
    });
    onStep((step) => {
      if (step.undoes) reel.stop();
      else if (!isHeld()) reel.add(momentsOf(step), allows("cutaways"));
    });
    onRedraw(() => {
      if (isHeld()) reel.stop();
    });
  },
};
