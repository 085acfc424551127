import { h } from "../apps/dom.ts";
import { follow } from "../apps/frame.ts";
import type { Scene } from "../documents/scene.ts";
import { words } from "../words.ts";

export const board = h("main", { id: "board", "aria-label": words.map });
/** Holds everything that is placed in the scene's own pixels. */
export const stage = h("div", { class: "map-stage" });
export const view = { x: 0, y: 0, scale: 1, fitted: true };

function show(next: Partial<typeof view>): void {
  const { x, y, scale } = Object.assign(view, { fitted: false }, next);
  stage.style.transform = `translate(${x}px, ${y}px) scale(${scale})`;
  stage.style.setProperty("--px", `${1 / scale}px`);
}

export function fit(scene: Scene | undefined): void {
  if (!scene) return;
  const { width, height, sceneWidth, sceneHeight } = scene.dimensions;
  const scale = 0.97 * Math.min(board.clientWidth / sceneWidth, board.clientHeight / sceneHeight) || 1;
  show({
    scale,
    x: (board.clientWidth - width * scale) / 2,
    y: (board.clientHeight - height * scale) / 2,
    fitted: true,
  });
}

export function scenePoint({ clientX, clientY }: MouseEvent): { x: number; y: number } {
  const { left, top } = board.getBoundingClientRect();
  return { x: (clientX - left - view.x) / view.scale, y: (clientY - top - view.y) / view.scale };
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
  const scale = Math.min(3, Math.max(0.05, view.scale * Math.exp(-event.deltaY / 600)));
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
