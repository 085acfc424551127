// Where the dock stands, and where a prompt opens: in the dock, unless a window asked for it or might hide it there.
import { listenEverywhere } from "./detached.ts";

let slot: HTMLElement | undefined;
let wasDockUsed = false;
let standing: HTMLElement | undefined;
let holder: HTMLElement | undefined;

export function placeDock(dock: HTMLElement): void {
  standing = dock;
  const hotbar = document.getElementById("hotbar");
  if (holder) holder.prepend(dock);
  else if (hotbar) hotbar.before(dock);
  else (document.getElementById("ui-bottom") ?? document.body).prepend(dock);
}

/** Takes the dock into a layout of our own or, with none, puts it back above the hotbar. */
export function holdDock(given: HTMLElement | undefined): void {
  holder = given;
  if (standing) placeDock(standing);
}

export function offerSlot(dock: HTMLElement, given: HTMLElement): void {
  slot = given;
  for (const type of ["pointerdown", "keydown"] as const) {
    listenEverywhere(type, ({ target }) => (wasDockUsed = dock.contains(target as Node)));
  }
}

export function promptSlot(): HTMLElement | undefined {
  const hasWindows = [...foundry.applications.instances.values()].some(({ hasFrame }) => hasFrame);
  return slot?.isConnected && (wasDockUsed || !hasWindows) ? slot : undefined;
}
