import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Failure } from "../failure.js";
import { ROOT } from "../project.js";
import { OVERSIZED, type Oversized } from "./oversized.ts";
import type { Refusal } from "./refuse.ts";

const RUNS = 3;
const HEAP_MEGABYTES = 512;
const TARGET_MS = 2000;

/** A process for each run, so that neither memory nor warmed-up code carries over. */
function timeRefusal({ kind, what, reason }: Oversized, folder: string): Refusal {
  const node = [`--max-old-space-size=${HEAP_MEGABYTES}`, "--import", "tsx"];
  const args = [
    ...node,
    join(ROOT, "tools/bench/refuse.ts"),
    kind,
    join(folder, "file"),
    join(folder, "out"),
  ];
  const refusal = JSON.parse(
    execFileSync(process.execPath, args, { cwd: ROOT, encoding: "utf8" }),
  ) as Refusal;
  if (refusal.reason !== reason) throw new Failure(`${kind}, ${what}: ${refusal.reason}, not ${reason}.`);
  if (readdirSync(folder).length > 1) throw new Failure(`${kind}, ${what}: something was left behind.`);
  return refusal;
}

function median(values: number[]): number | undefined {
  return values.sort((a, b) => a - b)[(values.length - 1) / 2];
}

/** Times the refusal of a file past each limit, from the disk to the answer. */
export function benchLimits(): void {
  const folder = mkdtempSync(join(tmpdir(), "scream-bench-"));
  try {
    const rows = OVERSIZED.map((each) => {
      writeFileSync(join(folder, "file"), each.make());
      const runs = Array.from({ length: RUNS }, () => timeRefusal(each, folder));
      return {
        file: each.kind,
        limit: each.what,
        clock: median(runs.map((run) => run.milliseconds)),
        processor: median(runs.map((run) => run.processorMilliseconds)),
      };
    });
    console.log(
      `Milliseconds, the median of ${RUNS} runs, with a heap of ${HEAP_MEGABYTES} MB (target ${TARGET_MS}).`,
    );
    console.table(rows);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
