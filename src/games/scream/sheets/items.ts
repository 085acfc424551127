import { t } from "../../../foundry/i18n.ts";
import { roomsOn } from "../../../foundry/scene/layout.ts";
import { inBackground } from "../../../foundry/system.ts";
import { placeName, viewedScene } from "../../../night/rooms.ts";
import { soundButton } from "../../../night/sounds.ts";
import { viewerOf } from "../../../night/viewer.ts";
import { isSameRoom, placeAt, type Whereabouts } from "../../../rules/scene/whereabouts.ts";
import { COLUMNS, OWN_MAPS } from "../../../rules/scream/moves.ts";
import { GEAR_STATES, MAX_WOUNDS } from "../../../rules/scream/state.ts";
import { ScreamItemSheet, type ItemParts, type SelectView } from "../../../ui/item-sheet.ts";
import type { WindowView } from "../../../ui/windows.ts";
import { GEAR_LIGHTS, MOVE_EFFECTS, type GearModel, type MoveModel } from "../data/items.ts";

function select<Value extends string | number | boolean>(
  field: "state" | "light" | "place.hidden" | "column" | "free" | "effect" | "map" | "wounds" | "permanent",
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

/** Where it lies now, nowhere, and the rooms of the map in view. */
function placeSelect({ scene, x, y }: GearModel["place"]): SelectView {
  const [now, viewed] = [placeAt(viewerOf("scream").state, scene, { x, y }), viewedScene()];
  const option = (where: Whereabouts): SelectView["options"][number] => ({
    value: JSON.stringify({ scene: where.scene.id, x: Math.round(where.at.x), y: Math.round(where.at.y) }),
    label:
      where.scene === viewed
        ? placeName(where)
        : t("Gear.lies", { room: placeName(where), scene: game.scenes.get(where.scene.id)?.name ?? "" }),
    selected: where === now,
  });
  const others = (
    viewed ? roomsOn(viewed).all.map((room) => ({ scene: viewed, room, at: room.spot })) : []
  ).filter((each) => !isSameRoom(each, now));
  const nowhere = { value: JSON.stringify({ scene: "" }), label: t("Gear.nowhere"), selected: !now };
  return {
    name: "",
    label: t("Field.place.room"),
    dtype: "String",
    options: [
      nowhere,
      ...[now ?? [], others]
        .flat()
        .map(option)
        .sort((a, b) => a.label.localeCompare(b.label, game.i18n.lang)),
    ],
  };
}

export class GearSheet extends ScreamItemSheet {
  protected view(): WindowView<ItemParts> {
    const { state, light, place } = this.item.system as GearModel;
    const scene =
      game.user.isGM && !this.item.parent && !this.item.pack ? game.scenes.get(place.scene) : undefined;
    const selects = [
      select("state", state, GEAR_STATES, (value) => t(`Gear.${value}`)),
      select("light", light, GEAR_LIGHTS, (value) => t(`Gear.lights.${value}`)),
      ...(scene
        ? [
            select("place.hidden", place.hidden, [false, true], (value) =>
              t(value ? "Gear.hidden" : "Gear.inSight"),
            ),
          ]
        : []),
      ...(game.user.isGM && !this.item.parent && !this.item.pack ? [placeSelect(place)] : []),
    ];
    return { palette: "paper", parts: this.partsWith(selects, this.isEditable) };
  }

  /** The list of rooms stands for three fields, so it has no name in the form. */
  protected override listen(): void {
    this.element.addEventListener(
      "change",
      (event) => {
        const { name, value } = event.target as HTMLSelectElement;
        if (name !== "" || !(event.target as Element).matches(".sth-selects select")) return;
        event.stopPropagation();
        inBackground(this.item.update({ system: { place: JSON.parse(value) as object } }));
      },
      { capture: true },
    );
  }
}

export class MoveSheet extends ScreamItemSheet {
  protected view(): WindowView<ItemParts> {
    const { column, free, effect, map, wounds, permanent } = this.item.system as MoveModel;
    const caps = Array.from({ length: MAX_WOUNDS }, (_, index) => index + 1);
    const lasts = !["story", "wounds", "kill"].includes(effect) || map === "lock";
    const selects = [
      select("free", free, [false, true], (value) => t(value ? "Field.freeMove" : "Field.owedMove")),
      ...(free ? [] : [select("column", column, COLUMNS, (value) => t("Column.title", { column: value }))]),
      select("effect", effect, MOVE_EFFECTS, (value) => t(`MoveEffect.${value}`)),
      select("map", map, OWN_MAPS, (value) => t(`MapEffect.${value}`)),
      ...(effect === "wounds" ? [select("wounds", wounds, caps, String)] : []),
      ...(lasts
        ? [
            select("permanent", permanent, [false, true], (value) =>
              t(value ? "Field.forGood" : "Field.forNow"),
            ),
          ]
        : []),
    ];
    const editable = game.user.isGM && this.isEditable;
    const parts = {
      ...this.partsWith(selects, editable),
      sound: editable ? { button: soundButton(this.item) } : null,
    };
    return {
      palette: "dark",
      parts: this.item.limited ? { ...parts, selects: null, description: null } : parts,
    };
  }
}
