// What follows from a Move of either game, and who may know of it.
import { applyEdits } from "../foundry/scene/edits.ts";
import type { Step } from "../referee/steps.ts";
import { reversed } from "../rules/scene/hauntings.ts";
import type { Edit } from "../rules/scene/types.ts";

export function editMap(
  { edits }: { edits: Edit[] },
  { undoes }: Step<unknown>,
  horror?: Actor,
): Promise<void> {
  return applyEdits(undoes ? edits.map(reversed) : edits, horror);
}

/** `players` are those who may know of a Move, besides the GMs; null for everyone. */
export function knowsOf({ players }: { players: string[] | null }): boolean {
  return players === null || game.user.isGM || players.includes(game.user.id);
}
