import { asset } from "../rules/shared/system.ts";
import type { Words } from "../rules/shared/words.ts";
import { fullKey } from "./i18n.ts";

export const DEAD = "dead";

export type Status = keyof Words["Status"];

/** Foundry gives these three a meaning of its own, in the combat tracker and in vision. */
const CORE_STATUSES = [DEAD, "blind", "invisible"];

/** `derived` statuses follow from an actor's data, so the token HUD offers only the `settable` ones. */
export function registerStatuses(derived: readonly Status[], settable: readonly Status[]): void {
  const entry = (id: Status): CONFIG.StatusEffect => ({
    id,
    name: fullKey(`Status.${id}`),
    img: asset(`icons/${id}.svg`),
    hud: settable.includes(id),
  });
  CONFIG.statusEffects = [
    ...CORE_STATUSES.flatMap((id) => CONFIG.statusEffects.find((effect) => effect.id === id) ?? []),
    ...[...derived, ...settable].map(entry),
  ];
}
