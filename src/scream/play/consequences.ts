// All that follows from one step. Doing it twice changes nothing, so a new referee can finish it.
import { logError } from "../../foundry/system.ts";
import type { Step } from "../../referee/steps.ts";
import type { GameEvent } from "../../rules/scream/events.ts";
import { reversed } from "../../rules/stage/hauntings.ts";
import { applyEdits } from "../../stage/apply.ts";
import { finishClaim } from "./casting.ts";
import { postCards } from "./post-cards.ts";
import { currentHorror, readTable } from "./world.ts";

async function stage({ events, undoes }: Step<GameEvent>): Promise<void> {
  const edits = events.flatMap((event) => ("edits" in event ? event.edits : []));
  await applyEdits(undoes ? edits.map(reversed) : edits, currentHorror());
}

async function keepRecords(step: Step<GameEvent>): Promise<void> {
  if (!step.events.some(({ type }) => type === "credits" || type === "sequel")) return;
  const { record } = await import("../ending/records.ts");
  await record(step);
}

/** One that fails does not keep the others from happening. */
export async function showStep(step: Step<GameEvent>): Promise<void> {
  const work = [stage(step), postCards(step, readTable()), finishClaim(step), keepRecords(step)];
  await Promise.all(work.map((each) => each.catch(logError)));
}
