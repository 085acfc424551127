import { request } from "./connection.ts";
import { device } from "./device.ts";
import { Hooks } from "./hooks.ts";
import { isV14, me } from "./session.ts";

export const pause = { paused: false };

/** On 14.364, pausing throws for a player with no canvas, before the hook. */
function trips(paused: boolean): boolean {
  return paused && isV14() && device.noCanvas && !me().isGM;
}

export function receivePause(paused: boolean, options: object = {}): void {
  pause.paused = paused;
  document.body.classList.toggle("paused", paused);
  if (!trips(paused)) Hooks.callAll("pauseGame", paused, options);
}

/** Anyone can pause their own client. Only a GM's request reaches the others. */
export function togglePause(paused = !pause.paused, options: { broadcast?: boolean } = {}): boolean {
  if (typeof options !== "object") throw new Error("togglePause takes its options as an object.");
  if (options.broadcast && me().isGM) void request({ type: "pause", paused });
  receivePause(paused, options);
  if (trips(paused)) throw new TypeError("Pausing needs the canvas.");
  return paused;
}
