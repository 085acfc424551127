import { ScreamItemSheet } from "../../ui/item-sheet.ts";
import { OnDemand } from "../../foundry/on-demand.ts";
import { NOTHING, PROSE_PART, proseView, withEnrichedProse } from "../../ui/sheet-parts.ts";
import { t } from "../../foundry/i18n.ts";
import { LiveActorSheet, partsIn, type WindowView } from "../../ui/windows.ts";
import { separateButton } from "../../night/character-parts.ts";
import { POOL_ACTIONS, poolView } from "./pool-view.ts";
import type { MonsterActor } from "./state.ts";

export class MonsterSheet extends LiveActorSheet {
  static override DEFAULT_OPTIONS = {
    classes: ["sth-monster"],
    position: { width: 560, height: "auto" },
    window: { resizable: true },
    form: { submitOnChange: true },
    actions: POOL_ACTIONS,
  };

  static override PARTS = {
    ...partsIn("sheets", ["title"]),
    ...partsIn("frights", ["monstrous"]),
    description: PROSE_PART,
    notes: PROSE_PART,
  };

  protected override readonly views = new OnDemand(() => import("./board.ts"));

  protected view(): WindowView {
    const { restoreButton, situationButton } = this.views.loaded;
    const actor = this.actor as MonsterActor;
    const { isGM } = game.user;
    const editable = isGM && this.isEditable;
    const inPlay = editable && !actor.isToken && !actor.pack;
    const monstrous = {
      pool: poolView("monstrous", actor.system.monstrous),
      editable,
      building: editable,
      buttons: inPlay
        ? [situationButton(actor.id), restoreButton(actor.id, actor.name)]
        : [separateButton(actor)].filter(Boolean),
    };
    return {
      face: "green",
      parts: {
        title: {
          name: actor.name,
          img: actor.img,
          kind: game.i18n.localize("TYPES.Actor.frightsMonster"),
          editable,
        },
        monstrous: actor.limited ? NOTHING : monstrous,
        description: actor.limited
          ? NOTHING
          : proseView(actor, "description", t("Field.description"), editable),
        notes: isGM ? proseView(actor, "notes", t("Frights.notes"), editable) : NOTHING,
      },
    };
  }

  protected override complete(_part: string, view: object): Promise<object> {
    return withEnrichedProse(view, this.actor);
  }
}

export class SpecialtySheet extends ScreamItemSheet {
  protected view(): WindowView {
    return { face: "green", parts: { ...this.partsWith([], this.isEditable), selects: NOTHING } };
  }
}
