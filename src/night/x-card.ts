// The X-card's state. It takes effect on each client at once, whether or not a GM is there to record it.
import { hasCanvas } from "../foundry/camera.ts";
import { requestRedraw } from "../foundry/redraw.ts";
import { registerStored } from "../foundry/settings.ts";
import { hasReferee, onSignal, signal } from "../foundry/socket.ts";
import { inBackground } from "../foundry/system.ts";
import { SYSTEM_ID } from "../rules/shared/system.ts";
import { stopSounds } from "../ui/sounds.ts";

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "scream-the-horror.held": boolean;
    "scream-the-horror.pausedBeforeHold": boolean;
  }
}

/** Long enough for a GM who has just connected to be listening. */
const REPEAT_MS = 2000;

/** What this client has heard since it loaded, which may be ahead of the record. */
let heard: "hold" | "resume" | undefined;
/** Whether the record has caught up with the card that this client heard. */
let isCaughtUp = false;
let isRecording = false;
let wasPaused: boolean | undefined;

function isRecorded(): boolean {
  return game.settings.get(SYSTEM_ID, "held");
}

export function isHeld(): boolean {
  return heard ? heard === "hold" : isRecorded();
}

export function mayResume(): boolean {
  return game.user.isGM || !hasReferee();
}

/** One write at a time, until the record agrees, since the card may be lifted or raised again while one is under way. */
async function record(): Promise<void> {
  if (isRecording) return;
  isRecording = true;
  try {
    for (let saved = isRecorded(); saved !== isHeld(); saved = !saved) {
      if (!saved) await game.settings.set(SYSTEM_ID, "pausedBeforeHold", wasPaused ?? false);
      await game.settings.set(SYSTEM_ID, "held", !saved);
    }
  } finally {
    isRecording = false;
  }
}

/** With no canvas there is no token to hold still, and Foundry 14.364 throws if a player pauses. */
function pauseHere(paused: boolean): void {
  if (hasCanvas() || !paused) game.togglePause(paused);
}

function hold(): void {
  stopSounds();
  if (!isHeld()) [wasPaused, isCaughtUp] = [game.paused, false];
  heard = "hold";
  // Only a GM can pause everyone. The others pause themselves, in case there is no GM.
  if (game.user.isActiveGM) game.togglePause(true, { broadcast: true });
  else if (!game.paused) pauseHere(true);
  if (game.user.isActiveGM) inBackground(record());
  requestRedraw();
}

/** The game is left as paused as the card found it. */
async function release(): Promise<void> {
  if (!isHeld()) return;
  const paused = wasPaused ?? game.settings.get(SYSTEM_ID, "pausedBeforeHold");
  [heard, wasPaused] = ["resume", undefined];
  requestRedraw();
  if (!hasReferee()) pauseHere(paused);
  if (!game.user.isActiveGM) return;
  game.togglePause(paused, { broadcast: true });
  await record();
}

export function raiseXCard(): void {
  signal("hold");
  hold();
}

export async function resume(): Promise<void> {
  if (!mayResume()) return;
  signal("resume");
  await release();
}

/** When another client has changed the record. */
function followRecord(): void {
  // A card that this client never heard of must not be taken for the one that it saw lifted.
  if (isRecorded() && heard === "resume") heard = undefined;
  // Nor may a client that missed the card's lifting raise it again.
  if (!isRecorded() && isCaughtUp && heard === "hold") [heard, wasPaused] = [undefined, undefined];
}

export function registerXCard(): void {
  registerStored("held", Boolean, false, () => {
    if (!isRecording) followRecord();
    isCaughtUp = isRecorded();
    requestRedraw();
  });
  registerStored("pausedBeforeHold", Boolean, false);
}

export function listenForXCard(): void {
  onSignal("hold", () => {
    // The card may have crossed this GM's Resume, which the others then heard after it.
    if (game.user.isActiveGM && heard === "resume") signal("hold");
    hold();
  });
  onSignal("resume", (fromGM) => {
    if (fromGM || !hasReferee() || !heard) inBackground(release());
    else if (isHeld() && game.user.isActiveGM) signal("hold");
  });
  // A client that knows of the card only from the record takes the word of those who were there. One that has
  // heard a card raised does not, as that may be a newer card.
  onSignal("lifted", () => {
    if (!heard) inBackground(release());
  });
  // Every client repeats what is not yet recorded, so whoever joins hears of it, and from nobody in particular.
  setInterval(() => {
    if (heard && isHeld() !== isRecorded()) signal(isHeld() ? "hold" : "lifted");
  }, REPEAT_MS);
}
