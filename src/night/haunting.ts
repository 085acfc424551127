// What follows from a Move of either game, on the map and in the players' ears.
import { applyEdits } from "../foundry/scene/edits.ts";
import type { Step } from "../referee/steps.ts";
import type { Scare } from "../rules/scene/effects.ts";
import { reversed } from "../rules/scene/hauntings.ts";
import type { Edit } from "../rules/scene/types.ts";
import { plays } from "../rules/shared/cast.ts";
import { own } from "../rules/shared/rules.ts";
import { playSound } from "../ui/sounds.ts";
import { currentViewer } from "./viewer.ts";
import { isHeld } from "./x-card.ts";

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

/** A secret Move is heard by its victim alone. */
export function soundMove({ sound, secret }: Scare, players: string[] | null, victim = ""): void {
  const { state, sender } = currentViewer();
  const role = own(state.characters, victim);
  const hears = secret && role ? plays(role, sender) : knowsOf({ players });
  if (sound && hears && !isHeld()) playSound(sound);
}
