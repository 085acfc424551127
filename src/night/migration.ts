// Brings a world of format 1 up to date. Each step is safe to repeat.
import { updateTogether } from "../foundry/batch.ts";
import { actorsWith } from "../foundry/documents.ts";
import { NightModel } from "./model.ts";
import { allGames } from "./registry.ts";

/** Format 1 had one Night in play: the one with the highest number, even 0. Any other is a spare or is past. */
export async function migrateNights(): Promise<void> {
  const nights = actorsWith(NightModel).sort((a, b) => b.system.number - a.system.number);
  const [current] = nights.filter(({ system }) => system.credits.length === 0);
  const updates = nights
    .filter(({ system }) => system.origin === "")
    .map(({ id, system }) => {
      const changes = { origin: system.credits.length > 0 ? id : current?.id, film: id };
      if (id === current?.id) Object.assign(changes, { number: Math.max(1, system.number) });
      for (const each of allGames()) Object.assign(changes, each.migrateNight?.(system));
      return { _id: id, system: changes };
    });
  if (updates.length > 0) await updateTogether(updates);
}
