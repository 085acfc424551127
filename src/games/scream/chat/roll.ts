import { portraitOf } from "../../../foundry/documents.ts";
import { flag, group, type Schema } from "../../../foundry/fields.ts";
import { explain, signed, t } from "../../../foundry/i18n.ts";
import { isReceipted, readLog } from "../../../night/current.ts";
import { viewerOf } from "../../../night/viewer.ts";
import { helpsAnother, HOPE_RULES, ROLL_BOOSTS } from "../../../rules/scream/hope.ts";
import { isClean, totalOf } from "../../../rules/scream/roll-total.ts";
import { horrorSeatOf, owedMoves } from "../../../rules/scream/seats.ts";
import type { Boost, Character, SkillRoll } from "../../../rules/scream/state.ts";
import { inCast, mayPlay, plays } from "../../../rules/shared/cast.ts";
import { labelled, type Button } from "../../../ui/buttons.ts";
import { CardModel, type CardView } from "../../../ui/cards.ts";
import { changeSkillButtons, closingButtons, passButton } from "../choices/decisions.ts";
import { allowedHope } from "../choices/hope.ts";
import { isUnderWay } from "../commands.ts";
import { rollSchema } from "../data/schemas.ts";
import { describeEffect, verdictOf } from "../describe.ts";
import { hopeMoveName, skillName } from "../names.ts";
import type { ScreamViewer } from "../types.ts";

interface Offered {
  status: string | null;
  buttons: Button[];
  /** What a GM could do on the players' behalf. */
  forPlayers?: Button[];
}

interface RollData {
  roll: SkillRoll;
  /** False until the referee has recorded it, which a roll made with no GM connected may never be. */
  counted: boolean;
  /** Its roller found no referee to record it. */
  unheard: boolean;
}

interface RollView extends CardView, Offered, Pick<SkillRoll, "skill" | "dice"> {
  undone: boolean;
  img: string;
  title: string;
  aim: string | null;
  modifier: string;
  boosts: { bonus: string; label: string }[];
  total: number;
  clean: boolean;
  verdict: string;
  effect: string | null;
}

function boostView({ move, name }: Boost): RollView["boosts"][number] {
  const { bonus } = HOPE_RULES[move];
  return {
    bonus: bonus === null ? t("Roll.lucky") : signed(bonus),
    label: helpsAnother(move) ? t("Roll.helpedBy", { move: hopeMoveName(move), name }) : hopeMoveName(move),
  };
}

function whileOpen(viewer: ScreamViewer, roll: SkillRoll): Offered {
  const spenders = Object.values(viewer.state.characters).filter(
    (each) => mayPlay(each, viewer.sender) && (each.id === roll.actor || inCast(viewer.state, each)),
  );
  const boostsOf = (characters: Character[]): Button[] =>
    characters.flatMap((each) =>
      allowedHope(viewer, each, ROLL_BOOSTS, roll).map((offered) =>
        spenders.length > 1
          ? { ...offered, note: t("Roll.paidBy", { name: each.name, note: offered.note ?? "" }) }
          : offered,
      ),
    );
  return {
    status: viewer.unavailable ? explain(viewer.unavailable) : t(roll.blind ? "Roll.blind" : "Roll.open"),
    buttons: [
      ...boostsOf(spenders.filter((each) => plays(each, viewer.sender))),
      ...closingButtons(viewer, roll),
    ],
    forPlayers: boostsOf(spenders.filter((each) => !plays(each, viewer.sender))),
  };
}

function onceSettled(viewer: ScreamViewer, roll: SkillRoll): Offered {
  if (isClean(roll)) return { status: null, buttons: [] };
  const seat = horrorSeatOf(viewer.state, viewer.sender)?.id;
  const owed = seat ? owedMoves(viewer.state, seat) : [];
  const place = owed.findIndex((each) => each.roll === roll.id);
  const [oldest] = owed;
  if (!seat || !oldest || place < 0)
    return { status: roll.effect === "stopped" ? null : t("Roll.settled"), buttons: [] };
  const choose = viewer.button(
    { ...labelled("choose", "horror"), primary: true },
    { type: "playAs", actor: null, menu: "moves" },
  );
  return { status: t("Roll.owed"), buttons: place === 0 ? [choose, passButton(viewer, oldest)] : [choose] };
}

function loggedRoll(id: string): SkillRoll | undefined {
  for (const { events, undoes } of readLog().toReversed()) {
    const event = events.find((each) => each.type === "roll" && each.roll.id === id);
    if (event?.type === "roll") return undoes ? { ...event.roll, status: "undone" } : event.roll;
  }
  return undefined;
}

export class RollCard extends CardModel<RollData> {
  static override defineSchema(): Schema<RollData> {
    return { roll: group(rollSchema()), counted: flag(), unheard: flag() };
  }

  #uncounted(viewer: ScreamViewer, { roll: { id }, unheard }: RollData): Offered {
    const { isAuthor } = this.parent;
    if (!(isAuthor || unheard) || isUnderWay(id) || isReceipted(id)) return { status: null, buttons: [] };
    const count = viewer.button(labelled("count"), { type: "countRoll", message: id });
    return { status: t("Roll.uncounted"), buttons: isAuthor && !viewer.unavailable ? [count] : [] };
  }

  #offered(viewer: ScreamViewer, stored: RollData, current: SkillRoll | undefined): Offered {
    if (current?.status === "open") return whileOpen(viewer, current);
    if (!current && !stored.counted) return this.#uncounted(viewer, stored);
    const roll = current ?? stored.roll;
    // Its Night has been put aside.
    if (roll.status === "open") return { status: t("Roll.open"), buttons: [] };
    return roll.status === "undone" ? { status: t("Roll.undone"), buttons: [] } : onceSettled(viewer, roll);
  }

  view(): RollView {
    const [viewer, stored] = [viewerOf("scream"), this.stored];
    // The Night and its log hear first. Once they have let the roll go, the card is the only record.
    const current =
      viewer.state.night.rolls.find(({ id }) => id === stored.roll.id) ?? loggedRoll(stored.roll.id);
    const roll = current ?? stored.roll;
    const undone = roll.status === "undone";
    const offered = this.#offered(viewer, stored, current);
    return {
      palette: "paper",
      live: !stored.counted || current !== undefined || roll.status === "open",
      ...offered,
      buttons: [...offered.buttons, ...changeSkillButtons(viewer, roll.id)],
      undone,
      img: portraitOf(roll.actor),
      skill: roll.skill,
      title: skillName(roll.skill),
      aim:
        roll.target &&
        t(roll.gear ? "Roll.atGear" : "Roll.at", { name: roll.targetName, gear: roll.gearName }),
      dice: roll.dice,
      modifier: roll.modifier === 0 ? "+0" : signed(roll.modifier),
      boosts: roll.boosts.map(boostView),
      total: totalOf(roll),
      clean: isClean(roll),
      verdict: verdictOf(roll),
      effect: undone ? null : describeEffect(roll),
    };
  }
}
