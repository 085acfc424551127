// A sketch worked out square by square: which room has each, and where walls stand. The rules are in docs/maps.md.
import { centreOf, distance } from "../../rules/scene/geometry.ts";
import type { Point } from "../../rules/scene/types.ts";
import { squaresOf, type Size } from "./grid.ts";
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

const STEPS = [
  { x: 1, y: 0 },
  { x: -1, y: 0 },
  { x: 0, y: 1 },
  { x: 0, y: -1 },
];

export function middleOf({ x, y }: Point): Point {
  return centreOf({ x, y, width: 1, height: 1 });
}

export function meanOf(points: Point[]): Point {
  const mean = (axis: keyof Point): number =>
    points.reduce((sum, each) => sum + each[axis], 0) / points.length;
  return { x: mean("x"), y: mean("y") };
}

/** Of some squares, the one nearest to their middle among those that are well clear of their outline. */
export function heartOf(squares: Point[]): Point {
  const key = (x: number, y: number): number => y * 0x1000 + x;
  let inner = squares;
  for (let depth = 0; depth < ROOMY; depth++) {
    const kept = new Set(inner.map(({ x, y }) => key(x, y)));
    const deeper = inner.filter(({ x, y }) => STEPS.every((step) => kept.has(key(x + step.x, y + step.y))));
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

type NameAt = (x: number, y: number) => string | null;

// Plain loops from here on: a drag runs them over every square of the picture.
function partsByName({ width, height }: Size, nameAt: NameAt): Map<string, Part[]> {
  const parts = new Map<string, Part[]>();
  const seen = new Uint8Array(width * height);
  for (let index = 0; index < seen.length; index++) {
    const start = { x: index % width, y: Math.floor(index / width) };
    const name = nameAt(start.x, start.y);
    if (name === null || seen[index]) continue;
    seen[index] = 1;
    const squares = [start];
    for (const square of squares) {
      for (const step of STEPS) {
        const x = square.x + step.x;
        const y = square.y + step.y;
        if (nameAt(x, y) !== name || seen[y * width + x]) continue;
        seen[y * width + x] = 1;
        squares.push({ x, y });
      }
    }
    parts.set(name, [...(parts.get(name) ?? []), { squares, heart: heartOf(squares) }]);
  }
  return parts;
}

function bordersOf(sketch: Sketch, { width, height }: Size, nameAt: NameAt): Border[] {
  const gaps = new Map(sketch.gaps.map((gap) => [edgeKey(edgeUnder(sketch, gap)), gap.kind]));
  const borders: Border[] = [];
  for (const side of ["top", "left"] as const) {
    for (let y = 0; y <= height; y++) {
      for (let x = 0; x <= width; x++) {
        const here = nameAt(x, y);
        const beyond = side === "top" ? nameAt(x, y - 1) : nameAt(x - 1, y);
        if (here === beyond) continue;
        borders.push({
          x,
          y,
          side,
          kind: gaps.get(edgeKey({ x, y, side })) ?? "wall",
          between: [here, beyond],
        });
      }
    }
  }
  return borders;
}

function workOut(sketch: Sketch): Floor {
  const whole = squaresOf(sketch.picture, sketch.grid);
  const boxAt = ownersOf(sketch);
  const nameAt: NameAt = (x, y) => boxAt({ x, y })?.name ?? null;
  const borders = bordersOf(sketch, whole, nameAt);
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
