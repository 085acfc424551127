import { findCharacter } from "../cast.ts";
import { count } from "../film.ts";
import { refuse, type Sender } from "../game.ts";
import type { CommandOf } from "./commands.ts";
import type { Turn } from "./events.ts";
import { haunt } from "./haunt.ts";
import { applyEffect } from "./move-effects.ts";
import { freeMoveEffect, MOVES, type Move } from "./moves.ts";
import { reportRoll } from "./rolls.ts";
import {
  holdsSeat,
  horrorPlayers,
  horrorSeatOf,
  openColumn,
  owedMoves,
  seatsOf,
  type Seat,
} from "./seats.ts";
import type { OwedMove, SkillRoll, Table } from "./table.ts";

type Played = CommandOf<"horrorMove" | "freeMove">;

/** Each player may make this many Free Moves in this long. The GM is not limited. */
const FREE_MOVE_PACE = { moves: 3, milliseconds: 30_000 };

export function allMoves(table: Table): Move[] {
  return [...MOVES, ...table.ownMoves];
}

export function requireOpen(table: Table, move: Move): void {
  if (move.column > openColumn(table)) refuse("columnClosed", { column: move.column });
  if (table.night.struck.includes(move.id)) refuse("struck");
}

function actingSeat(table: Table, sender: Sender, named?: string | null): Seat {
  if (!named) return horrorSeatOf(table, sender) ?? refuse("notHorror");
  const seat = seatsOf(table).find(({ id }) => id === named) ?? refuse("noSeat");
  if (!holdsSeat(seat, sender)) refuse("notYourSeat");
  if (!seat.isHorror) refuse("notHorror");
  return seat;
}

/** The Move that a seat would use next. Only the GM may play without one. */
export function nextOwed(table: Table, seat: string, sender: Sender): OwedMove | undefined {
  const [oldest] = owedMoves(table, seat);
  if (!oldest && !sender.isGM) refuse("nothingOwed");
  return oldest;
}

function useOwed({ table, sender }: Turn, seat: Seat, named?: string | null): OwedMove | undefined {
  const oldest = nextOwed(table, seat.id, sender);
  if (named && named !== oldest?.id) refuse("owedGone");
  table.night.owed = table.night.owed.filter((owed) => owed !== oldest);
  for (const roll of table.night.rolls) roll.answered ||= roll.id === oldest?.roll;
  return oldest;
}

/** The MEND or ATTACK that waits on this owed Move, and that it could stop. */
export function waitingRoll(table: Table, owed: OwedMove | undefined): SkillRoll | undefined {
  return table.night.rolls.find(({ id, effect }) => id === owed?.roll && effect === "pending");
}

export function requireUnheld({ held }: Table): void {
  if (held) refuse("held");
}

/** A shiver is known only to its victim and to The Horror. */
function playersWhoKnow(table: Table, { move, target }: Played): string[] | null {
  if (move !== "shiver" || !target) return null;
  const { owners, sharedWith } = findCharacter(table, target);
  return [...new Set([...owners, ...sharedWith, ...horrorPlayers(table)])];
}

function play(
  turn: Turn,
  seat: Seat,
  move: Omit<Move, "column"> & { column: number | null },
  command: Played,
): void {
  const { table } = turn;
  requireUnheld(table);
  const result = applyEffect(turn, move.effect, command, move.name ?? move.id);
  const edits = haunt(turn, command);
  for (const actor of new Set([...result.victims.map((victim) => victim.actor), ...command.group])) {
    count(table.night, findCharacter(table, actor).id, "targeted");
  }
  turn.events.push({
    type: "move",
    hit: turn.id,
    move: move.id,
    title: move.name ?? "",
    column: move.column,
    seatName: seat.name,
    narration: command.narration,
    stops: "stops" in command && command.stops,
    players: playersWhoKnow(table, command),
    edits,
    ...result,
  });
}

export function horrorMove(turn: Turn, command: CommandOf<"horrorMove">): void {
  const { table } = turn;
  const seat = actingSeat(table, turn.sender, command.seat);
  const move =
    allMoves(table).find(({ id }) => id === command.move) ?? refuse("noMove", { move: command.move });
  requireOpen(table, move);
  const owed = useOwed(turn, seat, command.owed);
  if (command.stops && !owed) refuse("nothingToStop");
  play(turn, seat, move, command);

  const stopped = command.stops ? waitingRoll(table, owed) : undefined;
  if (!stopped) return;
  stopped.effect = "stopped";
  reportRoll(turn, stopped, "resolved");
}

function pace({ night, now }: Table, seat: string): void {
  // A time in the future came from another referee's clock.
  night.freeMoves = night.freeMoves.filter(({ at }) => at <= now && now - at < FREE_MOVE_PACE.milliseconds);
  const recent = night.freeMoves.filter((each) => each.seat === seat);
  const [oldest] = recent;
  if (oldest && recent.length >= FREE_MOVE_PACE.moves) {
    refuse("tooSoon", { seconds: Math.ceil((oldest.at + FREE_MOVE_PACE.milliseconds - now) / 1000) });
  }
  night.freeMoves.push({ seat, at: now });
}

export function freeMove(turn: Turn, command: CommandOf<"freeMove">): void {
  const seat = actingSeat(turn.table, turn.sender);
  play(
    turn,
    seat,
    { id: command.move, name: null, column: null, effect: freeMoveEffect(command.move) },
    command,
  );
  if (!turn.sender.isGM) pace(turn.table, seat.id);
}

export function pass(turn: Turn, command: CommandOf<"pass">): void {
  const seat = actingSeat(turn.table, turn.sender, command.seat);
  if (!useOwed(turn, seat, command.owed)) refuse("nothingOwed");
  turn.events.push({ type: "note", note: "pass", actor: null, name: seat.name });
}
