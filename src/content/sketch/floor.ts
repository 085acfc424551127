// A sketch worked out square by square: which room has each, and where walls stand. The rules are in docs/maps.md.
import { centreOf, distance } from "../../rules/scene/geometry.ts";
import type { Box, Point } from "../../rules/scene/types.ts";
import { squaresOf } from "./grid.ts";
import { edgeKey, edgeUnder, endOf, squaresUnder } from "./sketch.ts";
import type { Edge, GapKind, NamedBox, Sketch } from "./sketch.ts";

/** Squares of one room that can be walked between. */
export interface Part {
  squares: Point[];
  /** The square that its pin stands on. */
  heart: Point;
}

export interface FloorRoom {
  /** That of its first box. */
  id: number;
  name: string;
  /** None if other rooms cover it, and several if it is in pieces. */
  parts: Part[];
  /** The rooms that its doors lead to, by name; null is no room. */
  leadsTo: (string | null)[];
}

export interface Border extends Edge {
  kind: GapKind | "wall";
  between: [string | null, string | null];
}

export interface Floor {
  rooms: FloorRoom[];
  /** One for each side of a square that has a wall, a door or a window: the level ones first, in reading order. */
  borders: Border[];
  /** The box that a square belongs to. */
  boxAt: (square: Point) => NamedBox | undefined;
}

/** In squares. A spot further than this from the walls is no better for it. */
const ROOMY = 2;
/** In squares: how near to a wall a click must be. */
const REACH = 0.6;

function squaresIn({ x, y, width, height }: Box): Point[] {
  return Array.from({ length: width * height }, (_, index) => ({
    x: x + (index % width),
    y: y + Math.floor(index / width),
  }));
}

function around({ x, y }: Point): Point[] {
  return [
    { x: x + 1, y },
    { x: x - 1, y },
    { x, y: y + 1 },
    { x, y: y - 1 },
  ];
}

export function middleOf({ x, y }: Point): Point {
  return centreOf({ x, y, width: 1, height: 1 });
}

export function meanOf(points: Point[]): Point {
  const mean = (axis: keyof Point): number => points.reduce((sum, each) => sum + each[axis], 0) / points.length;
  return { x: mean("x"), y: mean("y") };
}

/** Of some squares, the one nearest to their middle among those that are well clear of their outline. */
export function heartOf(squares: Point[]): Point {
  const key = ({ x, y }: Point): number => y * 0x10000 + x;
  let inner = squares;
  for (let depth = 0; depth < ROOMY; depth++) {
    const kept = new Set(inner.map(key));
    const deeper = inner.filter((square) => around(square).every((next) => kept.has(key(next))));
    if (deeper.length > 0) inner = deeper;
  }
  const middle = meanOf(inner);
  return inner.reduce((best, each) => (distance(each, middle) < distance(best, middle) ? each : best));
}

/** Where boxes overlap, the smaller has the square, so a closet can be drawn before its room or after. */
function ownersOf(sketch: Sketch): Floor["boxAt"] {
  const { width, height } = squaresOf(sketch.picture, sketch.grid);
  const owners = Array.from({ length: height }, () => new Array<NamedBox | undefined>(width));
  const laid = sketch.boxes
    .map((box) => ({ box, ...squaresUnder(sketch, box) }))
    .sort((a, b) => b.width * b.height - a.width * a.height);
  for (const { box, x, y, width, height } of laid) {
    for (const row of owners.slice(y, y + height)) row.fill(box, x, x + width);
  }
  return ({ x, y }) => owners[y]?.[x];
}

function partsByName(whole: Box, nameAt: (square: Point) => string | null): Map<string, Part[]> {
  const parts = new Map<string, Part[]>();
  const seen = new Uint8Array(whole.width * whole.height);
  const claim = ({ x, y }: Point): boolean => !seen[y * whole.width + x] && !!(seen[y * whole.width + x] = 1);
  for (const start of squaresIn(whole)) {
    const name = nameAt(start);
    if (name === null || !claim(start)) continue;
    const squares = [start];
    for (const square of squares) {
      squares.push(...around(square).filter((next) => nameAt(next) === name && claim(next)));
    }
    parts.set(name, [...(parts.get(name) ?? []), { squares, heart: heartOf(squares) }]);
  }
  return parts;
}

function workOut(sketch: Sketch): Floor {
  const whole = { x: 0, y: 0, ...squaresOf(sketch.picture, sketch.grid) };
  const boxAt = ownersOf(sketch);
  const nameAt = (square: Point): string | null => boxAt(square)?.name ?? null;

  const gaps = new Map(sketch.gaps.map((gap) => [edgeKey(edgeUnder(sketch, gap)), gap.kind]));
  const corners = squaresIn({ ...whole, width: whole.width + 1, height: whole.height + 1 });
  const borders = (["top", "left"] as const).flatMap((side) =>
    corners.flatMap(({ x, y }): Border[] => {
      const [here, beyond] = [nameAt({ x, y }), nameAt(side === "top" ? { x, y: y - 1 } : { x: x - 1, y })];
      if (here === beyond) return [];
      return [{ x, y, side, kind: gaps.get(edgeKey({ x, y, side })) ?? "wall", between: [here, beyond] }];
    }),
  );

  const parts = partsByName(whole, nameAt);
  const doors = borders.filter(({ kind }) => kind === "door").map(({ between }) => between);
  const rooms = sketch.boxes
    .filter(({ name }, index, boxes) => boxes.findIndex((box) => box.name === name) === index)
    .map(({ id, name }) => {
      const sides = new Set(doors.filter((door) => door.includes(name)).flat());
      return { id, name, parts: parts.get(name) ?? [], leadsTo: [...sides].filter((side) => side !== name) };
    });
  return { rooms, borders, boxAt };
}

const floors = new WeakMap<Sketch, Floor>();

/** Remembered, because the editor asks at each move of the pointer. */
export function floorOf(sketch: Sketch): Floor {
  const floor = floors.get(sketch) ?? workOut(sketch);
  floors.set(sketch, floor);
  return floor;
}

/** The piece of wall that a click at this point means, if any is near. */
export function borderNear({ borders }: Floor, point: Point): Border | undefined {
  const away = (border: Border): number => {
    const { x, y } = endOf(border, 0.5);
    // From the middle alone, a click beside the end of a piece would be out of reach.
    return Math.max(Math.abs(x - point.x), Math.abs(y - point.y)) > REACH
      ? Infinity
      : distance({ x, y }, point);
  };
  return borders.filter((border) => away(border) < Infinity).sort((a, b) => away(a) - away(b))[0];
}
