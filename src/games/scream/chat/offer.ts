import { group, type Schema } from "../../../foundry/fields.ts";
import { t } from "../../../foundry/i18n.ts";
import { viewerOf } from "../../../night/viewer.ts";
import type { OfferEvent } from "../../../rules/scream/events.ts";
import type { Notice } from "../../../ui/buttons.ts";
import { CardModel, type CardView } from "../../../ui/cards.ts";
import { offerNotice } from "../choices/decisions.ts";
import { offerSchema } from "../data/schemas.ts";

export class OfferCard extends CardModel<Omit<OfferEvent, "type">> {
  static override defineSchema(): Schema<Omit<OfferEvent, "type">> {
    return { offer: group(offerSchema()) };
  }

  view(): CardView & Notice & { status: string } {
    const { offer } = this.stored;
    const viewer = viewerOf("scream");
    const lapsed = offer.status === "open" && !viewer.state.night.offers.some(({ id }) => id === offer.id);
    const status = t(`Offer.${lapsed ? "closed" : offer.status}`, { name: offer.partnerName });
    return { palette: "paper", live: offer.status === "open", ...offerNotice(viewer, offer), status };
  }
}
