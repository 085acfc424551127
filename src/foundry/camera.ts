// Which part of the map is on screen. This is all that the system asks of Foundry's canvas.
import type { Point } from "../rules/scene/types.ts";
import { requestRedraw } from "./redraw.ts";
import { delay, inBackground } from "./system.ts";

const LOADING_POLL_MS = 200;
const GLIDE_MS = 900;

let isCovered = false;
let visited: string | undefined;

/** With Foundry's canvas turned off, `canvas` has no stage and no layers, and no token has an object. */
export function hasCanvas(): boolean {
  return !game.settings.get("core", "noCanvas");
}

/** For a layout that fills the screen. */
export function coverMap(covered: boolean): void {
  isCovered = covered;
}

/** Whether this user has no map to look at or point at, whatever scene is active. */
export function isMapHidden(): boolean {
  return isCovered || !hasCanvas();
}

export function canPointAtMap(): boolean {
  return canvas.ready && !isCovered;
}

/** The id of the scene that this user was last taken to, whether or not it was drawn. */
export function lastVisited(): string | undefined {
  return visited;
}

export function transform(): { a: number; tx: number; ty: number } {
  return canvas.stage?.worldTransform ?? { a: 1, tx: 0, ty: 0 };
}

export function toScreen({ x, y }: Point): Point {
  const { a, tx, ty } = transform();
  return { x: x * a + tx, y: y * a + ty };
}

export function toScene({ x, y }: Point): Point {
  const { a, tx, ty } = transform();
  return { x: (x - tx) / a, y: (y - ty) / a };
}

export function lookAt({ x, y }: Point): void {
  canvas.pan({ x, y });
}

/** Shows a spot on any scene, above the middle of the screen so as to clear the dock. */
export async function visit(id: string, { x, y }: Point): Promise<void> {
  visited = id;
  if (isMapHidden()) requestRedraw();
  if (!hasCanvas()) return;
  // Foundry will not change scene while it is drawing one.
  while (canvas.loading) await delay(LOADING_POLL_MS);
  const scene = game.scenes.get(id);
  if (scene && (!scene.isView || !canvas.ready)) await scene.view();
  if (scene?.isView && canvas.ready) lookAt({ x, y: y + innerHeight / 7 / transform().a });
}

/** Foundry does not always work out again whose tokens give sight when ownership changes. */
export function refreshSight(): void {
  if (!canvas.ready) return;
  for (const token of canvas.tokens?.placeables ?? []) token.initializeSources();
}

/** With no token in hand, a player sees through all that they observe. */
export function releaseTokens(): void {
  if (canvas.ready) canvas.tokens?.releaseAll();
}

/** Moves the view by a distance on the screen. */
export function panBy({ x, y }: Point): void {
  lookAt(toScene({ x: innerWidth / 2 + x, y: innerHeight / 2 + y }));
}

export function zoomBy(factor: number): void {
  canvas.pan({ scale: transform().a * factor });
}

export function shoot(shot: Point & { scale: number }, glides: boolean): void {
  if (glides) inBackground(canvas.animatePan({ ...shot, duration: GLIDE_MS }));
  else canvas.pan(shot);
}
