// The X-card's state. It takes effect on each client at once, whether or not a GM is there to record it.
import { requestRedraw } from "../foundry/redraw.ts";
import { hasReferee, onSignal, signal } from "../foundry/socket.ts";
import { inBackground } from "../foundry/system.ts";
import { SYSTEM_ID } from "../rules/shared/system.ts";
import { stopSounds } from "../ui/sounds.ts";

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "scream-the-horror.held": boolean;
  }
}

/** Long enough for a GM who has just connected to be listening. */
const REPEAT_MS = 2000;

let raised = false;
let wasPaused = false;
let repeater: ReturnType<typeof setInterval> | undefined;

function isRecorded(): boolean {
  return game.settings.get(SYSTEM_ID, "held");
}

export function isHeld(): boolean {
  return raised || isRecorded();
}

export function mayResume(): boolean {
  // A hold that a GM has recorded is a GM's to lift.
  return game.user.isGM || (!hasReferee() && !isRecorded());
}

function hold(): void {
  stopSounds();
  if (!raised) wasPaused = game.paused;
  raised = true;
  // Only a GM can pause everyone. The others pause themselves, in case there is no GM.
  if (game.user.isActiveGM) game.togglePause(true, { broadcast: true });
  else if (!game.paused) game.togglePause(true);
  if (game.user.isActiveGM && !isRecorded()) inBackground(game.settings.set(SYSTEM_ID, "held", true));
  // Every client repeats it until it is recorded, so whoever joins hears of it, and from nobody in particular.
  repeater ??= setInterval(() => {
    if (!isRecorded()) signal("hold");
  }, REPEAT_MS);
  requestRedraw();
}

function release(): void {
  if (raised && !hasReferee()) game.togglePause(wasPaused);
  raised = false;
  clearInterval(repeater);
  repeater = undefined;
  requestRedraw();
}

export function raiseXCard(): void {
  signal("hold");
  hold();
}

export async function resume(): Promise<void> {
  if (!mayResume()) return;
  signal("resume");
  release();
  if (!game.user.isGM) return;
  await game.settings.set(SYSTEM_ID, "held", false);
  game.togglePause(false, { broadcast: true });
}

export function listenForXCard(): void {
  onSignal("hold", hold);
  onSignal("resume", (fromGM) => {
    if (fromGM || !hasReferee()) release();
  });
}
