// Runs probes one at a time, each on scratch documents of its own.
import { t } from "../foundry/i18n.ts";
import { messageOf } from "../rules/shared/rules.ts";
import { SYSTEM_ID } from "../rules/shared/system.ts";
import { Skipped } from "./expect.ts";
import { leftovers } from "./mark.ts";
import type { Probe } from "./probes/types.ts";
import { activity } from "./responder.ts";
import { Scratch, sweep } from "./scratch.ts";
import { askGMs } from "./wire.ts";

export interface Result {
  verdict: "passed" | "failed" | "skipped";
  detail: string;
}

const LONGEST_PROBE_MS = 45_000;

/** Foundry announces a deprecated call only in the console, with the caller in its stack. */
function watchDeprecations(scratch: Scratch): string[] {
  const found: string[] = [];
  const { warn } = console;
  console.warn = (...args: unknown[]): void => {
    const [first] = args;
    const text = first instanceof Error ? `${first.message} ${first.stack ?? ""}` : String(first);
    if (/deprecated/i.test(text) && text.includes(`systems/${SYSTEM_ID}/`)) found.push(messageOf(first));
    warn(...args);
  };
  scratch.afterwards(() => (console.warn = warn));
  return found;
}

function deadline(scratch: Scratch): Promise<never> {
  return new Promise((_, reject) => {
    const timer = setTimeout(reject, LONGEST_PROBE_MS, new Error(t("Check.tooSlow")));
    scratch.afterwards(() => {
      clearTimeout(timer);
    });
  });
}

export async function runProbe(probe: Probe): Promise<Result> {
  const scratch = new Scratch();
  const deprecations = watchDeprecations(scratch);
  try {
    const note = await Promise.race([probe(scratch), deadline(scratch)]);
    if (deprecations.length > 0) throw new Error([...new Set(deprecations)].join(" "));
    return { verdict: "passed", detail: typeof note === "string" ? note : "" };
  } catch (error) {
    return { verdict: error instanceof Skipped ? "skipped" : "failed", detail: messageOf(error) };
  } finally {
    await scratch.close();
  }
}

async function isCheckingElsewhere(): Promise<boolean> {
  return (await askGMs("checking")).includes(true);
}

export async function sweepAbandoned(): Promise<void> {
  if (!(await isCheckingElsewhere()) && !activity.checking) await sweep();
}

/** Two checks would sweep up each other's documents. Resolves to whether `work` ran. */
export async function alone(work: () => Promise<void>): Promise<boolean> {
  if (activity.checking) return false;
  activity.checking = true;
  try {
    if (leftovers().length > 0 && (await isCheckingElsewhere())) return false;
    await sweep();
    await work();
    return true;
  } finally {
    activity.checking = false;
  }
}
