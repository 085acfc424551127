// What a click leaves behind: the focus, and which window is in front.
import { listenEverywhere } from "./detached.ts";

const CONTROLS = ".sth-press, .sth-card summary";

/** The window that has opened since the last single click. */
let opened: foundry.applications.api.ApplicationV2.Any | undefined;

function onClick({ detail: clicks, target }: MouseEvent): void {
  // A press by key counts no clicks, and keeps its focus.
  if (clicks === 0) return;
  // While one of our buttons has the focus Foundry's keys are off, and Space would press it again.
  (target as Element).closest<HTMLElement>(CONTROLS)?.blur();
  if (clicks === 1) opened = undefined;
  // The second click has raised the window under it, over the one that the first click opened.
  else if (opened?.element && (target as Element).closest(".sth-window")) opened.bringToFront();
}

export function tidyAfterClicks(): void {
  listenEverywhere("click", onClick);
  Hooks.on("renderApplicationV2", (app, _element, _context, { force }) => {
    if (force && app.hasFrame) opened = app;
  });
}
