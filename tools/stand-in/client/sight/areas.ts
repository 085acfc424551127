/** Where a light falls, or an eye reaches, past the walls. */
import { breakIntersections, computeViewport, inPolygon, type Polygon } from "visibility-polygon";

export interface Point {
  x: number;
  y: number;
}

export interface Barrier {
  c: [number, number, number, number];
  /** A ray passes the first limited wall that it meets, and stops at the second. */
  limited: boolean;
}

export interface Area extends Point {
  radius: number;
  angle: number;
  /** Degrees clockwise from south. */
  rotation: number;
  /** The radius within which the angle does not apply: a token's own body. */
  body: number;
  /** What the walls leave of a square around the circle. */
  outline: Polygon;
}

/** The library fails for an origin in line with a wall, and walls end on whole pixels. */
const NUDGE = { x: 0.031, y: 0.017 };

export function barriersNear({ x, y }: Point, radius: number, barriers: Barrier[]): Barrier[] {
  const overlaps = (a: number, b: number, middle: number): boolean =>
    Math.min(a, b) <= middle + radius && Math.max(a, b) >= middle - radius;
  return barriers.filter(({ c }) => overlaps(c[0], c[2], x) && overlaps(c[1], c[3], y));
}

export function outlineFrom(origin: Point, radius: number, barriers: Barrier[]): Polygon {
  const [x, y] = [origin.x + NUDGE.x, origin.y + NUDGE.y];
  const past = (walls: Barrier[]): Polygon => {
    const segments = walls
      .filter(({ c }) => c[0] !== c[2] || c[1] !== c[3])
      .map(({ c }): Polygon => [
        [c[0], c[1]],
        [c[2], c[3]],
      ]);
    const reach = radius + 1;
    return computeViewport(
      [x, y],
      breakIntersections(segments),
      [x - reach, y - reach],
      [x + reach, y + reach],
    );
  };

  // A limited wall is judged whole, by the spot just in front of its middle.
  const beforeFirst = past(barriers.filter(({ limited }) => limited));
  const isSecond = ({ c }: Barrier): boolean => {
    const inFront = (a: number, b: number, from: number): number => from + ((a + b) / 2 - from) * 0.999;
    return !inPolygon([inFront(c[0], c[2], x), inFront(c[1], c[3], y)], beforeFirst);
  };
  return past(barriers.filter((barrier) => !barrier.limited || isSecond(barrier)));
}

/** The rotation of something that faces along this step. */
export function rotationToward(dx: number, dy: number): number {
  return ((Math.atan2(dy, dx) * 180) / Math.PI + 270) % 360;
}

export function contains(area: Area, { x, y }: Point): boolean {
  const [dx, dy] = [x - area.x, y - area.y];
  const distance = Math.hypot(dx, dy);
  if (distance > area.radius) return false;
  const turn = Math.abs(rotationToward(dx, dy) - area.rotation) % 360;
  const faced = distance <= area.body || Math.min(turn, 360 - turn) <= area.angle / 2;
  return faced && inPolygon([x, y], area.outline);
}
