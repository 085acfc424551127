import { button, type Button } from "../../../ui/buttons.ts";
import { CardModel, type CardView } from "../../../ui/cards.ts";
import { flag, group, type Schema } from "../../../foundry/fields.ts";
import { signed, t } from "../../../foundry/i18n.ts";
import type { Wish } from "../../../night/intents.ts";
import { wishButton } from "../../../night/orders.ts";
import { isReceipted, portraitOf, readLog } from "../../../night/world.ts";
import { inCast } from "../../../rules/shared/cast.ts";
import { BOOST_BONUS, isClean, totalOf } from "../../../rules/scream/roll-total.ts";
import { owedMoves } from "../../../rules/scream/seats.ts";
import type { Character, SkillRoll } from "../../../rules/scream/state.ts";
import { rollSchema } from "../data/schemas.ts";
import { isUnderWay } from "../play/commands.ts";
import { boostButtons, closingButtons, passButton } from "../views/decisions.ts";
import { describeEffect, verdictOf } from "../views/describe.ts";
import { hopeMoveName, skillName } from "../views/names.ts";
import { unavailableText, Viewer } from "../views/viewer.ts";

interface Offered {
  status: string | null;
  buttons: Button[];
  /** What a GM could do on the players' behalf. */
  forPlayers?: Button[];
}

function whileOpen(viewer: Viewer, roll: SkillRoll): Offered {
  const spenders = Object.values(viewer.state.characters).filter(
    (each) => viewer.mayPlay(each) && (each.id === roll.actor || inCast(viewer.state, each)),
  );
  const boostsOf = (characters: Character[]): Button[] =>
    characters.flatMap((each) =>
      boostButtons(viewer, roll, each).map((offered) =>
        spenders.length > 1
          ? { ...offered, note: t("Roll.paidBy", { name: each.name, note: offered.note ?? "" }) }
          : offered,
      ),
    );
  return {
    status: unavailableText(viewer) ?? t(roll.blind ? "Roll.blind" : "Roll.open"),
    buttons: [...boostsOf(spenders.filter((each) => viewer.plays(each))), ...closingButtons(viewer, roll)],
    forPlayers: boostsOf(spenders.filter((each) => !viewer.plays(each))),
  };
}

function onceSettled(viewer: Viewer, roll: SkillRoll): Offered {
  if (isClean(roll)) return { status: null, buttons: [] };
  const seat = viewer.horrorSeat?.id;
  const owed = seat ? owedMoves(viewer.state, seat) : [];
  const place = owed.findIndex((each) => each.roll === roll.id);
  const [oldest] = owed;
  if (!seat || !oldest || place < 0) return { status: t("Roll.settled"), buttons: [] };
  const choose = { ...wishButton("choose", { type: "openSeat", seat }, "horror"), primary: true };
  return { status: t("Roll.owed"), buttons: place === 0 ? [choose, passButton(viewer, oldest)] : [choose] };
}

function loggedRoll(id: string): SkillRoll | undefined {
  for (const { events, undoes } of readLog().toReversed()) {
    const event = events.find((each) => each.type === "roll" && each.roll.id === id);
    if (event?.type === "roll") return undoes ? { ...event.roll, status: "undone" } : event.roll;
  }
  return undefined;
}

export class RollCard extends CardModel {
  declare roll: SkillRoll;
  /** False until the referee has recorded it, which a roll made with no GM connected may never be. */
  declare counted: boolean;

  static override defineSchema(): Schema {
    return { roll: group(rollSchema()), counted: flag() };
  }

  #uncounted(viewer: Viewer): Offered {
    const { id } = this.roll;
    if (!this.parent.isAuthor || isUnderWay(id) || isReceipted(id)) return { status: null, buttons: [] };
    const wish: Wish = { type: "countRoll", message: id };
    const count = button({ name: "count", label: t("Button.count") }, wish, null);
    return { status: t("Roll.uncounted"), buttons: viewer.unavailable ? [] : [count] };
  }

  #offered(viewer: Viewer, current: SkillRoll | undefined): Offered {
    if (current?.status === "open") return whileOpen(viewer, current);
    if (!current && !this.counted) return this.#uncounted(viewer);
    const roll = current ?? this.roll;
    return roll.status === "undone" ? { status: t("Roll.undone"), buttons: [] } : onceSettled(viewer, roll);
  }

  view(): CardView {
    const viewer = Viewer.now();
    // The Night and its log hear first. Once they have let the roll go, the card is the only record.
    const current =
      viewer.state.night.rolls.find(({ id }) => id === this.roll.id) ?? loggedRoll(this.roll.id);
    const roll = current ?? this.roll;
    const undone = roll.status === "undone";
    const offered = this.#offered(viewer, current);
    return {
      face: "paper",
      live: !this.counted || current !== undefined,
      ...offered,
      undone,
      img: portraitOf(roll.actor),
      skill: roll.skill,
      title: skillName(roll.skill),
      aim:
        roll.target &&
        t(roll.gear ? "Roll.atGear" : "Roll.at", { name: roll.targetName, gear: roll.gearName }),
      dice: roll.dice,
      modifier: roll.modifier === 0 ? "+0" : signed(roll.modifier),
      boosts: roll.boosts.map(({ move, name }) => ({
        bonus: move === "lucky" ? t("Roll.lucky") : signed(BOOST_BONUS[move]),
        label:
          move === "betterTogether"
            ? t("Roll.helpedBy", { move: hopeMoveName(move), name })
            : hopeMoveName(move),
      })),
      total: totalOf(roll),
      clean: isClean(roll),
      verdict: verdictOf(roll),
      effect: undone ? null : describeEffect(roll),
    };
  }
}
