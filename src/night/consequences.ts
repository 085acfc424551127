// All that follows from one step. Doing it twice changes nothing, so a new referee can finish it.
import { logError } from "../foundry/system.ts";
import { postFrightsCards } from "../frights/situations.ts";
import type { Step } from "../referee/steps.ts";
import type { NightEvent } from "../rules/games.ts";
import { reversed } from "../rules/stage/hauntings.ts";
import { postCards } from "../scream/play/post-cards.ts";
import { currentHorror, readTable } from "../scream/play/world.ts";
import { applyEdits } from "../stage/apply.ts";
import { finishClaim } from "./claims.ts";

async function stage({ events, undoes }: Step<NightEvent>): Promise<void> {
  const edits = events.flatMap((event) => ("edits" in event ? event.edits : []));
  await applyEdits(undoes ? edits.map(reversed) : edits, currentHorror());
}

async function keepRecords(step: Step<NightEvent>): Promise<void> {
  if (!step.events.some(({ type }) => type === "credits" || type === "sequel")) return;
  const { record } = await import("./ending/records.ts");
  await record(step);
}

/** One that fails does not keep the others from happening. */
export async function showStep(step: Step<NightEvent>): Promise<void> {
  const work = [
    stage(step),
    postCards(step, readTable()),
    postFrightsCards(step),
    finishClaim(step),
    keepRecords(step),
  ];
  await Promise.all(work.map((each) => each.catch(logError)));
}
