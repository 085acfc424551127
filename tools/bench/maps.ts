import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { LIMITS, MEGABYTE } from "../../src/content/files/limits.ts";
import { mapOfSize } from "./big-map.ts";
import type { Measurement } from "./read-map.ts";
import { ROOT } from "../project.js";

const SIZES = [12.5, 25, 50, 100, 200];
const RUNS = 3;

/** A process for each run, so that neither memory nor warmed-up code carries over. */
function measure(file: string): Measurement {
  const args = ["--import", "tsx", join(ROOT, "tools/bench/read-map.ts"), file];
  return JSON.parse(execFileSync(process.execPath, args, { cwd: ROOT, encoding: "utf8" })) as Measurement;
}

/** Times the map reader on files up to the limits of size and walls. */
export function benchMaps(): void {
  const folder = mkdtempSync(join(tmpdir(), "scream-bench-"));
  try {
    const rows = SIZES.map((size) => {
      const file = join(folder, "map.dd2vtt");
      writeFileSync(file, mapOfSize(size * MEGABYTE, (LIMITS.walls * size * MEGABYTE) / LIMITS.fileBytes));
      const runs = Array.from({ length: RUNS }, () => measure(file));
      return { megabytes: size, ...runs.sort((a, b) => a.milliseconds - b.milliseconds)[(RUNS - 1) / 2] };
    });
    console.log(`Median of ${RUNS} runs.`);
    console.table(rows);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
