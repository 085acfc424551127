import { CardModel, type CardView } from "../../../ui/cards.ts";
import { integer, integerOrNull, text, textOrNull, type Schema } from "../../../foundry/fields.ts";
import { plural, signed, t } from "../../../foundry/i18n.ts";
import type { HopeEvent } from "../../../rules/scream/events.ts";
import { hopeTitle } from "../views/describe.ts";

function detailOf({ move, change, name, result }: HopeEvent): string | null {
  if (!move) return change === 0 ? t("Hope.full") : null;
  if (move === "aFightingChance") return t("Hope.struck", { row: result ?? 0 });
  return plural("Hope.survives", result ?? 0, { name });
}

export class HopeCard extends CardModel {
  static override defineSchema(): Schema {
    return {
      actor: text(),
      name: text(),
      trigger: textOrNull(),
      move: textOrNull(),
      change: integer(0),
      result: integerOrNull(),
    };
  }

  view(): CardView {
    const event = this.toObject() as unknown as HopeEvent;
    return {
      face: "paper",
      live: false,
      icon: event.trigger ?? "hope",
      title: hopeTitle(event),
      change: t("HopeCost", { cost: event.change === 0 ? "+0" : signed(event.change) }),
      spent: event.move !== null,
      die: event.move === "aFightingChance" && event.result,
      detail: detailOf(event),
    };
  }
}
