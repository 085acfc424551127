// Rectangles, measured in squares.
import { times, type Pair } from "../../art/svg.ts";

export interface Box {
  x: number;
  y: number;
  w: number;
  h: number;
}

/** A side of a box: the way out through it, and the turn of a prop that has its back to it. */
export interface Side {
  dx: number;
  dy: number;
  turn: number;
}

export const NORTH: Side = { dx: 0, dy: -1, turn: 0 };
const EAST: Side = { dx: 1, dy: 0, turn: 90 };
const SOUTH: Side = { dx: 0, dy: 1, turn: 180 };
export const WEST: Side = { dx: -1, dy: 0, turn: 270 };
export const SIDES = [NORTH, EAST, SOUTH, WEST];

/** Boxes nearer than this only touch. */
const HAIR = 0.001;

export function opposite({ turn }: Side): Side {
  return SIDES[(turn / 90 + 2) % 4] ?? NORTH;
}

export function step([x, y]: Pair, { dx, dy }: Side, squares = 1): Pair {
  return [x + dx * squares, y + dy * squares];
}

/** One number for a square or a corner, to keep it in a set. */
export function keyOf(square: Pair): number {
  return (square[1] + 512) * 1024 + square[0] + 512;
}

export function squareAt([x, y]: Pair): Box {
  return { x, y, w: 1, h: 1 };
}

export function boxAt([x, y]: Pair, [w, h]: Pair): Box {
  return { x: x - w / 2, y: y - h / 2, w, h };
}

export function centreOf({ x, y, w, h }: Box): Pair {
  return [x + w / 2, y + h / 2];
}

export function middleOf([x, y]: Pair): Pair {
  return [x + 0.5, y + 0.5];
}

export function distance(a: Pair, b: Pair): number {
  // Unlike Math.hypot, a square root is the same to the last digit in every browser.
  return Math.sqrt((a[0] - b[0]) * (a[0] - b[0]) + (a[1] - b[1]) * (a[1] - b[1]));
}

export function grown({ x, y, w, h }: Box, across: number, down = across): Box {
  return { x: x - across, y: y - down, w: w + 2 * across, h: h + 2 * down };
}

/** The strip just outside one side. */
export function beyond({ x, y, w, h }: Box, { dx, dy }: Side, depth = 1): Box {
  return dx === 0
    ? { x, y: dy < 0 ? y - depth : y + h, w, h: depth }
    : { x: dx < 0 ? x - depth : x + w, y, w: depth, h };
}

/** The strip just inside one side. */
export function within(box: Box, side: Side, depth = 1): Box {
  return beyond(beyond(box, side), opposite(side), depth);
}

export function overlaps(a: Box, b: Box): boolean {
  return a.x + HAIR < b.x + b.w && b.x + HAIR < a.x + a.w && a.y + HAIR < b.y + b.h && b.y + HAIR < a.y + a.h;
}

export function overlapsAny(box: Box, others: readonly Box[]): boolean {
  return others.some((other) => overlaps(box, other));
}

export function holds({ x, y, w, h }: Box, [px, py]: Pair): boolean {
  return px >= x && px < x + w && py >= y && py < y + h;
}

export function encloses(outer: Box, { x, y, w, h }: Box): boolean {
  return holds(outer, [x + HAIR, y + HAIR]) && holds(outer, [x + w - HAIR, y + h - HAIR]);
}

/** The length of wall that two boxes share. */
export function contact(a: Box, b: Box): number {
  const across = Math.min(a.x + a.w, b.x + b.w) - Math.max(a.x, b.x);
  const down = Math.min(a.y + a.h, b.y + b.h) - Math.max(a.y, b.y);
  return across === 0 ? Math.max(0, down) : down === 0 ? Math.max(0, across) : 0;
}

/** The walk between two boxes, along the grid. */
export function gapBetween(a: Box, b: Box): number {
  return Math.max(0, a.x - b.x - b.w, b.x - a.x - a.w) + Math.max(0, a.y - b.y - b.h, b.y - a.y - a.h);
}

export function around(boxes: readonly Box[]): Box {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y, w, h } of boxes) {
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x + w);
    bottom = Math.max(bottom, y + h);
  }
  return { x: left, y: top, w: right - left, h: bottom - top };
}

export function squaresIn({ x, y, w, h }: Box): Pair[] {
  return times(w * h, (index): Pair => [x + (index % w), y + Math.floor(index / w)]);
}

/** How many steps each square is from the nearest origin, over squares that are open. */
export function stepsFrom(origins: readonly Pair[], isOpen: (square: Pair) => boolean): Map<number, number> {
  const steps = new Map(origins.map((origin) => [keyOf(origin), 0]));
  const queue = [...origins];
  for (const square of queue) {
    const count = (steps.get(keyOf(square)) ?? 0) + 1;
    for (const side of SIDES) {
      const next = step(square, side);
      if (steps.has(keyOf(next)) || !isOpen(next)) continue;
      steps.set(keyOf(next), count);
      queue.push(next);
    }
  }
  return steps;
}

/** Splits squares that lie in order along one line wherever there is a gap. */
export function runsOf(squares: readonly Pair[]): Pair[][] {
  const runs: Pair[][] = [];
  for (const square of squares) {
    const last = runs.at(-1)?.at(-1);
    if (!last || distance(last, square) > 1) runs.push([]);
    runs.at(-1)?.push(square);
  }
  return runs;
}
