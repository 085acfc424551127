// All that follows from one step. Doing it twice changes nothing, so a new referee can finish it.
import { logError } from "../foundry/system.ts";
import { postFrightsCards } from "../games/frights/situations.ts";
import type { Step } from "../referee/steps.ts";
import type { NightEvent } from "../rules/games.ts";
import { reversed } from "../rules/scene/hauntings.ts";
import { postCards } from "../games/scream/chat/post.ts";
import { currentHorror, readScream } from "../games/scream/state.ts";
import { applyEdits } from "../foundry/scene/edits.ts";
import { finishClaim } from "../features/casting/claims.ts";

async function stage({ events, undoes }: Step<NightEvent>): Promise<void> {
  const edits = events.flatMap((event) => ("edits" in event ? event.edits : []));
  await applyEdits(undoes ? edits.map(reversed) : edits, currentHorror());
}

async function keepRecords(step: Step<NightEvent>): Promise<void> {
  if (!step.events.some(({ type }) => type === "credits" || type === "sequel")) return;
  const { record } = await import("../features/credits/records.ts");
  await record(step);
}

/** One that fails does not keep the others from happening. */
export async function showStep(step: Step<NightEvent>): Promise<void> {
  const work = [
    stage(step),
    postCards(step, readScream()),
    postFrightsCards(step),
    finishClaim(step),
    keepRecords(step),
  ];
  await Promise.all(work.map((each) => each.catch(logError)));
}
