// Foundry's screen, measured when it is needed, since users scale it and modules add to it.
import { element } from "../foundry/html.ts";
import { roomIn, type Box } from "./layout.ts";

const USUAL_FONT_SIZE = 16;

let topBar: HTMLElement | undefined;

/**
 * Adds a bar to the region that Foundry shares among modules, clear of their bars and of the cameras. Windows
 * cover that region, so the bar only keeps its place there, and is itself shown above them as a popover.
 */
export function addTopBar(className: string): HTMLElement {
  const [place, bar] = [element("aside", { className }), element("div", { popover: "manual" })];
  const region = document.getElementById("ui-top") ?? document.body;
  place.append(bar);
  region.prepend(place);
  bar.showPopover();
  topBar = place;

  const observer = new ResizeObserver(() => {
    const { left, top, width } = place.getBoundingClientRect();
    Object.assign(bar.style, { left: `${left + width / 2}px`, top: `${top}px` });
  });
  for (let each: Element | null = place; each; each = each.parentElement) observer.observe(each);
  return bar;
}

/** Where a window hides neither our bar nor the chat. */
export function freeRoom(): Box {
  const top = topBar?.getBoundingClientRect().bottom ?? 0;
  const sidebar = innerWidth - ui.sidebar.element.getBoundingClientRect().left;
  return roomIn({ width: innerWidth, height: innerHeight }, top, sidebar);
}

/** Foundry's font size setting changes the root's. */
export function fontScale(): number {
  return parseFloat(getComputedStyle(document.documentElement).fontSize) / USUAL_FONT_SIZE;
}

/** A layout of ours that has taken the place of Foundry's interface. */
export type Layout = "touch" | "television";

export function ownLayout(): Layout | undefined {
  return document.body.dataset.sthLayout as Layout | undefined;
}
