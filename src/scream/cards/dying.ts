import { CardModel, type CardView } from "../../foundry/cards.ts";
import { text, type Schema } from "../../foundry/fields.ts";
import { t } from "../../foundry/text.ts";
import { portraitOf } from "../../night/world.ts";
import { own } from "../../rules/game.ts";
import { isDying } from "../../rules/scream/characters.ts";
import { dyingButtons } from "../views/decisions.ts";
import { Viewer } from "../views/viewer.ts";

export class DyingCard extends CardModel {
  declare actor: string;
  declare name: string;

  static override defineSchema(): Schema {
    return { actor: text(), name: text() };
  }

  view(): CardView {
    const viewer = Viewer.now();
    const character = own(viewer.table.characters, this.actor);
    const buttons = character && isDying(character) ? dyingButtons(viewer, character) : [];
    return {
      face: "dark",
      live: character !== undefined,
      img: portraitOf(this.actor),
      title: t("Dying.title", { name: this.name }),
      text: t(buttons.length > 0 ? "Dying.text" : "Dying.onlooker"),
      buttons,
    };
  }
}
