/** Foundry walks an updated token to its new place, and stops it at a wall unless told to ignore walls. */
import { type Data, getProperty } from "../../shared/objects.ts";
import type { Classes } from "../core/classes.ts";
import { DOOR_STATES } from "../core/constants.ts";
import { isV14 } from "../core/session.ts";

type Scene = Classes["Scene"];
type TokenDocument = Classes["TokenDocument"];

type Segment = [number, number, number, number];

function straddles([ax, ay, bx, by]: Segment, [cx, cy, dx, dy]: Segment): boolean {
  const side = (x: number, y: number): number => (bx - ax) * (y - ay) - (by - ay) * (x - ax);
  return side(cx, cy) * side(dx, dy) < 0;
}

export function ignoringWalls({ key }: TokenDocument): Data {
  const constrainOptions = { ignoreWalls: true };
  return isV14() ? { constrainOptions } : { movement: { [key]: { constrainOptions } } };
}

export function hitsWall(token: TokenDocument, changes: Data, options: Data): boolean {
  const path = `${isV14() ? "" : `movement.${token.key}.`}constrainOptions.ignoreWalls`;
  if (getProperty(options, path)) return false;
  const scene = token.parent as Scene;
  const half = (token.width * scene.grid.size) / 2;
  const walk = [token.x, token.y, changes.x ?? token.x, changes.y ?? token.y].map(
    (pixel) => Number(pixel) + half,
  ) as Segment;
  return scene.walls.some(
    ({ c, ds, _source }) =>
      _source.move !== 0 && ds !== DOOR_STATES.OPEN && straddles(c, walk) && straddles(walk, c),
  );
}
