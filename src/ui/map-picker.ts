// Picking on the map. A sheet of our own lies over the canvas and takes the click, so that no door is opened
// and no token selected by it.
import { lookAt, toScene, toScreen } from "../foundry/camera.ts";
import { element } from "../foundry/html.ts";
import type { Point } from "../rules/scene/types.ts";
import { steerThrough } from "./map-steering.ts";
import { renderTemplate } from "./templates.ts";

export interface Marker extends Point {
  label: string;
  icon: string;
}

/** The index of a marker, a free point, or null if the user gave up. */
export type Picked = number | Point | null;

function isInView(marker: Marker): boolean {
  const { x, y } = toScreen(marker);
  return x > 0 && y > 0 && x < innerWidth && y < innerHeight;
}

function reveal(marker: Marker | undefined): void {
  if (marker && !isInView(marker)) lookAt(marker);
}

function pointAt(click: MouseEvent): Point {
  const { x, y } = toScene(click);
  return { x: Math.round(x), y: Math.round(y) };
}

export function canPick(): boolean {
  return canvas.ready;
}

export async function pickOnMap(markers: Marker[], anywhere: boolean): Promise<Picked> {
  const sheet = element("div", { className: "sth-picker" });
  sheet.innerHTML = await renderTemplate("prompt/picker", { markers, anywhere });
  const buttons = [...sheet.querySelectorAll<HTMLElement>(".sth-marker")];
  document.body.append(sheet);
  sheet.querySelector("button")?.focus();

  const picking = new AbortController();
  const { signal } = picking;
  steerThrough(sheet, signal);
  if (!markers.some(isInView)) reveal(markers[0]);
  sheet.addEventListener("focusin", ({ target }) => {
    reveal(markers[buttons.indexOf(target as HTMLElement)]);
  });

  // Every frame, because the map can be panned by keys, or by the GM, at any moment.
  const follow = (): void => {
    for (const [index, marker] of markers.entries()) {
      const { x, y } = toScreen(marker);
      Object.assign(buttons[index]?.style ?? {}, { left: `${x}px`, top: `${y}px` });
    }
    if (sheet.isConnected) requestAnimationFrame(follow);
  };
  follow();

  const picked = await new Promise<Picked>((resolve) => {
    sheet.addEventListener("click", (event) => {
      const button = (event.target as HTMLElement).closest("button");
      if (button) resolve(buttons.includes(button) ? buttons.indexOf(button) : null);
      else if (anywhere && event.target === sheet && event.detail <= 1) resolve(pointAt(event));
    });
    const onKey = (event: KeyboardEvent): void => {
      if (event.key !== "Escape") return;
      // Foundry would close every window.
      event.stopPropagation();
      resolve(null);
    };
    // On the window, because a click that misses takes the focus out of the sheet.
    window.addEventListener("keydown", onKey, { capture: true, signal });
  });
  picking.abort();
  sheet.remove();
  return picked;
}
