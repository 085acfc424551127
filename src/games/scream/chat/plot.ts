import { CardModel, type CardView } from "../../../ui/cards.ts";
import { text, type Schema } from "../../../foundry/fields.ts";

/** A line in The Horror's private channel. */
export class PlotCard extends CardModel {
  declare text: string;

  static override defineSchema(): Schema {
    return { text: text() };
  }

  view(): CardView {
    return { face: "dark", live: false, text: this.text };
  }
}
