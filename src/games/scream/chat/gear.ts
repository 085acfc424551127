import { choice, text, textOrNull, type Schema } from "../../../foundry/fields.ts";
import { paragraph, plainText } from "../../../foundry/html.ts";
import type { Step } from "../../../referee/steps.ts";
import type { GearEvent } from "../../../rules/scream/events.ts";
import { asset } from "../../../rules/shared/system.ts";
import { CardModel, showCard, type CardView } from "../../../ui/cards.ts";
import { GearModel } from "../data/items.ts";
import { describeGear } from "../gear/handover.ts";

type GearData = Omit<GearEvent, "type"> & {
  /** The item's id on the actor that has it now. */
  item: string;
};

interface GearView extends CardView {
  img: string;
  title: string;
  /** Its description, for whoever has it. */
  detail: string;
}

export class GearCard extends CardModel<GearData> {
  static override defineSchema(): Schema<GearData> {
    return {
      deed: choice(["given", "dropped", "found"]),
      gear: text(),
      gearName: text(),
      from: textOrNull(),
      fromName: text(),
      to: text(),
      toName: text(),
      item: text(),
    };
  }

  view(): GearView {
    const { to, item: id, deed } = this.stored;
    const item = game.actors.get(to)?.items.get(id);
    const isRead = deed !== "dropped" && item?.isOwner && item.system instanceof GearModel;
    return {
      palette: "paper",
      live: false,
      img: item?.img ?? asset("defaults/gear.webp"),
      title: describeGear(this.stored),
      detail: isRead ? plainText((item.system as GearModel).description) : "",
    };
  }
}

export function showGearCard({ type, ...event }: GearEvent, { id, undoes }: Step<unknown>): Promise<void> {
  const _id = undoes ?? id;
  return showCard(undoes !== null, {
    _id,
    type,
    system: { ...event, item: event.from === event.to ? event.gear : _id },
    speaker: { actor: event.to, alias: event.toName },
    content: paragraph(describeGear(event)),
  });
}
