import { itemActions, NOTHING, PROSE_PART, proseView, withEnrichedProse } from "../../../ui/sheet-parts.ts";
import { t } from "../../../foundry/i18n.ts";
import { LiveActorSheet, partsIn, type WindowView } from "../../../ui/windows.ts";
import { withModel } from "../../../night/world.ts";
import { MoveModel } from "../data/items.ts";
import type { HorrorActor } from "../state.ts";

/** Converted players own this actor for its token's sake, so only a GM edits it or sees its notes. */
export class HorrorSheet extends LiveActorSheet {
  static override DEFAULT_OPTIONS = {
    classes: ["sth-horror"],
    position: { width: 560, height: "auto" },
    window: { resizable: true },
    form: { submitOnChange: true },
    actions: itemActions("move"),
  };

  static override PARTS = {
    ...partsIn("sheets", ["title"]),
    description: PROSE_PART,
    ...partsIn("sheets", ["own-moves"]),
    notes: PROSE_PART,
  };

  protected view(): WindowView {
    const actor = this.actor as HorrorActor;
    const { isGM } = game.user;
    const editable = isGM && this.isEditable;
    const items = withModel(actor.items, MoveModel)
      .sort((a, b) => a.system.column - b.system.column)
      .map(({ id, name, img, system: { column } }) => ({
        id,
        name,
        img,
        note: t("Column.title", { column }),
      }));
    return {
      face: "dark",
      parts: {
        title: { name: actor.name, img: actor.img, kind: t("TheHorror"), editable },
        description: actor.limited
          ? NOTHING
          : proseView(actor, "description", t("Horror.description"), editable),
        "own-moves": isGM ? { items, editable } : NOTHING,
        notes: isGM ? proseView(actor, "notes", t("Horror.notes"), editable) : NOTHING,
      },
    };
  }

  protected override complete(_part: string, view: object): Promise<object> {
    return withEnrichedProse(view, this.actor);
  }
}
