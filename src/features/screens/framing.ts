// Where a camera stands to have everyone in the picture.
import type { Point } from "../../rules/scene/types.ts";

export interface Shot extends Point {
  scale: number;
}

/** In squares: the room left around the cast, and the least of the map that is shown from top to bottom. */
const MARGIN = 3;
const CLOSEST = 12;

/** `covered` is the height of what lies over the foot of the screen. The shot is of the screen's middle. */
export function frame(
  spots: readonly Point[],
  square: number,
  screen: { width: number; height: number; covered: number },
): Shot | undefined {
  if (spots.length === 0) return undefined;
  const span = (values: number[]): { middle: number; length: number } => {
    const [low, high] = [Math.min(...values), Math.max(...values)];
    return { middle: (low + high) / 2, length: high - low + 2 * MARGIN * square };
  };
  const [across, down] = [span(spots.map(({ x }) => x)), span(spots.map(({ y }) => y))];
  const height = Math.max(screen.height - screen.covered, 1);
  const scale = Math.min(screen.width / across.length, height / Math.max(down.length, CLOSEST * square));
  return { x: across.middle, y: down.middle + screen.covered / 2 / scale, scale };
}
