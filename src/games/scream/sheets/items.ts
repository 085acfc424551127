import { t } from "../../../foundry/i18n.ts";
import { COLUMNS } from "../../../rules/scream/moves.ts";
import { GEAR_STATES, MAX_WOUNDS } from "../../../rules/scream/state.ts";
import { ScreamItemSheet, type ItemParts, type SelectView } from "../../../ui/item-sheet.ts";
import type { WindowView } from "../../../ui/windows.ts";
import { MOVE_EFFECTS, type GearModel, type MoveModel } from "../data/items.ts";

function select<Value extends string | number | boolean>(
  field: "state" | "column" | "effect" | "wounds" | "permanent",
  current: Value,
  values: readonly Value[],
  nameOf: (value: Value) => string,
): SelectView {
  const options = values.map((value) => ({
    value: String(value),
    label: nameOf(value),
    selected: value === current,
  }));
  const dtype = { number: "Number", boolean: "Boolean" }[typeof current as string] ?? "String";
  return { name: `system.${field}`, label: t(`Field.${field}`), options, dtype };
}

export class GearSheet extends ScreamItemSheet {
  protected view(): WindowView<ItemParts> {
    const { state } = this.item.system as GearModel;
    const states = select("state", state, GEAR_STATES, (value) => t(`Gear.${value}`));
    return { palette: "paper", parts: this.partsWith([states], this.isEditable) };
  }
}

export class MoveSheet extends ScreamItemSheet {
  protected view(): WindowView<ItemParts> {
    const { column, effect, wounds, permanent } = this.item.system as MoveModel;
    const caps = Array.from({ length: MAX_WOUNDS }, (_, index) => index + 1);
    const lasts = !["story", "wounds", "kill"].includes(effect);
    const selects = [
      select("column", column, COLUMNS, (value) => t("Column.title", { column: value })),
      select("effect", effect, MOVE_EFFECTS, (value) => t(`MoveEffect.${value}`)),
      ...(effect === "wounds" ? [select("wounds", wounds, caps, String)] : []),
      ...(lasts
        ? [
            select("permanent", permanent, [false, true], (value) =>
              t(value ? "Field.forGood" : "Field.forNow"),
            ),
          ]
        : []),
    ];
    const parts = this.partsWith(selects, game.user.isGM && this.isEditable);
    return {
      palette: "dark",
      parts: this.item.limited ? { ...parts, selects: null, description: null } : parts,
    };
  }
}
