import { distance } from "../geometry.ts";
import type { Point } from "../types.ts";
import { endsOf, indexOf, lengthOf, nearestOn, shareOf, type Line, type Near } from "./lines.ts";

/** In pixels, for lines that are square to each other but for rounding. */
const SLACK = 0.01;

/** Whether a wall that ends at `from` runs on toward `to`, so that the gap is narrower somewhere else. */
function narrows(near: Near<Line>, gap: Line): boolean {
  const isStart = (end: Point): boolean => distance(end, gap.from) < SLACK;
  return near([gap.from], SLACK)
    .map(endsOf)
    .some((ends) => ends.some(isStart) && ends.some((end) => shareOf(gap, end) * lengthOf(gap) > SLACK));
}

/**
 * Lines that close every gap narrower than `widest`. Each crosses its gap where it is narrowest, which leaves
 * corners and the short steps of a curve as they were drawn.
 */
export function bridges(walls: readonly Line[], widest: number): Line[] {
  const near = indexOf(walls, endsOf);
  return walls.flatMap(endsOf).flatMap((from) =>
    near([from], widest)
      .map((wall) => ({ from, to: nearestOn(wall, from) }))
      .filter((gap) => {
        const width = lengthOf(gap);
        if (width === 0 || width >= widest) return false;
        return !narrows(near, gap) && !narrows(near, { from: gap.to, to: from });
      }),
  );
}
