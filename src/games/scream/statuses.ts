import { DEAD } from "../../foundry/statuses.ts";
import { isDying } from "../../rules/scream/characters.ts";
import { CONDITIONS } from "../../rules/scream/moves.ts";
import type { Character } from "../../rules/scream/state.ts";

/** These follow from wounds and side, so the token HUD does not offer them. */
export const DERIVED_STATUSES = ["dying", "horror", "escaped"] as const;
export const STATUSES = [...DERIVED_STATUSES, ...CONDITIONS, DEAD] as const;

export type Status = (typeof STATUSES)[number];

export function statusesOf(character: Character, inCast: boolean): Status[] {
  const dead = character.side === "horror";
  const derived: Partial<Record<Status, boolean>> = {
    dying: isDying(character),
    dead,
    horror: dead && inCast,
    escaped: character.side === "escaped",
    ...Object.fromEntries(CONDITIONS.map((id) => [id, character.conditions[id] !== "none"])),
  };
  return STATUSES.filter((status) => derived[status]);
}
