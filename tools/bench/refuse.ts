// Takes a file as the map importer or `pack` does, and prints the refusal and its cost. Arguments: KIND FILE OUT.
import { readFileSync, statSync } from "node:fs";
import { checkFileSize } from "../../src/content/files/limits.ts";
import { Problem } from "../../src/content/files/problem.ts";
import { readMap } from "../../src/content/uvtt/read.ts";
import { pack } from "../cli/pack.ts";

export interface Refusal {
  reason: string;
  milliseconds: number;
  /** Of all its threads. Unlike the clock, it changes little on a busy machine. */
  processorMilliseconds: number;
}

const [kind, file = "", out = ""] = process.argv.slice(2);

async function reasonForRefusing(): Promise<string> {
  try {
    if (kind === "zip") await pack(file, out);
    else {
      checkFileSize(statSync(file).size);
      readMap(readFileSync(file));
    }
    return "accepted";
  } catch (error) {
    const problem = (error as Error).cause ?? error;
    if (problem instanceof Problem) return problem.reason;
    throw error;
  }
}

const [start, usageAtStart] = [performance.now(), process.cpuUsage()];
const reason = await reasonForRefusing();
const { user, system } = process.cpuUsage(usageAtStart);
const refusal: Refusal = {
  reason,
  milliseconds: Math.round(performance.now() - start),
  processorMilliseconds: Math.round((user + system) / 1000),
};
console.log(JSON.stringify(refusal));
