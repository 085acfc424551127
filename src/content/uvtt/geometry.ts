import type { Point } from "../../rules/scene/types.ts";

export type Segment = [Point, Point];

export interface Portal {
  bounds: Segment;
  closed: boolean;
}

/** In squares. Exporters write single-precision numbers, so a wall on the edge may be a hair outside it. */
const TOLERANCE = 0.001;
const THICKEST_DOOR = 0.75;
const OUTLINE_SIDES = 4;

export function segmentsOf(lines: Point[][]): Segment[] {
  return lines.flatMap((line) => line.slice(1).map((to, index): Segment => [line[index] ?? to, to]));
}

export function isInside({ x, y }: Point, size: Point): boolean {
  return x >= -TOLERANCE && y >= -TOLERANCE && x <= size.x + TOLERANCE && y <= size.y + TOLERANCE;
}

function along([from, to]: Segment, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

function lengthOf([from, to]: Segment): number {
  return Math.hypot(to.x - from.x, to.y - from.y);
}

/** The part between (0, 0) and `size`, if it is more than a touch (Liang–Barsky). */
export function clip(segment: Segment, size: Point): Segment | null {
  const [from, to] = segment;
  if (isInside(from, size) && isInside(to, size)) return segment;
  let [enter, leave] = [0, 1];
  for (const axis of ["x", "y"] as const) {
    const step = to[axis] - from[axis];
    if (Math.abs(step) < TOLERANCE) {
      if (from[axis] < -TOLERANCE || from[axis] > size[axis] + TOLERANCE) return null;
      continue;
    }
    const crossings = [-from[axis] / step, (size[axis] - from[axis]) / step];
    enter = Math.max(enter, Math.min(...crossings));
    leave = Math.min(leave, Math.max(...crossings));
  }
  return (leave - enter) * lengthOf(segment) > TOLERANCE
    ? [along(segment, enter), along(segment, leave)]
    : null;
}

function isSamePoint(one: Point, other: Point): boolean {
  return lengthOf([one, other]) < TOLERANCE;
}

/** The sides as a ring. Where they stop short of their start, the gap is a side too. */
function ringOf(sides: Segment[]): Segment[] | null {
  const corners = sides.flat();
  const loose = corners.filter(
    (corner) => corners.filter((other) => isSamePoint(corner, other)).length !== 2,
  );
  const [start, end] = loose;
  if (!start || !end) return sides;
  const isOneLine = loose.length === 2 && !sides.some((side) => side.includes(start) && side.includes(end));
  return isOneLine ? [...sides, [start, end]] : null;
}

/** The line from end to end of a thin outline. */
function middleOf(sides: Segment[]): Segment | null {
  const ring = sides.length === OUTLINE_SIDES ? ringOf(sides) : null;
  if (!ring) return null;
  const [from, to] = ring.reduce((longest, side) => (lengthOf(side) > lengthOf(longest) ? side : longest));
  const angle = Math.atan2(to.y - from.y, to.x - from.x);
  const lengthways = ({ x, y }: Point): number => x * Math.cos(angle) + y * Math.sin(angle);
  const across = ring.flat().map(({ x, y }) => y * Math.cos(angle) - x * Math.sin(angle));
  const thickness = Math.max(...across) - Math.min(...across);
  // Doors in a row have no thickness.
  if (thickness < TOLERANCE || thickness >= THICKEST_DOOR) return null;
  const middles = ring.map((side) => along(side, 0.5)).sort((a, b) => lengthways(b) - lengthways(a));
  return [middles[0] ?? to, middles.at(-1) ?? from];
}

/** Arkenforge outlines a door with four portals, which in Foundry would be four doors to open. */
export function joinOutlinedDoors(portals: Portal[]): Portal[] {
  const joined: Portal[] = [];
  let next = 0;
  for (const [index, portal] of portals.entries()) {
    if (index < next) continue;
    const middle = middleOf(portals.slice(index, index + OUTLINE_SIDES).map(({ bounds }) => bounds));
    joined.push({ ...portal, bounds: middle ?? portal.bounds });
    if (middle) next = index + OUTLINE_SIDES;
  }
  return joined;
}
