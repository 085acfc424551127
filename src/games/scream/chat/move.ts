import { portraitOf } from "../../../foundry/documents.ts";
import {
  flag,
  group,
  integer,
  integerOrNull,
  list,
  text,
  textOrNull,
  type Schema,
} from "../../../foundry/fields.ts";
import { t } from "../../../foundry/i18n.ts";
import { isRecent } from "../../../night/current.ts";
import { viewerOf } from "../../../night/viewer.ts";
import { FREE_MOVES, type Noise } from "../../../rules/scene/effects.ts";
import { isDying } from "../../../rules/scream/characters.ts";
import type { MoveEvent } from "../../../rules/scream/events.ts";
import { movesThat } from "../../../rules/scream/hope.ts";
import { plays } from "../../../rules/shared/cast.ts";
import { own } from "../../../rules/shared/rules.ts";
import type { Button } from "../../../ui/buttons.ts";
import { CardModel, type CardView } from "../../../ui/cards.ts";
import { captionOf } from "../../../ui/sounds.ts";
import { allowedHope } from "../choices/hope.ts";
import { describeVictims } from "../describe.ts";
import { knowsMoveNames, moveName, moveSign, seatName } from "../names.ts";
import { moveCue } from "../sounds.ts";

type MoveData = Omit<MoveEvent, "type" | "players" | "edits" | "group" | "noise"> & { noise: Noise | null };

interface MoveView extends CardView, Pick<MoveData, "title" | "narration" | "stops"> {
  icon: string;
  free: boolean;
  credit: string;
  caption: string | undefined;
  victims: { img: string; text: string | undefined }[];
  buttons: Button[];
}

export class MoveCard extends CardModel<MoveData> {
  static override defineSchema(): Schema<MoveData> {
    return {
      hit: text(),
      move: text(),
      title: text(),
      column: integerOrNull(),
      seatName: text(),
      narration: text(),
      victims: list(group({ actor: text(), name: text(), wounds: integer(0) })),
      outcome: text(),
      gearName: text(),
      stops: flag(),
      noise: textOrNull(),
    };
  }

  view(): MoveView {
    const event = this.stored;
    const viewer = viewerOf("scream");
    const reeling = event.victims
      .flatMap(({ actor }) => own(viewer.state.characters, actor) ?? [])
      .filter(({ lastHit }) => lastHit.id === event.hit);

    const lines = describeVictims(event);
    const named = knowsMoveNames();
    return {
      palette: "dark",
      live: reeling.length > 0 || (event.outcome === "wounds" && isRecent(event.hit)),
      icon: FREE_MOVES.find((move) => move === event.move) ?? "horror",
      free: event.column === null,
      credit: t(event.column === null ? "MoveCard.free" : "MoveCard.move", {
        seat: seatName(event.seatName),
      }),
      title: named ? event.title || moveName(event.move) : "",
      narration: event.narration || (named ? "" : moveSign(event.move)),
      caption: captionOf(moveCue(event)),
      victims: event.victims.map(({ actor }, index) => ({ img: portraitOf(actor), text: lines[index] })),
      stops: event.stops,
      // The dying are offered Resilient on a card of their own.
      buttons: reeling
        .filter((victim) => plays(victim, viewer.sender) && !isDying(victim))
        .flatMap((victim) => allowedHope(viewer, victim, movesThat("takeBackHit"))),
    };
  }
}
