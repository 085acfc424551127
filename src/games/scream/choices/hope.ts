// Each HOPE move as a button that says what it would bring about.
import { isKey, plural, t } from "../../../foundry/i18n.ts";
import type { Command, NightEvent } from "../../../night/game.ts";
import { isSameRoom, whereIs } from "../../../rules/scene/whereabouts.ts";
import { HOPE_RULES, isRollBoost, movesThat, type HopeMove } from "../../../rules/scream/hope.ts";
import { isClean, totalOf } from "../../../rules/scream/roll-total.ts";
import { boostableRolls } from "../../../rules/scream/rolls.ts";
import type { Character, SkillRoll } from "../../../rules/scream/state.ts";
import { hopeMoveName } from "../names.ts";
import type { HopeButton, ScreamViewer } from "../types.ts";

/** Names the roll, hit or offer that the move would answer, so that a stale click is refused. */
function commandFor(
  { state, sender }: ScreamViewer,
  character: Character,
  move: HopeMove,
  roll?: SkillRoll,
): Command {
  const command = { type: "spendHope", actor: character.id, move } as const;
  if (isRollBoost(move))
    return { ...command, roll: (roll ?? boostableRolls(state, character, move, sender)[0])?.id };
  if (HOPE_RULES[move].effect === "escape") return { ...command, offer: state.night.offers[0]?.id };
  return movesThat("takeBackHit", "surviveDeath").includes(move)
    ? { ...command, hit: character.lastHit.id }
    : command;
}

function promiseOf(move: HopeMove, [event]: NightEvent[]): string {
  const lifted = event?.type === "roll" ? { total: totalOf(event.roll), name: event.roll.name } : {};
  switch (HOPE_RULES[move].effect) {
    case "liftOwnRoll":
      return t("Promise.total", lifted);
    case "liftOtherRoll":
      return t("Promise.theirTotal", lifted);
    case "takeBackHit":
    case "surviveDeath":
      return plural("Promise.wounds", event?.type === "hope" ? (event.result ?? 0) : 0);
    case "strikeMove":
      return t("Promise.aFightingChance");
    case "comeBack":
      return t("Promise.justWhenYouThought");
    case "escape":
      return t(
        event?.type === "offer" && event.offer.status === "agreed" ? "Promise.agree" : "Promise.getOutOfHere",
      );
  }
}

/** Whether a helper is in the room with the roller, if both are on a map. The table still judges. */
function nearness({ state }: ScreamViewer, helper: Character, [event]: NightEvent[]): string[] {
  if (event?.type !== "roll" || event.roll.actor === helper.id) return [];
  const [here, there] = [whereIs(state, helper), whereIs(state, { id: event.roll.actor })];
  return here && there ? [t(isSameRoom(here, there) ? "Where.sameRoom" : "Where.otherRoom")] : [];
}

export function hopeButton(
  viewer: ScreamViewer,
  character: Character,
  move: HopeMove,
  roll?: SkillRoll,
): HopeButton {
  const command = commandFor(viewer, character, move, roll);
  const foreseen = viewer.foresee(command);
  const label = {
    name: `${move}-${character.id}`,
    label: hopeMoveName(move),
    cost: t("HopeCost", { cost: HOPE_RULES[move].cost }),
    note: foreseen.ok ? promiseOf(move, foreseen.events) : "",
    primary: true,
  };
  const button = viewer.button(label, command);
  if (foreseen.ok)
    return {
      ...button,
      note: [button.note, ...nearness(viewer, character, foreseen.events)].join(" · "),
      hint: null,
      allowed: true,
      lifts: foreseen.events.some((event) => event.type === "roll" && isClean(event.roll)),
    };
  const hint = `Hint.${foreseen.reason}`;
  return {
    ...button,
    hint: isKey(hint) ? t(hint, foreseen.details) : button.why,
    allowed: foreseen.reason === "noReferee",
  };
}

export function allowedHope(
  viewer: ScreamViewer,
  character: Character,
  moves: readonly HopeMove[],
  roll?: SkillRoll,
): HopeButton[] {
  return moves.map((move) => hopeButton(viewer, character, move, roll)).filter(({ allowed }) => allowed);
}
