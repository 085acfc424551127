import { withModel } from "../../../foundry/documents.ts";
import { t } from "../../../foundry/i18n.ts";
import { menaceRecord, type RecordView } from "../../../night/films.ts";
import { soundButton } from "../../../night/sounds.ts";
import type { Button } from "../../../ui/buttons.ts";
import { PROSE_PART, proseView, type ProseView } from "../../../ui/prose.ts";
import {
  itemActions,
  type ItemsView,
  SHEET_OPTIONS,
  titleView,
  type TitleView,
} from "../../../ui/sheet-parts.ts";
import { partsIn } from "../../../ui/templates.ts";
import { LiveActorSheet, type WindowView } from "../../../ui/windows.ts";
import { MoveModel } from "../data/items.ts";
import type { HorrorActor } from "../state.ts";

/** Converted players own this actor for its token's sake, so only a GM edits it or sees its notes. */
export class HorrorSheet extends LiveActorSheet {
  static override DEFAULT_OPTIONS = {
    classes: ["sth-horror"],
    position: { width: 560, height: "auto" },
    ...SHEET_OPTIONS,
    actions: itemActions("move"),
  };

  static override PARTS = {
    ...partsIn("sheets", ["title", "sound"]),
    description: PROSE_PART,
    ...partsIn("sheets", ["record", "own-moves"]),
    notes: PROSE_PART,
  };

  protected view(): WindowView<{
    title: TitleView;
    sound: { button: Button };
    description: ProseView;
    record: RecordView;
    "own-moves": ItemsView;
    notes: ProseView;
  }> {
    const actor = this.actor as HorrorActor;
    const { isGM } = game.user;
    const editable = isGM && this.isEditable;
    const items = withModel(actor.items, MoveModel)
      .sort((a, b) => a.system.column - b.system.column)
      .map(({ id, name, img, system: { column, free } }) => ({
        id,
        name,
        img,
        note: free ? t("Field.freeMove") : t("Column.title", { column }),
      }));
    return {
      palette: "dark",
      parts: {
        title: { ...titleView(actor, editable), kind: t("TheHorror") },
        sound: editable ? { button: soundButton(actor) } : null,
        description: actor.limited ? null : proseView(actor, "description", "Horror.description", editable),
        record: actor.limited ? null : menaceRecord(actor),
        "own-moves": isGM ? { items, editable } : null,
        notes: isGM ? proseView(actor, "notes", "Horror.notes", editable) : null,
      },
    };
  }
}
