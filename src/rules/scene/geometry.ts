import type { Box, Point, SceneState, TokenState, WallState } from "./types.ts";

const NEIGHBOURS = [-1, 0, 1].flatMap((y) => [-1, 0, 1].map((x) => ({ x, y }))).filter(({ x, y }) => x || y);
const MOST_SQUARES_TRIED = 50;

export function centreOf({ x, y, width, height }: Box): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

export function middleOf({ from, to }: WallState): Point {
  return { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
}

export function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

export function contains(box: Box, { x, y }: Point): boolean {
  return x >= box.x && y >= box.y && x < box.x + box.width && y < box.y + box.height;
}

function side(a: Point, b: Point, { x, y }: Point): number {
  return Math.sign((b.x - a.x) * (y - a.y) - (b.y - a.y) * (x - a.x));
}

/** Touching counts, so that nothing slips diagonally past the end of a wall. */
function meets(a: Point, b: Point, { from, to }: WallState): boolean {
  const apart = (axis: keyof Point): boolean =>
    Math.max(a[axis], b[axis]) < Math.min(from[axis], to[axis]) ||
    Math.min(a[axis], b[axis]) > Math.max(from[axis], to[axis]);
  if (apart("x") || apart("y")) return false;
  return side(a, b, from) * side(a, b, to) <= 0 && side(from, to, a) * side(from, to, b) <= 0;
}

export function isBlocked(scene: SceneState, a: Point, b: Point): boolean {
  return scene.walls.some((wall) => wall.door !== "open" && meets(a, b, wall));
}

function snapped({ squares, gridSize }: SceneState, point: Point): Point {
  const middle = (pixel: number): number => (Math.floor(pixel / gridSize) + 0.5) * gridSize;
  return squares ? { x: middle(point.x), y: middle(point.y) } : point;
}

function stepsFrom(scene: SceneState, from: Point, reach: number): Point[] {
  return NEIGHBOURS.map(({ x, y }) => ({ x: from.x + x * reach, y: from.y + y * reach })).filter(
    (to) => contains(scene.bounds, to) && !isBlocked(scene, from, to),
  );
}

function isFree(spot: Point, others: readonly Box[]): boolean {
  return !others.some((box) => contains(box, spot));
}

type Filter = (spot: Point) => boolean;

/** The free spot nearest to `point` that can be walked to from it. */
export function spotNear(
  scene: SceneState,
  point: Point,
  others: readonly Box[],
  suits: Filter = () => true,
): Point | undefined {
  const centre = snapped(scene, point);
  // A wall may run between the point and the middle of its square.
  const spots = [isBlocked(scene, point, centre) && !isBlocked(scene, point, point) ? point : centre];
  for (const spot of spots) {
    if (isFree(spot, others) && suits(spot)) return spot;
    if (spots.length > MOST_SQUARES_TRIED) continue;
    const unseen = stepsFrom(scene, spot, scene.gridSize).filter((to) =>
      spots.every((seen) => distance(seen, to) > 1),
    );
    spots.push(...unseen.sort((a, b) => distance(a, point) - distance(b, point)));
  }
  return undefined;
}

/**
 * Where a newcomer stands: near `point` and, if there is space, in its room and a square clear of the others, for
 * their names.
 */
export function arrivalSpot(
  scene: SceneState,
  point: Point,
  tokens: readonly Box[] = scene.tokens,
  inRoom?: Filter,
): Point | undefined {
  const gap = scene.gridSize;
  const spaced = tokens.map(({ x, y, width, height }) => ({
    x: x - gap,
    y: y - gap,
    width: width + 2 * gap,
    height: height + 2 * gap,
  }));
  return (
    spotNear(scene, point, spaced, inRoom) ??
    spotNear(scene, point, tokens, inRoom) ??
    spotNear(scene, point, tokens)
  );
}

/** The free spot beside a token that is most nearly at its back, with no wall between. */
export function spotBehind(scene: SceneState, token: TokenState, others: readonly Box[]): Point | undefined {
  const centre = centreOf(token);
  const reach = (token.width + scene.gridSize) / 2;
  const angle = (token.rotation * Math.PI) / 180;
  const back = { x: centre.x + Math.sin(angle) * reach, y: centre.y - Math.cos(angle) * reach };
  return stepsFrom(scene, centre, reach)
    .filter((spot) => isFree(spot, others))
    .sort((a, b) => distance(a, back) - distance(b, back))[0];
}

/** The corner at which a token of this size is centred on `spot`. */
export function cornerAt(spot: Point, { width, height }: Pick<Box, "width" | "height">): Point {
  return { x: Math.round(spot.x - width / 2), y: Math.round(spot.y - height / 2) };
}
