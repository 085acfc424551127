import { CardModel, type CardView } from "../../foundry/cards.ts";
import type { Schema } from "../../foundry/fields.ts";
import type { Credits } from "../../rules/scream/events.ts";
import { creditsSchema } from "../data/schemas.ts";
import { creditsView } from "../views/credits.ts";
import { wishButton } from "../views/decisions.ts";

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
