import { button, type Button } from "../../../ui/buttons.ts";
import { plural, t } from "../../../foundry/i18n.ts";
import type { ScreamEvent } from "../../../rules/scream/events.ts";
import { HOPE_COSTS, type HopeMove } from "../../../rules/scream/hope.ts";
import { totalOf } from "../../../rules/scream/roll-total.ts";
import { boostableRolls } from "../../../rules/scream/rolls.ts";
import { isRollBoost, type Character, type SkillRoll } from "../../../rules/scream/state.ts";
import type { Order } from "../play/commands.ts";
import { hopeMoveName } from "./names.ts";
import type { Viewer } from "./viewer.ts";

export interface HopeButton extends Button {
  move: HopeMove;
  /** The refusal in a word or two, where `lang/` has such a form. */
  hint: string | null;
  /** Whether the rules allow it, even if no GM is there to referee. */
  allowed: boolean;
}

/** Names the roll, hit or offer that the move would answer, so that a stale click is refused. */
function orderFor(viewer: Viewer, character: Character, move: HopeMove, roll?: SkillRoll): Order {
  const order = { type: "spendHope", actor: character.id, move } as const;
  if (isRollBoost(move)) {
    return { ...order, roll: (roll ?? boostableRolls(viewer.state, character, move, viewer.sender)[0])?.id };
  }
  if (move === "getOutOfHere") return { ...order, offer: viewer.state.night.offers[0]?.id };
  return move === "resilient" || move === "notToday" ? { ...order, hit: character.lastHit.id } : order;
}

function promiseOf(character: Character, move: HopeMove, [event]: ScreamEvent[]): string {
  if (event?.type === "roll") {
    const details = { total: totalOf(event.roll), name: event.roll.name };
    return t(event.roll.actor === character.id ? "Promise.total" : "Promise.theirTotal", details);
  }
  if (event?.type === "offer" && event.offer.status === "agreed") return t("Promise.agree");
  const rescues = event?.type === "hope" && move !== "aFightingChance";
  return rescues ? plural("Promise.wounds", event.result ?? 0) : t(`Promise.${move}`);
}

export function hopeButton(
  viewer: Viewer,
  character: Character,
  move: HopeMove,
  roll?: SkillRoll,
): HopeButton {
  const order = orderFor(viewer, character, move, roll);
  const foreseen = viewer.foresee(order);
  const refusal = Array.isArray(foreseen) ? null : foreseen;
  const label = {
    name: `${move}-${character.id}`,
    label: hopeMoveName(move),
    cost: t("HopeCost", { cost: HOPE_COSTS[move] }),
    note: Array.isArray(foreseen) ? promiseOf(character, move, foreseen) : "",
    primary: true,
  };
  const hintKey = `Hint.${refusal?.reason ?? "none"}`;
  const base = button(label, order, refusal);
  return {
    ...base,
    move,
    hint: game.i18n.has(`SCREAM.${hintKey}`, true) ? t(hintKey, refusal?.details) : base.why,
    allowed: refusal === null || refusal.reason === "noReferee",
  };
}

export function allowedHope(
  viewer: Viewer,
  character: Character,
  moves: readonly HopeMove[],
  roll?: SkillRoll,
): Button[] {
  return moves.map((move) => hopeButton(viewer, character, move, roll)).filter(({ allowed }) => allowed);
}
