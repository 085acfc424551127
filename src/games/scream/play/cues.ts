// What each client hears and sees for itself when a step arrives: sounds and flicker.
import { onRedraw } from "../../../foundry/redraw.ts";
import { currentNight } from "../../../night/world.ts";
import type { Step } from "../../../referee/steps.ts";
import { own } from "../../../rules/shared/rules.ts";
import type { NightEvent } from "../../../rules/games.ts";
import type { MoveEvent } from "../../../rules/scream/events.ts";
import { stagingOf } from "../../../rules/scream/stagings.ts";
import { isHeld } from "../../../night/x-card.ts";
import { setFlicker } from "../../../foundry/scene/flicker.ts";
import { cueSound, mountCaptions, stopSounds } from "../../../ui/sounds.ts";
import { Viewer } from "../views/viewer.ts";

export function soundOf(move: string): string | undefined {
  return move === "silence" ? move : stagingOf(move).sound;
}

function reachesMe({ players, victims }: MoveEvent): boolean {
  const viewer = Viewer.now();
  const victim = own(viewer.state.characters, victims[0]?.actor ?? "");
  return players === null || (victim !== undefined && viewer.plays(victim));
}

export function cueStep({ events, undoes }: Step<NightEvent>): void {
  if (undoes) stopSounds();
  for (const event of undoes || isHeld() ? [] : events) {
    const sound = event.type === "move" && reachesMe(event) && soundOf(event.move);
    if (sound) cueSound(sound);
  }
}

export function startCues(): void {
  mountCaptions();
  const flicker = (): void => {
    setFlicker(isHeld() ? [] : (currentNight()?.system.hauntings ?? []));
  };
  onRedraw(flicker);
  flicker();
}
