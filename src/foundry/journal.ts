// The log and the receipts, as the Night stores them. Each is a ring of numbered slots, so that a command
// sends one slot instead of a whole list. A step is JSON text, because Foundry would merge an object into
// the step that it replaces.
import { LOG_LENGTH, RECEIPTS_KEPT, type Step } from "../referee/steps.ts";

export interface Journal {
  log: Record<string, string>;
  receipts: Record<string, string>;
}

let parsed = new Map<string, Step<unknown>>();

/** Oldest first. */
export function stepsOf<Event>({ log }: Journal): Step<Event>[] {
  parsed = new Map(
    Object.values(log).map((json) => [json, parsed.get(json) ?? (JSON.parse(json) as Step<unknown>)]),
  );
  return [...parsed.values()].sort((a, b) => a.number - b.number) as Step<Event>[];
}

export function hasReceipt({ receipts }: Journal, id: string): boolean {
  return Object.values(receipts).includes(id);
}

export function journalEntry(step: Step<unknown>): Journal {
  return {
    log: { [`s${step.number % LOG_LENGTH}`]: JSON.stringify(step) },
    receipts: { [`r${step.number % RECEIPTS_KEPT}`]: step.id },
  };
}
