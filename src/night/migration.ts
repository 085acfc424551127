// Brings Nights of format 1 up to date.
import { updateTogether } from "../foundry/batch.ts";
import { actorsWith } from "../foundry/documents.ts";
import { nightsInPlay, type NightActor } from "./current.ts";
import { NightModel } from "./model.ts";
import { allGames } from "./registry.ts";

function oldNights(): NightActor[] {
  return actorsWith(NightModel).filter(({ system }) => system.origin === "");
}

/** Format 1 had one Night in play: the one with the highest number, even 0. Any other is a spare or is past. */
export async function migrateNights(): Promise<void> {
  const old = oldNights().sort((a, b) => b.system.number - a.system.number);
  if (old.length === 0) return;
  const current =
    nightsInPlay().find((night) => !old.includes(night)) ??
    old.find(({ system }) => system.credits.length === 0);
  const updates = old.map(({ id, system }) => {
    const changes = { origin: system.credits.length > 0 ? id : current?.id, film: id };
    if (id === current?.id) Object.assign(changes, { number: Math.max(1, system.number) });
    for (const each of allGames()) Object.assign(changes, each.migrateNight?.(system));
    return { _id: id, system: changes };
  });
  await updateTogether(updates);
  if (old.some(({ system }) => system.origin === ""))
    throw new Error("The Night could not be upgraded; a module may have vetoed it.");
}
