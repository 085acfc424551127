// What each client hears and sees for itself when a step arrives: sounds, flicker and the credits.
import { watchTable } from "../../foundry/redraw.ts";
import { inBackground } from "../../foundry/system.ts";
import type { Step } from "../../referee/steps.ts";
import { own } from "../../rules/game.ts";
import type { Credits, GameEvent, MoveEvent } from "../../rules/scream/events.ts";
import { stagingOf } from "../../rules/scream/stagings.ts";
import { isHeld } from "../../safety/hold.ts";
import { setFlicker } from "../../stage/flicker.ts";
import { cueSound, mountCaptions, stopSounds } from "../../stage/sounds.ts";
import { Viewer } from "../views/viewer.ts";
import { currentNight } from "./world.ts";

export function soundOf(move: string): string | undefined {
  return move === "silence" ? move : stagingOf(move).sound;
}

function reachesMe({ players, victims }: MoveEvent): boolean {
  const viewer = Viewer.now();
  const victim = own(viewer.table.characters, victims[0]?.actor ?? "");
  return players === null || (victim !== undefined && viewer.plays(victim));
}

export async function showCredits(credits: Credits): Promise<void> {
  const { CreditsWindow } = await import("../ending/credits-window.ts");
  await CreditsWindow.open(credits);
}

export function cueStep({ events, undoes }: Step<GameEvent>): void {
  if (undoes) stopSounds();
  for (const event of undoes || isHeld() ? [] : events) {
    if (event.type === "credits") inBackground(showCredits(event));
    const sound = event.type === "move" && reachesMe(event) && soundOf(event.move);
    if (sound) cueSound(sound);
  }
}

export function startCues(): void {
  mountCaptions();
  const flicker = (): void => {
    setFlicker(isHeld() ? [] : (currentNight()?.system.hauntings ?? []));
  };
  watchTable(flicker);
  flicker();
}
