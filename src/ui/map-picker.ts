// Picking on the map. A sheet of our own lies over the canvas and takes the click, so that no door is opened
// and no token selected by it. All that it asks of Foundry's canvas is in `toScreen` and `toScene`.
import { element } from "../foundry/html.ts";
import type { Point } from "../rules/scene/types.ts";
import { renderTemplate } from "./templates.ts";

export interface Marker extends Point {
  label: string;
  icon: string;
}

/** The index of a marker, a free point, or null if the user gave up. */
export type Picked = number | Point | null;

interface Transform {
  a: number;
  tx: number;
  ty: number;
}

function transform(): Transform {
  return canvas.stage?.worldTransform ?? { a: 1, tx: 0, ty: 0 };
}

function toScreen({ x, y }: Point): Point {
  const { a, tx, ty } = transform();
  return { x: x * a + tx, y: y * a + ty };
}

function toScene({ clientX, clientY }: MouseEvent): Point {
  const { a, tx, ty } = transform();
  return { x: Math.round((clientX - tx) / a), y: Math.round((clientY - ty) / a) };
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
      else if (anywhere && event.target === sheet && event.detail <= 1) resolve(toScene(event));
    });
    sheet.addEventListener("keydown", (event) => {
      if (event.key !== "Escape") return;
      // Foundry would close every window.
      event.stopPropagation();
      resolve(null);
    });
  });
  sheet.remove();
  return picked;
}
