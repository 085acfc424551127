import { asset } from "../foundry/system.ts";
import { isDying } from "../rules/scream/characters.ts";
import { CONDITIONS } from "../rules/scream/moves.ts";
import type { Character } from "../rules/scream/table.ts";

/** These follow from wounds and side, so the token HUD does not offer them. */
export const DERIVED_STATUSES = ["dying", "horror", "escaped"] as const;
export const DEAD = "dead";
export const STATUSES = [...DERIVED_STATUSES, ...CONDITIONS, DEAD] as const;

export type Status = (typeof STATUSES)[number];

/** Foundry gives these three a meaning of its own, in the combat tracker and in vision. */
const CORE_STATUSES = [DEAD, "blind", "invisible"];

export function registerStatuses(): void {
  const entry = (id: Status, hud: boolean): CONFIG.StatusEffect => ({
    id,
    name: `SCREAM.Status.${id}`,
    img: asset(`icons/${id}.svg`),
    hud,
  });
  CONFIG.statusEffects = [
    ...CORE_STATUSES.flatMap((id) => CONFIG.statusEffects.find((effect) => effect.id === id) ?? []),
    ...DERIVED_STATUSES.map((id) => entry(id, false)),
    ...CONDITIONS.map((id) => entry(id, true)),
  ];
}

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
