// A sketch as the walls, lights and pins of a Foundry scene.
import { distance } from "../../rules/scene/geometry.ts";
import type { Pin } from "../../rules/scene/rooms/types.ts";
import type { Point } from "../../rules/scene/types.ts";
import { environmentOf, sceneGrid, type Layout, type Light, type Wall } from "../uvtt/layout.ts";
import { heartOf, middleOf, type Border, type Floor, type Part } from "./floor.ts";
import { edgeKey, endOf, type Sketch } from "./sketch.ts";

export interface SketchLayout extends Layout {
  pins: Pin[];
}

/** In squares: the longest stretch of a room that one lamp lights. */
const LAMP_SPAN = 8;
const LAMP = { color: "#ffd9a0", alpha: 0.15 };

/** Pieces of wall in a line are one wall. Each door and window stays a square long. */
function runsOf(borders: Border[]): { kind: Border["kind"]; from: Point; to: Point }[] {
  const byEnd = new Map<string, ReturnType<typeof runsOf>[number]>();
  return borders.flatMap((border) => {
    const { kind, side } = border;
    const earlier = kind === "wall" ? byEnd.get(edgeKey(border)) : undefined;
    const run = earlier ?? { kind, from: border, to: border };
    run.to = endOf(border);
    if (kind === "wall") byEnd.set(edgeKey({ ...run.to, side }), run);
    return earlier ? [] : [run];
  });
}

/** A part in even stretches, each small enough for one lamp. */
function stretchesOf({ squares }: Part): Point[][] {
  const [column, row] = (["x", "y"] as const).map((axis) => {
    const least = squares.reduce((low, square) => Math.min(low, square[axis]), Infinity);
    const span = squares.reduce((high, square) => Math.max(high, square[axis]), 0) + 1 - least;
    return (square: Point) => Math.floor(((square[axis] - least) * Math.ceil(span / LAMP_SPAN)) / span);
  });
  const stretches = new Map<string, Point[]>();
  for (const square of squares) {
    const key = [column?.(square), row?.(square)].join();
    stretches.set(key, [...(stretches.get(key) ?? []), square]);
  }
  return [...stretches.values()];
}

export function layOutSketch(sketch: Sketch, { rooms, borders }: Floor): SketchLayout {
  const grid = sceneGrid(sketch.grid.size);
  const length = (pixels: number): number => Math.round(Math.max(1, pixels / sketch.grid.size) * grid.size);
  const width = length(sketch.picture.width - sketch.grid.x);
  const height = length(sketch.picture.height - sketch.grid.y);
  // The picture may end part of the way through its last squares.
  const onScene = ({ x, y }: Point): Point => ({
    x: Math.min(Math.round(x * grid.size), width),
    y: Math.min(Math.round(y * grid.size), height),
  });

  const walls = runsOf(borders).map(({ kind, from, to }): Wall => {
    const [start, end] = [onScene(from), onScene(to)];
    return { kind, c: [start.x, start.y, end.x, end.y] };
  });
  const lights = rooms
    .flatMap(({ parts }) => parts.flatMap(stretchesOf))
    .map((squares): Light => {
      const heart = heartOf(squares);
      const reach = Math.ceil(Math.max(...squares.map((square) => distance(square, heart)))) + 1;
      const dim = reach * grid.distance;
      return { ...onScene(middleOf(heart)), walls: true, config: { dim, bright: dim / 2, ...LAMP } };
    });
  const pins = rooms.flatMap(({ name, parts }) =>
    parts.map(({ heart }) => ({ name, ...onScene(middleOf(heart)) })),
  );
  return { width, height, grid, environment: environmentOf(lights), walls, lights, pins, leftOut: [] };
}
