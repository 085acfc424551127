import { endsOf, lengthOf, nearestOn, shareOf, type Line } from "./lines.ts";
import { indexOf, type Near } from "./near.ts";

/** In pixels, for lines that are square to each other but for rounding. */
const SLACK = 0.01;
/** In a dense tangle every end is near every wall, and the narrowest gaps are enough. */
const MOST_FROM_ONE_END = 16;

/** Whether a wall that ends at `from` runs on toward `to`, so that the gap is narrower somewhere else. */
function narrows(leaving: Near<Line>, gap: Line): boolean {
  return leaving([gap.from], SLACK).some(({ to }) => shareOf(gap, to) * lengthOf(gap) > SLACK);
}

/**
 * Lines that close every gap narrower than `widest`. Each crosses its gap where it is narrowest, which leaves
 * corners and the short steps of a curve as they were drawn.
 */
export function bridges(walls: readonly Line[], widest: number): Line[] {
  const near = indexOf(walls, endsOf);
  const bothWays = walls.flatMap(({ from, to }) => [
    { from, to },
    { from: to, to: from },
  ]);
  const leaving = indexOf(bothWays, ({ from }) => [from]);
  return bothWays.flatMap(({ from }) =>
    near([from], widest)
      .map((wall) => ({ from, to: nearestOn(wall, from) }))
      .filter((gap) => {
        const width = lengthOf(gap);
        if (width === 0 || width >= widest) return false;
        return !narrows(leaving, gap) && !narrows(leaving, { from: gap.to, to: from });
      })
      .sort((a, b) => lengthOf(a) - lengthOf(b))
      .slice(0, MOST_FROM_ONE_END),
  );
}
