// Where a prompt opens: in the dock, unless a window asked for it or might hide it there.
import { listenEverywhere } from "./detached.ts";

let slot: HTMLElement | undefined;
let wasDockUsed = false;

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
