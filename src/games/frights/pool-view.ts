// A pool drawn as dice, and the edits that a sheet can make to one.
import { logError } from "../../foundry/system.ts";
import { plural, t } from "../../foundry/i18n.ts";
import type { Dice, Pool } from "../../rules/frights/state.ts";
import { poolName } from "./words.ts";

export function poolView(pool: Pool | "monstrous", { value, max }: Dice): object {
  const label = poolName(pool);
  const dice = Array.from({ length: max }, (_, index) => ({
    number: index + 1,
    filled: index < value,
    label: plural("Frights.dice", index + 1),
  }));
  return { pool, label, text: t(`Pool.${pool}.text`), value, max, dice, empty: value === 0 };
}

interface Sheet {
  actor: Actor;
  isEditable: boolean;
}

const edits = new WeakMap<Actor, Promise<unknown>>();

/** Edits wait their turn, so that each of several quick clicks builds on the one before. */
function editPool(
  { actor, isEditable }: Sheet,
  { dataset }: HTMLElement,
  change: (dice: Dice) => Partial<Dice>,
): void {
  if (!isEditable) return;
  const path = dataset.pool === "monstrous" ? "system.monstrous" : `system.pools.${dataset.pool ?? ""}`;
  const edit = (): Promise<unknown> =>
    actor.update(
      foundry.utils.expandObject({ [path]: change(foundry.utils.getProperty(actor, path) as Dice) }),
    );
  edits.set(actor, (edits.get(actor) ?? Promise.resolve()).then(edit).catch(logError));
}

export const POOL_ACTIONS = {
  /** Clicking the last die that is left takes it away. */
  setDice(this: Sheet, event: MouseEvent, target: HTMLElement): void {
    const die = Number(target.dataset.die);
    if (event.detail <= 1) editPool(this, target, ({ value }) => ({ value: value === die ? die - 1 : die }));
  },
  resize(this: Sheet, _event: MouseEvent, target: HTMLElement): void {
    const by = Number(target.dataset.by);
    editPool(this, target, ({ value, max }) => (max + by < 1 ? {} : { value: value + by, max: max + by }));
  },
};
