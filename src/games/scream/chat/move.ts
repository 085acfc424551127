import { CardModel, type CardView } from "../../../ui/cards.ts";
import { flag, group, integer, integerOrNull, list, text, type Schema } from "../../../foundry/fields.ts";
import { t } from "../../../foundry/i18n.ts";
import { isRecent, portraitOf } from "../../../night/world.ts";
import { own } from "../../../rules/shared/rules.ts";
import { isDying } from "../../../rules/scream/characters.ts";
import type { MoveEvent } from "../../../rules/scream/events.ts";
import { soundOf } from "../play/cues.ts";
import { describeVictims } from "../views/describe.ts";
import { allowedHope } from "../views/hope-buttons.ts";
import { moveName, seatName } from "../views/names.ts";
import { Viewer } from "../views/viewer.ts";

export class MoveCard extends CardModel {
  static override defineSchema(): Schema {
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
    };
  }

  view(): CardView {
    const event = this.toObject() as unknown as MoveEvent;
    const viewer = Viewer.now();
    const reeling = event.victims
      .flatMap(({ actor }) => own(viewer.state.characters, actor) ?? [])
      .filter(({ lastHit }) => lastHit.id === event.hit);
    const sound = soundOf(event.move);
    const lines = describeVictims(event);
    return {
      face: "dark",
      live: reeling.length > 0 || (event.outcome === "wounds" && isRecent(event.hit)),
      icon: event.column === null ? event.move : "horror",
      free: event.column === null,
      credit: t(event.column === null ? "MoveCard.free" : "MoveCard.move", {
        seat: seatName(event.seatName),
      }),
      title: event.title || moveName(event.move),
      narration: event.narration,
      caption: sound && t(`Sound.${sound}`),
      victims: event.victims.map(({ actor }, index) => ({ img: portraitOf(actor), text: lines[index] })),
      stops: event.stops,
      // The dying are offered Resilient on a card of their own.
      buttons: reeling
        .filter((victim) => viewer.plays(victim) && !isDying(victim))
        .flatMap((victim) => allowedHope(viewer, victim, ["resilient"])),
    };
  }
}
