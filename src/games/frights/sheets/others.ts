import { separateButton } from "../../../night/character-parts.ts";
import { menaceRecord, type RecordView } from "../../../night/films.ts";
import { soundButton } from "../../../night/sounds.ts";
import { viewerOf } from "../../../night/viewer.ts";
import type { Button } from "../../../ui/buttons.ts";
import { type ItemParts, ScreamItemSheet } from "../../../ui/item-sheet.ts";
import { PROSE_PART, proseView, type ProseView } from "../../../ui/prose.ts";
import { SHEET_OPTIONS, titleView, type TitleView } from "../../../ui/sheet-parts.ts";
import { partsIn } from "../../../ui/templates.ts";
import { LiveActorSheet, type WindowView } from "../../../ui/windows.ts";
import type { MonsterActor } from "../state.ts";
import { POOL_ACTIONS, poolView, type PoolView } from "./pool.ts";

interface MonsterParts {
  title: TitleView;
  monstrous: { pool: PoolView; editable: boolean; building: boolean; buttons: Button[] };
  description: ProseView;
  record: RecordView;
  notes: ProseView;
}

export class MonsterSheet extends LiveActorSheet {
  static override DEFAULT_OPTIONS = {
    classes: ["sth-monster"],
    position: { width: 560, height: "auto" },
    ...SHEET_OPTIONS,
    actions: POOL_ACTIONS,
  };

  static override PARTS = {
    ...partsIn("sheets", ["title"]),
    ...partsIn("frights", ["monstrous"]),
    description: PROSE_PART,
    ...partsIn("sheets", ["record"]),
    notes: PROSE_PART,
  };

  protected view(): WindowView<MonsterParts> {
    const actor = this.actor as MonsterActor;
    const { isGM } = game.user;
    const editable = isGM && this.isEditable;
    const inPlay = editable && !actor.isToken && !actor.pack;
    const choices = inPlay && viewerOf("frights").gmChoices().monsters[actor.id];
    const buttons = choices || [separateButton(actor) ?? []].flat();
    const monstrous = {
      pool: poolView("monstrous", actor.system.monstrous),
      editable,
      building: editable,
      buttons: [...buttons, ...(editable ? [soundButton(actor)] : [])],
    };
    return {
      palette: "green",
      parts: {
        title: titleView(actor, editable),
        monstrous: actor.limited ? null : monstrous,
        description: actor.limited ? null : proseView(actor, "description", "Field.description", editable),
        record: actor.limited ? null : menaceRecord(actor),
        notes: isGM ? proseView(actor, "notes", "Frights.notes", editable) : null,
      },
    };
  }
}

export class SpecialtySheet extends ScreamItemSheet {
  protected view(): WindowView<ItemParts> {
    return { palette: "green", parts: this.partsWith([], this.isEditable) };
  }
}
