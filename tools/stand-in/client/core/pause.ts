import { request } from "./connection.ts";
import { Hooks } from "./hooks.ts";
import { me } from "./session.ts";

export const pause = { paused: false };

export function receivePause(paused: boolean, options: object = {}): void {
  pause.paused = paused;
  document.body.classList.toggle("paused", paused);
  Hooks.callAll("pauseGame", paused, options);
}

/** Anyone can pause their own client. Only a GM's request reaches the others. */
export function togglePause(paused = !pause.paused, options: { broadcast?: boolean } = {}): boolean {
  if (typeof options !== "object") throw new Error("togglePause takes its options as an object.");
  if (options.broadcast && me().isGM) void request({ type: "pause", paused });
  receivePause(paused, options);
  return paused;
}
