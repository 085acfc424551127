import { integer, integerOrNull, text, textOrNull, type Schema } from "../../../foundry/fields.ts";
import { plural, signed, t } from "../../../foundry/i18n.ts";
import type { HopeEvent } from "../../../rules/scream/events.ts";
import { HOPE_RULES } from "../../../rules/scream/hope.ts";
import { CardModel, type CardView } from "../../../ui/cards.ts";
import { hopeTitle } from "../describe.ts";

type HopeData = Omit<HopeEvent, "type">;

interface HopeView extends CardView {
  icon: string;
  title: string;
  change: string;
  spent: boolean;
  die: number | null;
  detail: string | null;
}

function dieOf({ move, result }: HopeData): number | null {
  return move && HOPE_RULES[move].effect === "strikeMove" ? result : null;
}

function detailOf({ move, change, name, result }: HopeData, row: number | null): string | null {
  if (!move) return change === 0 ? t("Hope.full") : null;
  return row ? t("Hope.struck", { row }) : plural("Hope.survives", result ?? 0, { name });
}

export class HopeCard extends CardModel<HopeData> {
  static override defineSchema(): Schema<HopeData> {
    return {
      actor: text(),
      name: text(),
      trigger: textOrNull(),
      move: textOrNull(),
      change: integer(0),
      result: integerOrNull(),
    };
  }

  view(): HopeView {
    const event = this.stored;
    return {
      palette: "paper",
      live: false,
      icon: event.trigger ?? "hope",
      title: hopeTitle(event),
      change: t("HopeCost", { cost: event.change === 0 ? "+0" : signed(event.change) }),
      spent: event.move !== null,
      die: dieOf(event),
      detail: detailOf(event, dieOf(event)),
    };
  }
}
