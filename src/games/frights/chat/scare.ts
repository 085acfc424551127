import { choice, text, type Schema } from "../../../foundry/fields.ts";
import { paragraph } from "../../../foundry/html.ts";
import { t } from "../../../foundry/i18n.ts";
import { withGMs } from "../../../night/roles.ts";
import { SCARE_IDS, SCARES, type ScareEvent } from "../../../rules/frights/scares.ts";
import type { Scare } from "../../../rules/scene/effects.ts";
import { CardModel, type CardData, type CardView } from "../../../ui/cards.ts";
import { describeScare } from "../words.ts";

type ScareData = Pick<ScareEvent, "move" | "narration" | "actor" | "name">;

interface ScareView extends CardView {
  icon: string;
  title: string;
  narration: string;
  caption: string | undefined;
}

export class ScareCard extends CardModel<ScareData> {
  static override defineSchema(): Schema<ScareData> {
    return { move: choice(SCARE_IDS), narration: text(), actor: text(), name: text() };
  }

  view(): ScareView {
    const { move, narration } = this.stored;
    const { sound }: Scare = SCARES[move];
    const caption = sound && t(`Sound.${sound}`);
    return {
      palette: "green",
      live: false,
      icon: move,
      title: describeScare(this.stored),
      narration,
      caption,
    };
  }
}

export function scareCard({ type, players, edits, ...system }: ScareEvent, _id: string): CardData {
  const whisper = players ? withGMs(players) : [];
  return {
    _id,
    type,
    system,
    speaker: { alias: t("Frights.author") },
    content: paragraph(describeScare(system)),
    whisper,
  };
}
