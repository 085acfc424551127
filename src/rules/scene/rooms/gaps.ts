import { distance } from "../geometry.ts";
import type { Point } from "../types.ts";
import { endsOf, lengthOf, nearestOn, shareOf, type Line } from "./lines.ts";
import { indexOf, type Near } from "./near.ts";

/** In pixels, for lines that are square to each other but for rounding. */
const SLACK = 0.01;
/** In a dense tangle every end is near every wall, and the narrowest gaps are enough. */
const MOST_FROM_ONE_END = 16;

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
      })
      .sort((a, b) => lengthOf(a) - lengthOf(b))
      .slice(0, MOST_FROM_ONE_END),
  );
}
