import { portraitOf } from "../../../foundry/documents.ts";
import { text, type Schema } from "../../../foundry/fields.ts";
import { t } from "../../../foundry/i18n.ts";
import { viewerOf } from "../../../night/viewer.ts";
import { isDying } from "../../../rules/scream/characters.ts";
import { own } from "../../../rules/shared/rules.ts";
import type { Notice } from "../../../ui/buttons.ts";
import { CardModel, type CardView } from "../../../ui/cards.ts";
import { dyingNotice } from "../choices/decisions.ts";
import { describeDying } from "../describe.ts";

interface DyingData {
  actor: string;
  name: string;
}

export class DyingCard extends CardModel<DyingData> {
  static override defineSchema(): Schema<DyingData> {
    return { actor: text(), name: text() };
  }

  view(): CardView & Notice & { img: string } {
    const { actor, name } = this.stored;
    const viewer = viewerOf("scream");
    const character = own(viewer.state.characters, actor);
    const buttons = character && isDying(character) ? dyingNotice(viewer, character).buttons : [];
    return {
      palette: "dark",
      live: character !== undefined,
      img: portraitOf(actor),
      title: t("Dying.title", { name }),
      text: character && buttons.length > 0 ? describeDying(character) : t("Dying.onlooker"),
      buttons,
    };
  }
}
