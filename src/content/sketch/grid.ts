// The grid that a GM lays over a plain picture.
import type { Box, Point } from "../../rules/scene/types.ts";
import { LIMITS } from "../files/limits.ts";

export type Size = Pick<Box, "width" | "height">;

/** In the picture's pixels: the side of a square, and a corner of the first one. */
export interface Grid extends Point {
  size: number;
}

/** The pixels to a square that map makers usually export. */
const USUAL_SIZES = [50, 64, 70, 72, 100, 128, 140, 150, 200, 256, 280, 300];
const USUAL_SQUARES = 30;
const FEWEST_SQUARES = 5;
/** A square that the picture's edge cuts narrower than this could hold no room. */
const NARROWEST_SQUARE = 0.8;
const SHAPE_TOLERANCE = 0.05;

const SQUARES_IN_NAME = /(?<!\d)(\d+)[\s_-]*[x×][\s_-]*(\d+)/gi;
const PIXELS_IN_NAME = /(?<![\dx×])(\d{2,3})[\s_-]*(?:ppi|dpi|pp[gs]|px)(?![a-z])/i;

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(value, most));
}

/** The sizes of square that leave the picture at least one, and no more than the limit. */
function sizeRange({ width, height }: Size): [least: number, most: number] {
  const least = Math.max(width, height) / LIMITS.drawnSquares;
  return [least, Math.max(least, Math.min(width, height))];
}

/** The same lines, with the size in range and the first corner within half a square of the picture's. */
export function fitted(picture: Size, grid: Grid): Grid {
  const size = clamp(grid.size, ...sizeRange(picture));
  const near = (shift: number): number => Math.round(shift - Math.round(shift / size) * size) || 0;
  return { size, x: near(grid.x), y: near(grid.y) };
}

/** How many squares a room can be drawn on. */
export function squaresOf({ width, height }: Size, { size, x, y }: Grid): Size {
  const count = (pixels: number): number => Math.max(1, Math.floor(pixels / size + 1 - NARROWEST_SQUARE));
  return { width: count(width - x), height: count(height - y) };
}

/** From the picture's pixels to squares, fractions kept. */
export function inSquares({ size, x, y }: Grid, point: Point): Point {
  return { x: (point.x - x) / size, y: (point.y - y) / size };
}

export function inPixels({ size, x, y }: Grid, point: Point): Point {
  return { x: x + point.x * size, y: y + point.y * size };
}

function sizeInName(name: string, { width, height }: Size): number | undefined {
  const stated = [...name.matchAll(SQUARES_IN_NAME)]
    .map(([, across, down]) => [Number(across), Number(down)] as const)
    // A name may give the size in pixels too.
    .filter((pair) => pair.every((count) => count >= 1 && count <= LIMITS.drawnSquares) && pair[0] !== width);
  const turned = stated.map(([across, down]) => [down, across] as const);
  const fitting = [...stated, ...turned].find(
    ([across, down]) => Math.abs(across / down / (width / height) - 1) < SHAPE_TOLERANCE,
  );
  if (fitting) return width / fitting[0];
  const pixels = Number(PIXELS_IN_NAME.exec(name)?.[1]);
  return pixels || (stated[0] && width / stated[0][0]);
}

function usualSize({ width, height }: Size): number {
  const longer = Math.max(width, height);
  const oddness = (size: number): number => Math.abs(Math.log(longer / size / USUAL_SQUARES));
  const [best] = USUAL_SIZES.filter(
    (size) => width % size === 0 && height % size === 0 && longer / size >= FEWEST_SQUARES,
  ).sort((a, b) => oddness(a) - oddness(b));
  return best ?? longer / USUAL_SQUARES;
}

/** From a size in the file's name, such as "30x20" or "140ppi", or else from the picture's own. */
export function guessGrid(fileName: string, picture: Size): { grid: Grid; fromName: boolean } {
  const named = sizeInName(fileName, picture);
  return { grid: fitted(picture, { size: named ?? usualSize(picture), x: 0, y: 0 }), fromName: !!named };
}

/** With squares of another size, and a crossing still at `pivot`. */
export function resized(picture: Size, pivot: Point, size: number): Grid {
  return fitted(picture, { ...pivot, size });
}

export function crossingNear(grid: Grid, point: Point): Point {
  const { x, y } = inSquares(grid, point);
  return inPixels(grid, { x: Math.round(x), y: Math.round(y) });
}
