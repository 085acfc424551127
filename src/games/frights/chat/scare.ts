import { choice, text, textOrNull, type Schema } from "../../../foundry/fields.ts";
import { paragraph } from "../../../foundry/html.ts";
import { withGMs } from "../../../night/roles.ts";
import { cueOf } from "../../../night/sounds.ts";
import { SCARE_IDS, SCARES, type ScareEvent } from "../../../rules/frights/scares.ts";
import type { Noise } from "../../../rules/scene/effects.ts";
import { CardModel, type CardData, type CardView } from "../../../ui/cards.ts";
import { captionOf } from "../../../ui/sounds.ts";
import { describeScare } from "../words.ts";

type ScareData = Pick<ScareEvent, "move" | "narration" | "actor" | "name"> & { noise: Noise | null };

interface ScareView extends CardView {
  icon: string;
  title: string;
  narration: string;
  caption: string | undefined;
}

export class ScareCard extends CardModel<ScareData> {
  static override defineSchema(): Schema<ScareData> {
    return { move: choice(SCARE_IDS), narration: text(), actor: text(), name: text(), noise: textOrNull() };
  }

  view(): ScareView {
    const { move, narration, noise } = this.stored;
    return {
      palette: "green",
      live: false,
      icon: move,
      title: describeScare(this.stored),
      narration,
      caption: captionOf(cueOf(SCARES[move], noise)),
    };
  }
}

export function scareCard({ type, players, edits, ...system }: ScareEvent, _id: string): CardData {
  const whisper = players ? withGMs(players) : [];
  return {
    _id,
    type,
    system,
    speaker: "Frights.author",
    content: paragraph(describeScare(system)),
    whisper,
  };
}
