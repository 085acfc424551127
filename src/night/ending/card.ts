import { CardModel, type CardView } from "../../foundry/cards.ts";
import type { Schema } from "../../foundry/fields.ts";
import type { Credits } from "../../rules/film.ts";
import { wishButton } from "../orders.ts";
import { creditsSchema } from "../schemas.ts";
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
