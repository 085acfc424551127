// Everything that the table is waiting for, and that the GM can settle for anyone.
import { t } from "../../../foundry/i18n.ts";
import { isShelved } from "../../../night/current.ts";
import { isDying } from "../../../rules/scream/characters.ts";
import { openAsks } from "../../../rules/scream/directing.ts";
import { openRolls } from "../../../rules/scream/rolls.ts";
import { GM_SEAT, horrorSeats } from "../../../rules/scream/seats.ts";
import type { SkillRoll } from "../../../rules/scream/state.ts";
import { labelled, plainButton, type Notice } from "../../../ui/buttons.ts";
import { skillName } from "../names.ts";
import type { ScreamViewer } from "../types.ts";
import { changeSkillButtons, closingButtons, dyingNotice, offerNotice, rollDetails } from "./decisions.ts";
import { owedNotice } from "./seat.ts";

function rollNotice(viewer: ScreamViewer, roll: SkillRoll): Notice {
  return {
    title: t("Notice.help.title", rollDetails(roll)),
    text: t(roll.blind ? "Roll.blind" : "Roll.open"),
    buttons: [...closingButtons(viewer, roll), ...changeSkillButtons(viewer, roll.id)],
  };
}

function askNotices(viewer: ScreamViewer): Notice[] {
  const asks = openAsks(viewer.state);
  return [...new Map(asks.map(({ id, skill }) => [id, skill]))].map(([id, skill]) => {
    const rolls = asks
      .filter((each) => each.id === id)
      .flatMap(({ actor }) => viewer.state.characters[actor] ?? [])
      .map(({ id: actor, name }) =>
        viewer.button(
          { name: `asked-${actor}`, label: t("Ask.rollFor", { name }) },
          { type: "roll", actor, skill },
        ),
      );
    const enter = plainButton(labelled("enterDice", "dice", id), {
      type: "enterDice",
      actor: asks.find((each) => each.id === id)?.actor,
      skill,
    });
    const drop = viewer.button(labelled("dropAsk", undefined, id), { type: "dropAsk", ask: id });
    return {
      title: t("Ask.queued", { skill: skillName(skill) }),
      text: "",
      buttons: [...rolls, enter, drop],
    };
  });
}

export function queueOf(viewer: ScreamViewer): Notice[] {
  const { state } = viewer;
  return [
    ...Object.values(state.characters)
      .filter((each) => isDying(each) && !isShelved(each))
      .map((each) => ({ ...dyingNotice(viewer, each), text: "" })),
    ...openRolls(state).flatMap((roll) => (viewer.sees(roll) ? rollNotice(viewer, roll) : [])),
    ...state.night.offers.map((offer) => offerNotice(viewer, offer)),
    ...horrorSeats(state).flatMap((seat) => owedNotice(viewer, seat, seat.id === GM_SEAT)),
    ...askNotices(viewer),
  ];
}
