// Everything that the table is waiting for, and that the GM can settle for anyone.
import type { Button, Notice } from "../../../ui/buttons.ts";
import { plural, t } from "../../../foundry/i18n.ts";
import { wishButton } from "../../../night/orders.ts";
import { isDying } from "../../../rules/scream/characters.ts";
import { openAsks } from "../../../rules/scream/directing.ts";
import { totalOf } from "../../../rules/scream/roll-total.ts";
import { openRolls } from "../../../rules/scream/rolls.ts";
import { GM_SEAT, horrorSeats, owedMoves } from "../../../rules/scream/seats.ts";
import {
  askedButton,
  closingButtons,
  dyingButtons,
  offerButtons,
  offerTerms,
  owedFor,
  passButton,
} from "./decisions.ts";
import { randomButton } from "./horror-moves.ts";
import { moveName, skillName } from "./names.ts";
import type { Viewer } from "./viewer.ts";

function skillButtons(viewer: Viewer, id: string): Button[] {
  const roll = viewer.state.night.rolls.find((each) => each.id === id);
  if (!roll || roll.answered || !viewer.sees(roll)) return [];
  return [{ ...wishButton("changeSkill", { type: "askNewSkill", roll: id }), name: `skill-${id}` }];
}

function owedNotices(viewer: Viewer): Notice[] {
  return horrorSeats(viewer.state).flatMap(({ id: seat, name }): Notice[] => {
    const owed = owedMoves(viewer.state, seat);
    const [oldest] = owed;
    if (!oldest) return [];
    const mine = seat === GM_SEAT;
    const choose = {
      ...wishButton("choose", { type: "openSeat", seat }),
      name: `choose-${seat}`,
      primary: mine,
    };
    const buttons = [
      choose,
      randomButton(viewer, seat),
      passButton(viewer, oldest),
      ...(mine ? skillButtons(viewer, oldest.roll) : []),
    ];
    return [
      {
        title: plural(mine ? "Owed.title" : "Owed.seat", owed.length, { name }),
        text: owedFor(viewer, oldest),
        buttons,
      },
    ];
  });
}

function askNotices(viewer: Viewer): Notice[] {
  const asks = openAsks(viewer.state);
  const requests = asks.filter(({ id }, index) => asks.findIndex((each) => each.id === id) === index);
  return requests.map(({ id, skill }) => {
    const asked = asks
      .filter((each) => each.id === id)
      .flatMap(({ actor }) => viewer.state.characters[actor] ?? []);
    const drop = viewer.button(
      { name: `drop-${id}`, label: t("Button.dropAsk") },
      { type: "dropAsk", ask: id },
    );
    const rolls = asked.map((each) => ({
      ...askedButton(viewer, each, skill),
      label: t("Ask.rollFor", { name: each.name }),
      note: "",
      primary: false,
    }));
    return { title: t("Ask.queued", { skill: skillName(skill) }), text: "", buttons: [...rolls, drop] };
  });
}

export function queueView(viewer: Viewer): Notice[] {
  const { characters, night } = viewer.state;
  const dying = Object.values(characters)
    .filter(isDying)
    .map((each) => ({
      title: t("Dying.title", { name: each.name }),
      text: "",
      buttons: dyingButtons(viewer, each),
      urgent: true,
    }));
  const rolls = openRolls(viewer.state)
    .filter((roll) => viewer.sees(roll))
    .map((roll) => ({
      title: t("Notice.help.title", { name: roll.name, skill: skillName(roll.skill), total: totalOf(roll) }),
      text: t(roll.blind ? "Roll.blind" : "Roll.open"),
      buttons: [...closingButtons(viewer, roll), ...skillButtons(viewer, roll.id)],
    }));
  const offers = night.offers.map((offer) => ({
    title: t("HopeMove.getOutOfHere.name"),
    text: offerTerms(offer),
    buttons: offerButtons(viewer, offer),
  }));
  return [...dying, ...rolls, ...offers, ...owedNotices(viewer), ...askNotices(viewer)];
}

/** One entry for each Move whose effect on the map is temporary. */
export function effectsView(viewer: Viewer): object {
  const { hauntings } = viewer.state.night;
  const temporary = hauntings.filter(({ ending }) => ending);
  const scene = game.scenes.viewed?.id;
  const effects = temporary
    .filter(({ step }, index) => temporary.findIndex((each) => each.step === step) === index)
    .map(({ step, move, edit }) => {
      const count = temporary.filter((each) => each.step === step).length;
      const elsewhere = edit.scene === scene ? "" : (game.scenes.get(edit.scene)?.name ?? "");
      const label = t("Effects.end", { move: moveName(move) });
      return {
        name: moveName(move),
        note: [plural(`Effects.${edit.kind}`, count), elsewhere].filter(Boolean).join(" · "),
        end: {
          ...viewer.button({ name: `end-${step}`, label: t("Button.end") }, { type: "endEffect", step }),
          spoken: label,
        },
      };
    });
  const restore = viewer.button(
    { name: "restore", label: t("Button.restoreScene"), icon: "undo" },
    { type: "restoreScene", scene },
  );
  return { effects, restore: !restore.why && restore };
}
