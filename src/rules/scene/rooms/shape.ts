// Shapes as rings of points, filled even-odd.
import { centreOf, distance } from "../geometry.ts";
import type { Point } from "../types.ts";
import {
  along,
  aside,
  boxAround,
  clearanceOf,
  cross,
  crossing,
  distanceTo,
  endsOf,
  inReadingOrder,
  least,
  lengthOf,
  lengthOfAll,
  type Line,
} from "./lines.ts";
import { indexOf } from "./near.ts";

export type Ring = Point[];

/** In pixels. A corner that is this nearly straight was only where another wall met this one. */
const STRAIGHT = 0.2;
const SAMPLES = 24;

export function linesOf(ring: Ring): Line[] {
  return ring.map((from, index) => ({ from, to: ring[(index + 1) % ring.length] ?? from }));
}

/** Negative for a hole. */
export function areaOf(ring: Ring): number {
  const from = ring[0];
  return from
    ? ring.reduce((sum, to, index) => sum + cross({ from, to }, ring[index + 1] ?? from), 0) / 2
    : 0;
}

export function encloses(rings: readonly Ring[], { x, y }: Point): boolean {
  let inside = false;
  for (const ring of rings) {
    let from = ring.at(-1);
    for (const to of ring) {
      if (from && from.y > y !== to.y > y && x < from.x + ((to.x - from.x) * (y - from.y)) / (to.y - from.y))
        inside = !inside;
      from = to;
    }
  }
  return inside;
}

/** Returns a function that finds the shape in which a point lies. */
export function locatorOf<Shape extends { rings: Ring[] }>(
  shapes: readonly Shape[],
): (point: Point) => Shape | undefined {
  const near = indexOf(shapes, ({ rings }) => ([] as Ring).concat(...rings));
  return (point) => near([point]).find(({ rings }) => encloses(rings, point));
}

/** Returns a function that finds the sides of shapes that are nearest to a point: several, where they share a wall. */
export function nearestSidesOf<Shape extends { rings: Ring[] }>(
  shapes: readonly Shape[],
  firstReach: number,
): (point: Point) => (Line & { shape: Shape })[] {
  const sides = shapes.flatMap((shape) =>
    shape.rings.flatMap(linesOf).map(({ from, to }) => ({ from, to, shape })),
  );
  const near = indexOf(sides, endsOf);
  return (point) => {
    for (let reach = firstReach; ; reach *= 2) {
      const found = near([point], reach + STRAIGHT);
      const clearance = clearanceOf(found, point);
      if (clearance <= reach || found.length === sides.length)
        return found.filter((side) => distanceTo(side, point) <= clearance + STRAIGHT);
    }
  };
}

function straightened(ring: Ring): Ring {
  const first = ring.indexOf(ring.reduce((a, b) => (inReadingOrder(b, a) < 0 ? b : a)));
  const kept: Ring = [];
  for (const { from: corner, to } of linesOf([...ring.slice(first), ...ring.slice(0, first)])) {
    const from = kept.at(-1);
    if (!from || distanceTo({ from, to }, corner) > STRAIGHT) kept.push({ x: corner.x, y: corner.y });
  }
  return kept;
}

/** The same rings for the same shape, in whatever order and however many pieces its walls were drawn. */
export function tidied(rings: readonly Ring[]): Ring[] {
  return rings.map(straightened).sort(([a], [b]) => (a && b ? inReadingOrder(a, b) : 0));
}

/** The middles of lines drawn straight across the shape, from evenly spaced points on its edge. */
function middlesOf(lines: readonly Line[], span: number): Point[] {
  const step = lengthOfAll(lines) / SAMPLES;
  const middles: Point[] = [];
  let next = step / 2;
  for (const line of lines) {
    const length = lengthOf(line);
    for (; next < length; next += step) {
      const start = along(line, next / length);
      const across = { from: aside(line, start, STRAIGHT), to: aside(line, start, span) };
      middles.push(
        along(across, lines.reduce((first, other) => Math.min(first, crossing(across, other) ?? 1), 1) / 2),
      );
    }
    next -= length;
  }
  return middles;
}

/** A point far from the shape's edge, and how far. It tries a fixed number, so a huge shape costs no more than its size. */
export function heartOf(rings: readonly Ring[]): Point & { clearance: number } {
  const lines = rings.flatMap(linesOf);
  const box = boxAround(rings.flat());
  const centre = centreOf(box);
  const tried = [centre, ...middlesOf(lines, box.width + box.height)]
    .filter((point) => encloses(rings, point))
    .map(({ x, y }) => ({ x, y, clearance: clearanceOf(lines, { x, y }) }));
  // Along a corridor all are equally clear, and the most central is best.
  return (
    least(tried, (point) => distance(point, centre) / 100 - point.clearance) ?? { ...centre, clearance: 0 }
  );
}
