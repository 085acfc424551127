// Panning and zooming through something that lies over the map, and so takes the events that Foundry would get.
import { panBy, zoomBy } from "../foundry/camera.ts";
import type { Point } from "../rules/scene/types.ts";
import { own } from "../rules/shared/rules.ts";

const ZOOM_STEP = 1.1;
const PAN_STEP = 100;
const RIGHT_BUTTON = 2;

const PANS: Record<string, Point> = {
  ArrowLeft: { x: -PAN_STEP, y: 0 },
  ArrowRight: { x: PAN_STEP, y: 0 },
  ArrowUp: { x: 0, y: -PAN_STEP },
  ArrowDown: { x: 0, y: PAN_STEP },
};

const ZOOMS: Record<string, number> = { PageUp: ZOOM_STEP, PageDown: 1 / ZOOM_STEP };

function onKey(event: KeyboardEvent): void {
  const [pan, zoom] = [own(PANS, event.key), own(ZOOMS, event.key)];
  if ((!pan && !zoom) || (event.target as Element).matches("input, textarea, [contenteditable]")) return;
  // Foundry's own arrow keys would move the selected token.
  event.stopPropagation();
  event.preventDefault();
  if (pan) panBy(pan);
  if (zoom) zoomBy(zoom);
}

function onWheel(event: WheelEvent): void {
  event.stopPropagation();
  event.preventDefault();
  zoomBy(ZOOM_STEP ** -Math.sign(event.deltaY));
}

/** Right-drag and the arrows pan, and the wheel and the page keys zoom, until `signal` aborts. */
export function steerThrough(cover: HTMLElement, signal: AbortSignal): void {
  let last: PointerEvent | undefined;
  cover.addEventListener("pointermove", (event) => {
    if (last && event.buttons & RIGHT_BUTTON) panBy({ x: last.x - event.x, y: last.y - event.y });
    last = event;
  });
  cover.addEventListener("contextmenu", (event) => {
    event.preventDefault();
  });
  cover.addEventListener("wheel", onWheel, { passive: false });
  window.addEventListener("keydown", onKey, { capture: true, signal });
}
