import { Problem } from "./problem.ts";

export const MEGABYTE = 1_000_000;

export const LIMITS = {
  fileBytes: 200 * MEGABYTE,
  unpackedBytes: 1000 * MEGABYTE,
  zipEntries: 10_000,
  /** In one map or one scene, doors included. */
  walls: 50_000,
  lights: 5000,
  /** Objects and lists in one JSON file. */
  structures: 2_000_000,
  depth: 64,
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
