// Format 1 kept the hauntings as one list, and each step that changed it held the whole list twice.
import { changesBetween, type Change, type Step } from "../../../referee/steps.ts";
import type { StoredLog } from "../../../referee/stored-log.ts";
import { hauntingFacts } from "../../../rules/scene/hauntings.ts";
import type { Haunting } from "../../../rules/scene/types.ts";
import type { ScreamNight } from "../../../rules/scream/state.ts";
import { NIGHT_FACTS, type Facts } from "../../../rules/shared/rules.ts";

function splitHauntings(change: Change): Change[] {
  if (change.document !== NIGHT_FACTS || change.field !== "hauntings") return [change];
  const factsOf = (list: unknown): Facts => ({ [NIGHT_FACTS]: hauntingFacts(list as Haunting[]) });
  return changesBetween(factsOf(change.before), factsOf(change.after));
}

export function migrateNight(system: StoredLog): Record<string, unknown> {
  const log = Object.entries(system.log).map(([slot, json]) => {
    const step = JSON.parse(json) as Step<unknown>;
    return [slot, JSON.stringify({ ...step, changes: step.changes.flatMap(splitHauntings) })] as const;
  });
  const { hauntings } = system as StoredLog & Pick<ScreamNight, "hauntings">;
  return {
    ...foundry.utils.expandObject(hauntingFacts(hauntings)),
    hauntings: [],
    log: Object.fromEntries(log),
  };
}
