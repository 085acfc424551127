// A pool drawn as dice, and the edits that a sheet can make to one.
import { plural, t } from "../../../foundry/i18n.ts";
import type { Dice, Pool } from "../../../rules/frights/state.ts";
import { editInTurn, type EditableSheet } from "../../../ui/sheet-parts.ts";
import { poolName } from "../words.ts";

export interface PoolView extends Dice {
  pool: string;
  label: string;
  text: string;
  dice: { number: number; filled: boolean; label: string }[];
  empty: boolean;
}

export function poolView(pool: Pool | "monstrous", { value, max }: Dice): PoolView {
  const label = poolName(pool);
  const dice = Array.from({ length: max }, (_, index) => ({
    number: index + 1,
    filled: index < value,
    label: plural("Frights.dice", index + 1),
  }));
  return { pool, label, text: t(`Pool.${pool}.text`), value, max, dice, empty: value === 0 };
}

function editPool(
  sheet: EditableSheet,
  { dataset }: HTMLElement,
  change: (dice: Dice) => Partial<Dice>,
): void {
  const { expandObject, getProperty } = foundry.utils;
  const path = dataset.pool === "monstrous" ? "monstrous" : `pools.${dataset.pool ?? ""}`;
  editInTurn(sheet, () => ({
    ...expandObject({ [path]: change(getProperty(sheet.actor, `system.${path}`) as Dice) }),
  }));
}

export const POOL_ACTIONS = {
  /** Clicking the last die that is left takes it away. */
  setDice(this: EditableSheet, event: MouseEvent, target: HTMLElement): void {
    const die = Number(target.dataset.die);
    if (event.detail <= 1) editPool(this, target, ({ value }) => ({ value: value === die ? die - 1 : die }));
  },
  resize(this: EditableSheet, _event: MouseEvent, target: HTMLElement): void {
    const by = Number(target.dataset.by);
    editPool(this, target, ({ value, max }) => (max + by < 1 ? {} : { value: value + by, max: max + by }));
  },
};
