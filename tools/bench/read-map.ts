// Reads the map that its argument names, from bytes in memory to walls and a picture, and prints the cost.
import { readFileSync } from "node:fs";
import { MEGABYTE } from "../../src/content/files/limits.ts";
import { layOut } from "../../src/content/uvtt/layout.ts";
import { readMap } from "../../src/content/uvtt/read.ts";

export interface Measurement {
  walls: number;
  milliseconds: number;
  /** The growth of the process's peak memory, the file's own bytes included. */
  peakMegabytes: number;
}

const before = process.memoryUsage.rss();
const bytes = readFileSync(process.argv[2] ?? "");
const start = performance.now();
const { walls } = layOut(readMap(bytes));
const measurement: Measurement = {
  walls: walls.length,
  milliseconds: Math.round(performance.now() - start),
  peakMegabytes: Math.round((process.resourceUsage().maxRSS * 1024 - before) / MEGABYTE),
};
console.log(JSON.stringify(measurement));
