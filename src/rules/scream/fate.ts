import { findBody, hideBody, isUnfound, uncoverBody } from "../scene/off-screen.ts";
import { castOf, findCharacter, inCast, ownCharacter, requireGM } from "../shared/cast.ts";
import type { Milestone } from "../shared/film.ts";
import { refuse } from "../shared/rules.ts";
import { isDead, isDying, putOnSide, requireLiving } from "./characters.ts";
import type { Parsed } from "./commands.ts";
import type { Turn } from "./events.ts";
import { canPay } from "./hope-costs.ts";
import { movesThat } from "./hope.ts";
import { inPlay, openColumn } from "./seats.ts";
import { MAX_WOUNDS, type Character, type ScreamState, type Side } from "./state.ts";

const MILESTONES: Record<Side, Milestone["kind"]> = {
  horror: "death",
  living: "comeback",
  escaped: "escape",
};

export function changeSide(turn: Turn, character: Character, side: Side, lastWords = ""): void {
  const { state } = turn;
  const before = openColumn(state);
  const cause = side === "horror" ? character.lastHit.cause : "";
  const milestone = { kind: MILESTONES[side], actor: character.id, name: character.name, cause, lastWords };

  putOnSide(character, side);

  const after = openColumn(state);
  state.night.milestones.push(milestone);
  turn.events.push({
    type: "fate",
    ...milestone,
    column: after === before ? null : after,
    inCast: inCast(state, character),
  });
}

export function acceptDeath(turn: Turn, { actor, lastWords }: Parsed<"acceptDeath">): void {
  const character = ownCharacter(turn.state, actor, turn.sender);
  requireLiving(character);
  if (!isDying(character)) refuse("notDying", { name: character.name });
  changeSide(turn, character, "horror", lastWords);
}

/** The GM's correction: kills outright, or brings back the dead, the dying or the escaped at no cost. */
export function setDead(turn: Turn, { actor, dead, offScreen }: Parsed<"setDead">): void {
  requireGM(turn.sender);
  const character = findCharacter(turn.state, actor);
  if (dead) {
    requireLiving(character);
    if (offScreen) {
      hideBody(turn, character);
      putOnSide(character, "horror");
    } else changeSide(turn, character, "horror");
    return;
  }
  if (isUnfound(turn.state, actor, isDead)) {
    uncoverBody(turn, character, "spared", isDead);
    putOnSide(character, "living");
  } else if (character.side !== "living") changeSide(turn, character, "living");
  else if (isDying(character))
    turn.events.push({ type: "note", note: "spared", actor, name: character.name });
  else refuse("notDying", { name: character.name });
  character.killed = false;
  character.wounds = Math.min(character.wounds, MAX_WOUNDS - 1);
}

export function discover(turn: Turn, { actor }: Parsed<"discover">): void {
  turn.events.push({
    type: "fate",
    ...findBody(turn, actor, isDead),
    column: null,
    inCast: false,
    found: true,
  });
}

export function setCondition(turn: Turn, { actor, condition, active }: Parsed<"setCondition">): void {
  requireGM(turn.sender);
  const character = findCharacter(turn.state, actor);
  if (active) requireLiving(character);
  if (active === (character.conditions[condition] !== "none")) refuse("stale");
  character.conditions[condition] = active ? "temporary" : "none";
  const note = active ? "conditionOn" : "conditionOff";
  turn.events.push({ type: "note", note, actor, name: character.name, condition });
}

/** At most one Character is left in play, and none of the dead can come back. */
export function suggestsEnding(state: ScreamState): boolean {
  const cast = castOf(state);
  const left = inPlay(state).length;
  const canReturn = cast.some(
    (each) => each.side === "horror" && movesThat("comeBack").some((move) => canPay(state, each, move)),
  );
  return left <= 1 && left < cast.length && !canReturn;
}
