import { h } from "../apps/dom.ts";
import { follow } from "../apps/frame.ts";
import type { Scene } from "../documents/scene.ts";
import { words } from "../words.ts";

export const board = h("main", { id: "board", "aria-label": words.map });
/** Holds everything that is placed in the scene's own pixels. */
export const stage = h("div", { class: "map-stage" });
export const view = { x: 0, y: 0, scale: 1 };

const ZOOMED_IN = 1.4;
const PAN_DURATION = 250;

/** Counts animated pans, so that each ends the one before. */
let pans = 0;

function show(next: Partial<typeof view>): void {
  const { x, y, scale } = Object.assign(view, next);
  stage.style.transform = `translate(${x}px, ${y}px) scale(${scale})`;
  stage.style.setProperty("--px", `${1 / scale}px`);
}

function allowed(scale: number): number {
  return Math.min(3, Math.max(0.05, scale));
}

/** `canvas.pan`: brings a point of the scene to the middle of the window. What is left out stays as it is. */
export function panTo({ x, y, scale: wanted = view.scale }: Partial<typeof view> = {}): void {
  const [clientX, clientY, scale] = [innerWidth / 2, innerHeight / 2, allowed(wanted)];
  const middle = scenePoint({ clientX, clientY });
  show({ scale, x: clientX - (x ?? middle.x) * scale, y: clientY - (y ?? middle.y) * scale });
}

/** `canvas.animatePan`: the view is not there until the promise resolves. */
export async function animatePan({
  duration = PAN_DURATION,
  ...wanted
}: Partial<typeof view> & { duration?: number }): Promise<boolean> {
  const turn = ++pans;
  // One late step, because every frame of a moving map is dear without a graphics card.
  await new Promise((resolve) => setTimeout(resolve, duration));
  if (turn === pans) panTo(wanted);
  return turn === pans;
}

export function panBy(dx: number, dy: number): void {
  show({ x: view.x - dx, y: view.y - dy });
}

/** Shows the whole scene in what the sidebar leaves of the window. */
export function fit({ dimensions: { width, height, sceneWidth, sceneHeight } }: Scene): void {
  const room = document.getElementById("sidebar")?.getBoundingClientRect().left ?? innerWidth;
  const scale = 0.92 * Math.min(room / sceneWidth, innerHeight / sceneHeight) || 1;
  show({ scale, x: (room - width * scale) / 2, y: (innerHeight - height * scale) / 2 });
}

/** A user of Foundry seldom sees the whole map, so a scene opens with its edges out of sight. */
export function zoomIn({ dimensions: { width, height, sceneWidth, sceneHeight } }: Scene): void {
  const scale = ZOOMED_IN * Math.min(innerWidth / sceneWidth, innerHeight / sceneHeight);
  panTo({ x: width / 2, y: height / 2, scale });
}

export function scenePoint({ clientX, clientY }: Pick<MouseEvent, "clientX" | "clientY">): {
  x: number;
  y: number;
} {
  return { x: (clientX - view.x) / view.scale, y: (clientY - view.y) / view.scale };
}

export function pan(event: PointerEvent): void {
  const { x, y } = view;
  follow(event, (dx, dy) => {
    show({ x: x + dx, y: y + dy });
  });
}

export function zoom(event: WheelEvent): void {
  event.preventDefault();
  const point = scenePoint(event);
  const scale = allowed(view.scale * Math.exp(-event.deltaY / 600));
  show({ scale, x: view.x + point.x * (view.scale - scale), y: view.y + point.y * (view.scale - scale) });
}

/** The grid square nearest to a corner, inside the scene. */
export function snap(scene: Scene, x: number, y: number): { x: number; y: number } {
  const { width, height, size } = scene.dimensions;
  const step = scene.grid.type === 0 ? 1 : size;
  const nearest = (value: number, limit: number): number =>
    Math.max(0, Math.min(Math.round(value / step) * step, limit - size));
  return { x: nearest(x, width), y: nearest(y, height) };
}
