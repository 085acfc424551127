import type { Schema } from "../../foundry/fields.ts";
import { creditsView } from "../../night/credits.ts";
import { creditsSchema } from "../../night/model.ts";
import { currentViewer } from "../../night/viewer.ts";
import type { Credits } from "../../rules/shared/film.ts";
import { labelled, type Button } from "../../ui/buttons.ts";
import { CardModel, type CardView } from "../../ui/cards.ts";

export class CreditsCard extends CardModel<Credits> {
  static override defineSchema(): Schema<Credits> {
    return creditsSchema();
  }

  view(): CardView & { title: string; bodyCount: string; watch: Button } {
    const { title, bodyCount } = creditsView(this.stored);
    const source = this.parent.id ?? "";
    const watch = currentViewer().button(labelled("watchCredits", "night"), { type: "watchCredits", source });
    return { palette: "dark", live: false, title, bodyCount, watch };
  }
}
