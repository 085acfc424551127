import { inCast, ownCharacter } from "../shared/cast.ts";
import { count } from "../shared/film.ts";
import { refuse } from "../shared/rules.ts";
import { isDying, requireLiving, requireStanding } from "./characters.ts";
import type { Parsed } from "./commands.ts";
import { getOutOfHere } from "./escape.ts";
import type { Turn } from "./events.ts";
import { changeSide } from "./fate.ts";
import { pay, requirePayable, requireUnused } from "./hope-costs.ts";
import {
  HOPE_PER_TRIGGER,
  HOPE_RULES,
  isRollBoost,
  MAX_HOPE,
  type HopeEffect,
  type HopeMove,
} from "./hope.ts";
import { moveId, ROWS } from "./moves.ts";
import { boostRoll } from "./rolls.ts";
import { horrorSeats, openColumn } from "./seats.ts";
import { MAX_WOUNDS, NO_HIT, type Character, type ScreamState } from "./state.ts";

type Spend = Parsed<"spendHope">;

export function earnHope(turn: Turn, { actor, trigger }: Parsed<"earnHope">): void {
  const character = ownCharacter(turn.state, actor, turn.sender);
  requireStanding(character);
  const change = Math.min(HOPE_PER_TRIGGER, MAX_HOPE - character.hope);
  character.hope += change;
  count(turn.state.night, actor, "foolish");
  turn.events.push({ type: "hope", actor, name: character.name, trigger, move: null, change, result: null });
}

function reportSpend(turn: Turn, { id: actor, name }: Character, move: HopeMove, result: number): void {
  turn.events.push({
    type: "hope",
    actor,
    name,
    trigger: null,
    move,
    change: -HOPE_RULES[move].cost,
    result,
  });
}

function beginAsLiving(state: ScreamState, character: Character, { move, hit }: Spend): void {
  requireLiving(character);
  requirePayable(state, character, move);
  if (hit && hit !== character.lastHit.id) refuse("hitClosed");
}

function survive(turn: Turn, character: Character, move: HopeMove, wounds: number): void {
  pay(character, move);
  character.wounds = wounds;
  character.killed = false;
  character.lastHit = { ...NO_HIT };
  reportSpend(turn, character, move, wounds);
}

function takeBackHit(turn: Turn, character: Character, command: Spend): void {
  beginAsLiving(turn.state, character, command);
  const { lastHit } = character;
  if (character.killed) refuse("notAgainstKill");
  if (lastHit.by === "character") refuse("notAgainstAttack");
  if (lastHit.wounds === 0 || character.wounds === 0) refuse("noHit");
  survive(turn, character, command.move, Math.max(0, character.wounds - lastHit.wounds));
}

function surviveDeath(turn: Turn, character: Character, command: Spend): void {
  beginAsLiving(turn.state, character, command);
  if (!isDying(character)) refuse("onlyWhenDying");
  if (character.lastHit.by === "character") refuse("notAgainstAttack");
  survive(turn, character, command.move, Math.min(character.wounds, MAX_WOUNDS - 1));
}

/** The rows that A Fighting Chance could still strike. */
export function unstruckRows(state: ScreamState): (typeof ROWS)[number][] {
  const column = openColumn(state);
  return ROWS.filter((row) => !state.night.struck.includes(moveId(column, row)));
}

function strikeMove(turn: Turn, character: Character, command: Spend): void {
  const { state } = turn;
  beginAsLiving(state, character, command);
  if (horrorSeats(state).length < 2) refuse("needsTwoHorrors");
  const rows = unstruckRows(state);
  if (rows.length === 0) refuse("allStruck");
  const die = command.die ?? refuse("missing", { field: "die" });
  const row = rows.find((each) => each === die) ?? refuse("rowStruck", { row: die });
  pay(character, command.move);
  state.night.struck.push(moveId(openColumn(state), row));
  reportSpend(turn, character, command.move, row);
}

function comeBack(turn: Turn, character: Character, { move }: Spend): void {
  requireUnused(turn.state, character, move);
  if (character.side !== "horror") refuse("onlyWhenDead");
  if (!inCast(turn.state, character)) refuse("notInCast", { name: character.name });
  requirePayable(turn.state, character, move);
  pay(character, move);
  character.wounds = turn.state.settings.comebackWounds;
  changeSide(turn, character, "living");
}

const EFFECTS: Record<HopeEffect, (turn: Turn, character: Character, command: Spend) => void> = {
  takeBackHit,
  surviveDeath,
  strikeMove,
  comeBack,
  escape: getOutOfHere,
};

export function spendHope(turn: Turn, command: Spend): void {
  const character = ownCharacter(turn.state, command.actor, turn.sender);
  const { move } = command;
  if (isRollBoost(move)) boostRoll(turn, character, move, command.roll ?? null);
  else EFFECTS[HOPE_RULES[move].effect](turn, character, command);
}
