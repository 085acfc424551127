// Points and straight lines.
import { distance } from "../geometry.ts";
import type { Box, Point } from "../types.ts";

export interface Line {
  from: Point;
  to: Point;
}

export function boxAround(points: readonly Point[]): Box {
  let left = Infinity;
  let top = Infinity;
  let right = -Infinity;
  let bottom = -Infinity;
  for (const { x, y } of points) {
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x);
    bottom = Math.max(bottom, y);
  }
  return { x: left, y: top, width: right - left, height: bottom - top };
}

/** The first of the items that score least. */
export function least<Item>(items: readonly Item[], score: (item: Item) => number): Item | undefined {
  let best: Item | undefined;
  let lowest = Infinity;
  for (const item of items) {
    const scored = score(item);
    if (scored < lowest) [best, lowest] = [item, scored];
  }
  return best;
}

export function inReadingOrder(a: Point, b: Point): number {
  return a.y - b.y || a.x - b.x;
}

export function endsOf({ from, to }: Line): Point[] {
  return [from, to];
}

export function lengthOf({ from, to }: Line): number {
  return distance(from, to);
}

export function lengthOfAll(lines: readonly Line[]): number {
  return lines.reduce((sum, line) => sum + lengthOf(line), 0);
}

export function along({ from, to }: Line, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/** Steps at a right angle to a line. A positive `reach` goes into the shape whose ring the line is part of. */
export function aside(line: Line, { x, y }: Point, reach: number): Point {
  const share = reach / lengthOf(line);
  return { x: x - (line.to.y - line.from.y) * share, y: y + (line.to.x - line.from.x) * share };
}

/** Twice the area of the triangle. Its sign tells the side of the line on which the point lies. */
export function cross({ from, to }: Line, { x, y }: Point): number {
  return (to.x - from.x) * (y - from.y) - (to.y - from.y) * (x - from.x);
}

/** How far along a line a point lies, from 0 at its start to 1 at its end. */
export function shareOf({ from, to }: Line, { x, y }: Point): number {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  return ((x - from.x) * dx + (y - from.y) * dy) / (dx * dx + dy * dy || 1);
}

export function nearestOn(line: Line, point: Point): Point {
  return along(line, Math.min(1, Math.max(0, shareOf(line, point))));
}

export function distanceTo(line: Line, point: Point): number {
  return distance(point, nearestOn(line, point));
}

export function clearanceOf(lines: readonly Line[], point: Point): number {
  return lines.reduce((nearest, line) => Math.min(nearest, distanceTo(line, point)), Infinity);
}

/** The share of `line` at which it crosses or touches `other`. Parallel lines never cross. */
export function crossing(line: Line, other: Line): number | undefined {
  const before = cross(other, line.from);
  const after = cross(other, line.to);
  if (before === after || before * after > 0) return undefined;
  return cross(line, other.from) * cross(line, other.to) > 0 ? undefined : before / (before - after);
}
