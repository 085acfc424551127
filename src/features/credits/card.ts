import { text, type Schema } from "../../foundry/fields.ts";
import { creditsView } from "../../night/credits.ts";
import { creditsSchema } from "../../night/model.ts";
import { gameNamed } from "../../night/registry.ts";
import { currentViewer } from "../../night/viewer.ts";
import type { Credits } from "../../rules/shared/film.ts";
import { labelled, type Button } from "../../ui/buttons.ts";
import { CardModel, type CardView } from "../../ui/cards.ts";

type CreditsData = Credits & { game: string };

export class CreditsCard extends CardModel<CreditsData> {
  static override defineSchema(): Schema<CreditsData> {
    return { ...creditsSchema(), game: text() };
  }

  view(): CardView & { title: string; bodyCount: string; watch: Button } {
    const { title, bodyCount } = creditsView(this.stored);
    const source = this.parent.id ?? "";
    const watch = currentViewer().button(labelled("watchCredits", "night"), { type: "watchCredits", source });
    return { palette: gameNamed(this.stored.game).palettes.gm, live: false, title, bodyCount, watch };
  }
}
