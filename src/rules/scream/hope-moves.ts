import { ownCharacter } from "../shared/cast.ts";
import { count } from "../shared/film.ts";
import { refuse } from "../shared/rules.ts";
import { isDying, requireLiving, requireStanding } from "./characters.ts";
import type { CommandOf } from "./commands.ts";
import { getOutOfHere } from "./escape.ts";
import type { Turn } from "./events.ts";
import { changeSide } from "./fate.ts";
import { pay, requirePayable, requireUnused } from "./hope-costs.ts";
import { HOPE_COSTS, HOPE_PER_TRIGGER, MAX_HOPE, type HopeMove } from "./hope.ts";
import { moveId, ROWS } from "./moves.ts";
import { boostRoll } from "./rolls.ts";
import { horrorSeats, openColumn } from "./seats.ts";
import { isRollBoost, MAX_WOUNDS, NO_HIT, type Character, type ScreamState } from "./state.ts";

type Spend = CommandOf<"spendHope">;

export function earnHope(turn: Turn, { actor, trigger }: CommandOf<"earnHope">): void {
  const character = ownCharacter(turn.state, actor, turn.sender);
  requireStanding(character);
  const change = Math.min(HOPE_PER_TRIGGER, MAX_HOPE - character.hope);
  character.hope += change;
  count(turn.state.night, actor, "foolish");
  turn.events.push({ type: "hope", actor, name: character.name, trigger, move: null, change, result: null });
}

function reportSpend(turn: Turn, { id: actor, name }: Character, move: HopeMove, result: number): void {
  turn.events.push({ type: "hope", actor, name, trigger: null, move, change: -HOPE_COSTS[move], result });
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

function resilient(turn: Turn, character: Character, command: Spend): void {
  beginAsLiving(turn.state, character, command);
  const { lastHit } = character;
  if (character.killed) refuse("notAgainstKill");
  if (lastHit.by === "character") refuse("notAgainstAttack");
  if (lastHit.wounds === 0 || character.wounds === 0) refuse("noHit");
  survive(turn, character, "resilient", Math.max(0, character.wounds - lastHit.wounds));
}

function notToday(turn: Turn, character: Character, command: Spend): void {
  beginAsLiving(turn.state, character, command);
  if (!isDying(character)) refuse("onlyWhenDying");
  if (character.lastHit.by === "character") refuse("notAgainstAttack");
  survive(turn, character, "notToday", Math.min(character.wounds, MAX_WOUNDS - 1));
}

/** The rows that A Fighting Chance could still strike. */
export function unstruckRows(state: ScreamState): number[] {
  const column = openColumn(state);
  return ROWS.filter((row) => !state.night.struck.includes(moveId(column, row)));
}

function aFightingChance(turn: Turn, character: Character, command: Spend): void {
  const { state } = turn;
  beginAsLiving(state, character, command);
  if (horrorSeats(state).length < 2) refuse("needsTwoHorrors");
  const rows = unstruckRows(state);
  if (rows.length === 0) refuse("allStruck");
  const row = command.die ?? refuse("missing", { field: "die" });
  if (!rows.includes(row)) refuse("rowStruck", { row });
  pay(character, command.move);
  state.night.struck.push(moveId(openColumn(state), row));
  reportSpend(turn, character, command.move, row);
}

function justWhenYouThought(turn: Turn, character: Character, { move }: Spend): void {
  requireUnused(turn.state, character, move);
  if (character.side !== "horror") refuse("onlyWhenDead");
  requirePayable(turn.state, character, move);
  pay(character, move);
  character.wounds = turn.state.settings.comebackWounds;
  changeSide(turn, character, "living");
}

const MOVES_OFF_THE_DICE = { resilient, notToday, aFightingChance, justWhenYouThought, getOutOfHere };

export function spendHope(turn: Turn, command: Spend): void {
  const character = ownCharacter(turn.state, command.actor, turn.sender);
  const { move } = command;
  if (isRollBoost(move)) boostRoll(turn, character, move, command.roll ?? null);
  else MOVES_OFF_THE_DICE[move](turn, character, command);
}
