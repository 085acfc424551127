// The log and the receipts, as the Night stores them. Each is a ring of numbered slots, so that a command
// sends one slot instead of a whole list. A step is JSON text, because Foundry would merge an object into
// the step that it replaces.
import { LOG_LENGTH, RECEIPTS_KEPT, type Step } from "./steps.ts";

export interface StoredLog {
  log: Record<string, string>;
  receipts: Record<string, string>;
}

let parsed = new Map<string, Step<unknown>>();

/** Oldest first. */
export function stepsOf<Event>({ log }: StoredLog): Step<Event>[] {
  parsed = new Map(
    Object.values(log).map((json) => [json, parsed.get(json) ?? (JSON.parse(json) as Step<unknown>)]),
  );
  return [...parsed.values()].sort((a, b) => a.number - b.number) as Step<Event>[];
}

export function hasReceipt({ receipts }: StoredLog, id: string): boolean {
  return Object.values(receipts).includes(id);
}

export function storedEntry(step: Step<unknown>): StoredLog {
  return {
    log: { [`s${step.number % LOG_LENGTH}`]: JSON.stringify(step) },
    receipts: { [`r${step.number % RECEIPTS_KEPT}`]: step.id },
  };
}
