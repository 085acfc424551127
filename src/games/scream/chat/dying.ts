import { CardModel, type CardView } from "../../../ui/cards.ts";
import { text, type Schema } from "../../../foundry/fields.ts";
import { t } from "../../../foundry/i18n.ts";
import { portraitOf } from "../../../night/world.ts";
import { own } from "../../../rules/shared/rules.ts";
import { isDying } from "../../../rules/scream/characters.ts";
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
    const character = own(viewer.state.characters, this.actor);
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
