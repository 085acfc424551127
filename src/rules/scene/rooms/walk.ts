// Which pin is nearest on foot to each part of a space.
import FlatQueue from "flatqueue";
import { centreOf, distance } from "../geometry.ts";
import type { Point } from "../types.ts";
import { facesOf, type Face } from "./faces.ts";
import { boxAround, crossing, endsOf, least, type Line } from "./lines.ts";
import { indexOf } from "./near.ts";
import { linesOf, locatorOf, type Ring } from "./shape.ts";
import type { Pin } from "./types.ts";

/** A point on the way from a pin. */
interface Stop extends Point {
  pin: Pin;
  walked: number;
}

/** The way to the middle of a cell. */
export interface Way extends Stop {
  cell: Face;
  /** Where it last turned, or the pin. */
  turn: Stop;
  /** Where it turns instead, if a wall hides `turn`: in the cell before. */
  last: Stop;
}

export interface Walk {
  /** The width of a cell. */
  step: number;
  cells: Map<Face, Way>;
  isClear: (line: Line) => boolean;
}

/** In squares. */
const FINEST_CELL = 0.5;
const MOST_CELLS = 8000;
const MOST_EXTRA_RULINGS = 150;
/** In pixels. It settles a tie for the earlier pin, whichever way the cells were visited. */
const HEAD_START = 1e-6;

export function walkedTo(point: Point, via: Stop): number {
  return via.walked + distance(via, point);
}

/** Lines across one axis: at every step, and between pins that would otherwise share a cell. */
function rulings(
  axis: keyof Point,
  start: number,
  length: number,
  step: number,
  pins: readonly Pin[],
): number[] {
  const even = Array.from({ length: Math.ceil(length / step) }, (_, index) => start + index * step);
  const near = indexOf(pins, (pin) => [pin]);
  const between = pins.flatMap((pin) => {
    const later = near([pin], step).filter((other) => other[axis] > pin[axis]);
    const next = least(later, (other) => other[axis]);
    const shares = next && Math.floor((next[axis] - start) / step) === Math.floor((pin[axis] - start) / step);
    return shares ? (pin[axis] + next[axis]) / 2 : [];
  });
  return [...even, ...between.slice(0, MOST_EXTRA_RULINGS)];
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

  const cells = new Map<Face, Way>();
  const queue = new FlatQueue<Way>();
  const reach = (cell: Face, turn: Stop, last: Stop): void => {
    const middle = centreOf(boxAround(cell.rings[0]));
    const walked = walkedTo(middle, turn);
    queue.push({ x: middle.x, y: middle.y, pin: turn.pin, walked, cell, turn, last }, walked);
  };
  pins.forEach((pin, order) => {
    const start = { x: pin.x, y: pin.y, pin, walked: order * HEAD_START };
    const cell = cellAt(pin);
    if (cell) reach(cell, start, start);
  });
  for (let way = queue.pop(); way; way = queue.pop()) {
    const { cell, turn, last } = way;
    if (cells.has(cell)) continue;
    if (turn !== last && !isClear({ from: turn, to: way })) {
      reach(cell, last, last);
      continue;
    }
    cells.set(cell, way);
    for (const { isWall, twin } of cell.edges)
      if (!isWall && twin.face && !cells.has(twin.face)) reach(twin.face, turn, way);
  }
  return { step, cells, isClear };
}
