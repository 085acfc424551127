import { choice, integer, text, type Schema } from "../../foundry/fields.ts";
import { paragraph } from "../../foundry/html.ts";
import { t } from "../../foundry/i18n.ts";
import { currentGame } from "../../night/current.ts";
import { withGMs } from "../../night/roles.ts";
import type { Step } from "../../referee/steps.ts";
import type { Button } from "../../ui/buttons.ts";
import { CardModel, showCard, type CardView } from "../../ui/cards.ts";
import { exhibitOf, lookButton, type Exhibit, type Shown } from "./shown.ts";

const KINDS = ["act", "temptation", "scare", "shown", "reveal"] as const;

interface BeatData extends Shown {
  kind: (typeof KINDS)[number];
  act: number;
}

interface BeatView extends CardView, Exhibit {
  kind: BeatData["kind"];
  kicker: string;
  look: Button | false;
}

/** A turn of the outline: an act, a room's temptation or scare, the reveal, or something shown. */
export class BeatCard extends CardModel<BeatData> {
  static override defineSchema(): Schema<BeatData> {
    return {
      kind: choice(KINDS),
      act: integer(0),
      title: text(),
      text: text(),
      handout: text(),
      img: text(),
    };
  }

  view(): BeatView {
    const { kind, act, ...shown } = this.stored;
    return {
      ...exhibitOf(shown),
      palette: currentGame().palettes[kind === "temptation" || kind === "shown" ? "player" : "gm"],
      live: false,
      kind,
      kicker: t(`Outline.kicker.${kind}`, { act }),
      look: kind === "shown" && lookButton(shown),
    };
  }
}

/** One step can post a card of each kind, so the kind is part of the id. */
export function showBeatCard(
  step: Step<unknown>,
  system: Partial<BeatData> & Pick<BeatData, "kind">,
  players: string[] | null = null,
): Promise<void> {
  const { kind, act = 0, title = "", text: words = "" } = system;
  return showCard(step.undoes !== null, {
    _id: (step.undoes ?? step.id).slice(kind.length) + kind,
    type: "beat",
    system,
    speaker: "Outline.title",
    content: [t(`Outline.kicker.${kind}`, { act }), title, words].filter(Boolean).map(paragraph).join(""),
    whisper: players ? withGMs(players) : [],
  });
}
