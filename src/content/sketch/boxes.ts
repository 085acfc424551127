// What a drag does to a box. Everything here is in squares, and `most` is how many the picture has.
import type { Box, Point } from "../../rules/scene/types.ts";
import { clamp, type Size } from "./grid.ts";

/** On each axis: -1 for a box's near side, 1 for its far side and 0 for neither. With no side, the whole box is held. */
export type Grip = Point;

/** A drag takes a square once it is this far in, so it may run from corner to corner or from middle to middle. */
const BITE = 0.35;

const LENGTHS = { x: "width", y: "height" } as const;

function byAxis(span: (axis: keyof Point, length: keyof Size) => [start: number, end: number]): Box {
  const [[x, right], [y, bottom]] = [span("x", LENGTHS.x), span("y", LENGTHS.y)];
  return { x, y, width: right - x, height: bottom - y };
}

export function isSameBox(a: Box, b: Box): boolean {
  return a.x === b.x && a.y === b.y && a.width === b.width && a.height === b.height;
}

export function boxBetween(a: Point, b: Point, most: Size): Box {
  return byAxis((axis, length) => {
    const start = clamp(Math.floor(Math.min(a[axis], b[axis]) + BITE), 0, most[length] - 1);
    return [start, clamp(Math.ceil(Math.max(a[axis], b[axis]) - BITE), start + 1, most[length])];
  });
}

/** What a press takes hold of, if it is within `reach` of the box. A small box keeps a middle to be moved by. */
export function gripOn(box: Box, point: Point, reach: number): Grip | undefined {
  const [x, y] = (["x", "y"] as const).map((axis) => {
    const length = box[LENGTHS[axis]];
    const [depth, rim] = [point[axis] - box[axis], Math.min(reach, length / 4)];
    if (depth < -reach || depth > length + reach) return undefined;
    return depth < rim ? -1 : Number(depth > length - rim);
  });
  return x === undefined || y === undefined ? undefined : { x, y };
}

/** It stays on the picture, and at least a square wide. */
export function pulled(box: Box, grip: Grip, by: Point, most: Size): Box {
  return byAxis((axis, length) => {
    const [start, end, step] = [box[axis], box[axis] + box[length], Math.round(by[axis])];
    if (grip[axis] < 0) return [clamp(start + step, 0, end - 1), end];
    if (grip[axis] > 0) return [start, clamp(end + step, start + 1, most[length])];
    const slid = grip.x === 0 && grip.y === 0 ? clamp(step, -start, most[length] - end) : 0;
    return [start + slid, end + slid];
  });
}
