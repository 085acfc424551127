import { CardModel, type CardView } from "../../ui/cards.ts";
import type { Schema } from "../../foundry/fields.ts";
import type { Credits } from "../../rules/shared/film.ts";
import { wishButton } from "../../night/orders.ts";
import { creditsSchema } from "../../night/schemas.ts";
import { creditsView } from "./view.ts";

export class CreditsCard extends CardModel {
  static override defineSchema(): Schema {
    return creditsSchema();
  }

  get credits(): Credits {
    return this.toObject() as unknown as Credits;
  }

  view(): CardView {
    const { title, bodyCount } = creditsView(this.credits);
    const watch = wishButton("watchCredits", { type: "watchCredits", source: this.parent.id ?? "" }, "night");
    return { face: "dark", live: false, title, bodyCount, watch };
  }
}
