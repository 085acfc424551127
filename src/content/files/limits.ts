// Each of these is stated in docs/maps.md or docs/scenarios.md, and measured by `npm run bench -- limits`.
import { Problem } from "./problem.ts";

export const MEGABYTE = 1_000_000;

export const LIMITS = {
  fileBytes: 200 * MEGABYTE,
  /** A scenario's JSON, which costs far more to read than a picture of its size. */
  dataBytes: 20 * MEGABYTE,
  unpackedBytes: 1000 * MEGABYTE,
  zipEntries: 10_000,
  /** In one map or one scene, doors included. */
  walls: 50_000,
  lights: 5000,
  /** Along one side of a map. */
  squares: 2000,
  /** Along one side of a picture that rooms are drawn on. */
  drawnSquares: 200,
  squarePixels: 4096,
  /** In one JSON file. */
  values: 2_000_000,
  depth: 64,
  /** Elements inside one another in one text. */
  htmlDepth: 256,
} as const;

export function checkFileSize(bytes: number): void {
  if (bytes === 0) throw new Problem("empty");
  if (bytes > LIMITS.fileBytes) {
    throw new Problem("tooBig", { size: Math.ceil(bytes / MEGABYTE), limit: LIMITS.fileBytes / MEGABYTE });
  }
}

export function checkCounts(walls: number, lights: number): void {
  if (walls > LIMITS.walls) throw new Problem("tooManyWalls", { count: walls, limit: LIMITS.walls });
  if (lights > LIMITS.lights) throw new Problem("tooManyLights", { count: lights, limit: LIMITS.lights });
}

export function checkDataSize(bytes: number, limit: number = LIMITS.dataBytes): void {
  if (bytes > limit) {
    throw new Problem("tooMuchData", { size: Math.ceil(bytes / MEGABYTE), limit: limit / MEGABYTE });
  }
}

export function checkGrid(squares: number, pixels: number): void {
  if (squares > LIMITS.squares)
    throw new Problem("tooManySquares", { count: squares, limit: LIMITS.squares });
  if (pixels > LIMITS.squarePixels)
    throw new Problem("tooManyPixels", { count: pixels, limit: LIMITS.squarePixels });
}
