import { portraitOf } from "../../../foundry/documents.ts";
import { flag, integerOrNull, type Schema } from "../../../foundry/fields.ts";
import { t } from "../../../foundry/i18n.ts";
import { causeOfDeath } from "../../../night/credits.ts";
import { milestoneSchema } from "../../../night/model.ts";
import type { FateEvent } from "../../../rules/scream/events.ts";
import type { Milestone } from "../../../rules/shared/film.ts";
import { CardModel, type CardView } from "../../../ui/cards.ts";

type FateData = Required<Omit<FateEvent, "type">>;

interface FateView extends CardView, Omit<Milestone, "actor"> {
  img: string;
  title: string;
  text: string | false;
  column: string | false;
}

export class FateCard extends CardModel<FateData> {
  static override defineSchema(): Schema<FateData> {
    return { ...milestoneSchema(), column: integerOrNull(), inCast: flag(), found: flag() };
  }

  view(): FateView {
    const { kind, actor, name, cause, lastWords, column, inCast, found } = this.stored;
    return {
      palette: kind === "death" ? "dark" : "paper",
      live: false,
      kind,
      name,
      lastWords,
      img: portraitOf(actor),
      title: t(found ? "Fate.found" : `Fate.${kind}.title`),
      text: inCast && t(`Fate.${kind}.text`),
      cause: cause && causeOfDeath(cause),
      column: column !== null && t(kind === "death" ? "Fate.columnOpens" : "Fate.columnCloses", { column }),
    };
  }
}
