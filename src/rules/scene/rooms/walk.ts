// Which pin is nearest on foot to each part of a space.
import FlatQueue from "flatqueue";
import { centreOf, distance } from "../geometry.ts";
import type { Point } from "../types.ts";
import { facesOf, type Face } from "./faces.ts";
import { boxAround, crossing, endsOf, indexOf, type Line } from "./lines.ts";
import { linesOf, locatorOf, type Ring } from "./shape.ts";
import type { Pin } from "./types.ts";

/** A point on the way from a pin. */
export interface Stop extends Point {
  pin: Pin;
  walked: number;
}

export interface Walk {
  /** The width of a cell. */
  step: number;
  /** The way to the middle of each cell. */
  cells: Map<Face, Stop>;
  isClear: (line: Line) => boolean;
}

/** In squares. */
const FINEST_CELL = 0.5;
const MOST_CELLS = 8000;
/** In pixels. It settles a tie for the earlier pin, whichever way the cells were visited. */
const HEAD_START = 1e-6;

/** Lines across one axis: at every step, and between pins that would otherwise share a cell. */
function rulings(
  axis: keyof Point,
  start: number,
  length: number,
  step: number,
  pins: readonly Pin[],
): number[] {
  const even = Array.from({ length: Math.ceil(length / step) }, (_, index) => start + index * step);
  const sorted = pins.toSorted((a, b) => a[axis] - b[axis]);
  const between = linesOf(sorted)
    .filter(({ from, to }) => from[axis] < to[axis] && distance(from, to) < 2 * step)
    .map(({ from, to }) => (from[axis] + to[axis]) / 2);
  return [...even, ...between.slice(0, Math.sqrt(MOST_CELLS))];
}

/** Cuts a space into cells, and spreads from the pins at any angle, turning only to get round a wall. */
export function walkFrom(pins: readonly Pin[], rings: readonly Ring[], square: number): Walk {
  const walls = rings.flatMap(linesOf);
  const { x, y, width, height } = boxAround(rings.flat());
  let step = FINEST_CELL * square;
  while ((width / step + 1) * (height / step + 1) > MOST_CELLS) step *= 2;
  const cellAt = locatorOf(
    facesOf([
      ...walls.map(({ from, to }) => ({ from, to, isWall: true })),
      ...rulings("x", x, width, step, pins).map((x) => ({
        from: { x, y },
        to: { x, y: y + height },
        isWall: false,
      })),
      ...rulings("y", y, height, step, pins).map((y) => ({
        from: { x, y },
        to: { x: x + width, y },
        isWall: false,
      })),
    ]),
  );
  const near = indexOf(walls, endsOf);
  const isClear = (line: Line): boolean =>
    near(endsOf(line)).every((wall) => crossing(line, wall) === undefined);

  const cells = new Map<Face, Stop>();
  const queue = new FlatQueue<{ cell: Face; stop: Stop; turn: Stop; last: Stop }>();
  // The way runs straight from `turn` if nothing is between, and otherwise from `last`, in the cell before.
  const reach = (cell: Face, turn: Stop, last: Stop): void => {
    const { x, y } = centreOf(boxAround(cell.rings[0]));
    const stop = { x, y, pin: turn.pin, walked: turn.walked + distance(turn, { x, y }) };
    queue.push({ cell, stop, turn, last }, stop.walked);
  };
  pins.forEach((pin, order) => {
    const start = { x: pin.x, y: pin.y, pin, walked: order * HEAD_START };
    const cell = cellAt(pin);
    if (cell) reach(cell, start, start);
  });
  for (let next = queue.pop(); next; next = queue.pop()) {
    const { cell, stop, turn, last } = next;
    if (cells.has(cell)) continue;
    if (turn !== last && !isClear({ from: turn, to: stop })) {
      reach(cell, last, last);
      continue;
    }
    cells.set(cell, stop);
    for (const { isWall, twin } of cell.edges)
      if (!isWall && twin.face && !cells.has(twin.face)) reach(twin.face, turn, stop);
  }
  return { step, cells, isClear };
}
