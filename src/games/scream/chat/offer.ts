import { CardModel, type CardView } from "../../../ui/cards.ts";
import { group, type Schema } from "../../../foundry/fields.ts";
import { t } from "../../../foundry/i18n.ts";
import type { EscapeOffer } from "../../../rules/scream/state.ts";
import { offerSchema } from "../data/schemas.ts";
import { offerButtons, offerTerms } from "../views/decisions.ts";
import { Viewer } from "../views/viewer.ts";

export class OfferCard extends CardModel {
  declare offer: EscapeOffer;

  static override defineSchema(): Schema {
    return { offer: group(offerSchema()) };
  }

  view(): CardView {
    const { offer } = this;
    const viewer = Viewer.now();
    const stands = viewer.state.night.offers.some(({ id }) => id === offer.id);
    const status = offer.status === "open" && !stands ? "closed" : offer.status;
    return {
      face: "paper",
      live: offer.status === "open",
      terms: offerTerms(offer),
      status: t(`Offer.${status}`, { name: offer.partnerName }),
      buttons: stands ? offerButtons(viewer, offer) : [],
    };
  }
}
