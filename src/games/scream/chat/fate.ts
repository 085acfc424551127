import { CardModel, type CardView } from "../../../ui/cards.ts";
import { flag, integerOrNull, type Schema } from "../../../foundry/fields.ts";
import { t } from "../../../foundry/i18n.ts";
import { milestoneSchema } from "../../../night/schemas.ts";
import { portraitOf } from "../../../night/world.ts";
import type { FateEvent } from "../../../rules/scream/events.ts";
import { causeOfDeath } from "../views/names.ts";

export class FateCard extends CardModel {
  static override defineSchema(): Schema {
    return { ...milestoneSchema(), column: integerOrNull(), inCast: flag() };
  }

  view(): CardView {
    const { kind, actor, name, cause, lastWords, column, inCast } = this.toObject() as unknown as FateEvent;
    return {
      face: kind === "death" ? "dark" : "paper",
      live: false,
      kind,
      name,
      lastWords,
      img: portraitOf(actor),
      title: t(`Fate.${kind}.title`),
      text: inCast && t(`Fate.${kind}.text`),
      cause: cause && causeOfDeath(cause),
      column: column && t(kind === "death" ? "Fate.columnOpens" : "Fate.columnCloses", { column }),
    };
  }
}
