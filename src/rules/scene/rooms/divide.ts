// Shares a space out among its pins.
import type { Point } from "../types.ts";
import { loopsOf, type Edge } from "./faces.ts";
import { along, distanceTo, inReadingOrder, least } from "./lines.ts";
import { tidied, type Ring } from "./shape.ts";
import type { Pin } from "./types.ts";
import { walkedTo, walkFrom, type Walk } from "./walk.ts";

export interface Share {
  name: string;
  outline: Ring[];
  /** The names of the shares that it touches. */
  neighbours: string[];
}

/** A point on the border between two shares, and how far the drawn line may stray from it. */
interface Mark extends Point {
  leeway: number;
}

/** In cells. The ends of a border lie on cells' corners, up to half a cell from where they should. */
const LEEWAY = 0.6;

/** The point between two cells at which both their pins are equally far. */
function markOn(edge: Edge, { cells, step, isClear }: Walk): Mark | undefined {
  const [from, to] = [edge, edge.twin].map(({ face }) => face && cells.get(face));
  if (!from || !to) return undefined;
  const lead = Math.max(0, walkedTo(from, to.turn) - from.walked);
  const lag = Math.max(0, walkedTo(to, from.turn) - to.walked);
  const line = { from, to };
  const point = lead + lag > 0 && isClear(line) ? along(line, lead / (lead + lag)) : along(edge, 0.5);
  // Less beside a pin, which must stay on its own side.
  const leeway = Math.min(LEEWAY * step, walkedTo(point, from.turn) / 2);
  return { x: Math.round(point.x), y: Math.round(point.y), leeway };
}

/** The marks to keep between two points (Douglas and Peucker's method), never cutting through a wall. */
function smoothed(from: Point, marks: Mark[], to: Point, walk: Walk): Point[] {
  const line = { from, to };
  const strays = (mark: Mark): number => distanceTo(line, mark) / mark.leeway;
  const worst = least(marks, (mark) => -strays(mark));
  // The ends of a border touch walls, and do not count.
  const inner = { from: along(line, 0.01), to: along(line, 0.99) };
  if (!worst || (strays(worst) <= 1 && walk.isClear(inner))) return [];
  const index = marks.indexOf(worst);
  return [
    ...smoothed(from, marks.slice(0, index), worst, walk),
    worst,
    ...smoothed(worst, marks.slice(index + 1), to, walk),
  ];
}

/** The points to draw for a run of cells' edges, but for its last. Both sides of a border get the same line. */
function borderAlong(run: Edge[], walk: Walk): Point[] {
  const [first, last] = [run[0], run.at(-1)];
  if (!first || !last) return [];
  const marks = run.flatMap((edge) => markOn(edge, walk) ?? []);
  const isForward = (inReadingOrder(first.from, last.to) || inReadingOrder(first.to, last.from)) < 0;
  const kept = isForward
    ? smoothed(first.from, marks, last.to, walk)
    : smoothed(last.to, marks.reverse(), first.from, walk).reverse();
  return [first.from, ...kept];
}

/** Pins of one name make one share. */
export function divide(rings: readonly Ring[], pins: readonly Pin[], square: number): Share[] {
  const walk = walkFrom(pins, rings, square);
  const nameOf = ({ face }: Edge): string | undefined => face && walk.cells.get(face)?.pin.name;
  const isBorder = (edge: Edge): boolean => nameOf(edge) !== nameOf(edge.twin);
  /** Whether it carries on the border before it, with no wall and no third share at its start. */
  const carriesOn = ({ from: { edges } }: Edge): boolean =>
    !edges.some(({ isWall }) => isWall) && edges.filter(isBorder).length === 2;

  const ringAlong = (loop: Edge[]): Ring => {
    const start = loop.reduce((a, b) =>
      (Number(carriesOn(b)) - Number(carriesOn(a)) || inReadingOrder(b.from, a.from)) < 0 ? b : a,
    );
    const at = loop.indexOf(start);
    const runs: Edge[][] = [];
    for (const edge of [...loop.slice(at), ...loop.slice(0, at)]) {
      if (edge === start || !carriesOn(edge)) runs.push([]);
      runs.at(-1)?.push(edge);
    }
    return runs.flatMap((run) => (run[0]?.isWall ? run[0].from : borderAlong(run, walk)));
  };

  const borders = new Map<string, Edge[]>();
  for (const [cell, { pin }] of walk.cells) {
    const border = borders.get(pin.name) ?? [];
    for (const edge of cell.edges) if (isBorder(edge)) border.push(edge);
    borders.set(pin.name, border);
  }
  return [...borders].map(([name, border]) => ({
    name,
    outline: tidied(loopsOf(border).map(ringAlong)).filter((ring) => ring.length > 2),
    neighbours: [...new Set(border.flatMap(({ isWall, twin }) => (isWall ? [] : (nameOf(twin) ?? []))))],
  }));
}
