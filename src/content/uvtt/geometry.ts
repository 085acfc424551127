import type { Point } from "../../rules/scene/types.ts";

export type Segment = [Point, Point];

export interface Portal {
  bounds: Segment;
  closed: boolean;
}

/** In squares. Exporters write single-precision numbers, so a wall on the edge may be a hair outside it. */
const TOLERANCE = 0.001;
const THICKEST_DOOR = 0.75;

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

/** The line down the middle of four portals that form a thin box. */
function middleOf(sides: Portal[]): Segment | null {
  const corners = sides.flatMap(({ bounds }) => bounds);
  const isJoined = (corner: Point): boolean =>
    corners.filter((other) => lengthOf([corner, other]) < TOLERANCE).length === 2;
  if (sides.length < 4 || !corners.every(isJoined)) return null;
  const [first, second] = sides.map(({ bounds }) => bounds).sort((a, b) => lengthOf(a) - lengthOf(b));
  return first && second && lengthOf(second) < THICKEST_DOOR ? [along(first, 0.5), along(second, 0.5)] : null;
}

/** Arkenforge outlines a door with four portals, which in Foundry would be four doors to open. */
export function joinOutlinedDoors(portals: Portal[]): Portal[] {
  const joined: Portal[] = [];
  let next = 0;
  for (const [index, portal] of portals.entries()) {
    if (index < next) continue;
    const middle = middleOf(portals.slice(index, index + 4));
    joined.push({ ...portal, bounds: middle ?? portal.bounds });
    if (middle) next = index + 4;
  }
  return joined;
}
