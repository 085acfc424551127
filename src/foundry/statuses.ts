import { asset } from "../rules/shared/system.ts";

export const DEAD = "dead";

/** Foundry gives these three a meaning of its own, in the combat tracker and in vision. */
const CORE_STATUSES = [DEAD, "blind", "invisible"];

/** `derived` statuses follow from an actor's data, so the token HUD offers only the `settable` ones. */
export function registerStatuses(derived: readonly string[], settable: readonly string[]): void {
  const entry = (id: string): CONFIG.StatusEffect => ({
    id,
    name: `SCREAM.Status.${id}`,
    img: asset(`icons/${id}.svg`),
    hud: settable.includes(id),
  });
  CONFIG.statusEffects = [
    ...CORE_STATUSES.flatMap((id) => CONFIG.statusEffects.find((effect) => effect.id === id) ?? []),
    ...[...derived, ...settable].map(entry),
  ];
}
