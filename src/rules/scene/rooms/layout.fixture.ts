// Small maps for the tests of rooms, measured in squares.
import type { Point } from "../types.ts";
import type { Layout } from "./types.ts";

export const SQUARE = 100;

export type Wall = Layout["walls"][number];

export function at(x: number, y: number): Point {
  return { x: Math.round(x * SQUARE), y: Math.round(y * SQUARE) };
}

/** Walls from point to point, given as x, y, x, y… */
export function walls(...path: number[]): Wall[] {
  return Array.from({ length: path.length / 2 - 1 }, (_, index) => {
    const [x1 = 0, y1 = 0, x2 = 0, y2 = 0] = path.slice(2 * index);
    return { id: [x1, y1, x2, y2].join(), from: at(x1, y1), to: at(x2, y2), door: null };
  });
}

export function door(id: string, ...ends: [number, number, number, number]): Wall[] {
  return walls(...ends).map((wall) => ({ ...wall, id, door: "closed" }));
}

export function box(left: number, top: number, right: number, bottom: number): Wall[] {
  return walls(left, top, right, top, right, bottom, left, bottom, left, top);
}

/** A map of 20 squares by 12. */
export function layout(parts: Wall[][], pins: [name: string, x: number, y: number][] = []): Layout {
  return {
    bounds: { x: 0, y: 0, width: 20 * SQUARE, height: 12 * SQUARE },
    gridSize: SQUARE,
    walls: parts.flat(),
    pins: pins.map(([name, x, y]) => ({ name, ...at(x, y) })),
  };
}
