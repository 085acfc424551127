import { refuse, type Sender } from "../game.ts";
import type { CommandOf } from "./commands.ts";
import type { Turn } from "./events.ts";
import { applyEffect } from "./move-effects.ts";
import { freeMoveEffect, MOVES, type Move } from "./moves.ts";
import { reportRoll } from "./rolls.ts";
import { holdsSeat, horrorSeatOf, openColumn, owedMoves, seatsOf, type Seat } from "./seats.ts";
import type { OwedMove, SkillRoll, Table } from "./table.ts";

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
  return oldest;
}

/** The MEND or ATTACK that waits on this owed Move, and that it could stop. */
export function waitingRoll(table: Table, owed: OwedMove | undefined): SkillRoll | undefined {
  return table.night.rolls.find(({ id, effect }) => id === owed?.roll && effect === "pending");
}

export function horrorMove(turn: Turn, command: CommandOf<"horrorMove">): void {
  const { table } = turn;
  const seat = actingSeat(table, turn.sender, command.seat);
  const move =
    allMoves(table).find(({ id }) => id === command.move) ?? refuse("noMove", { move: command.move });
  requireOpen(table, move);
  const owed = useOwed(turn, seat, command.owed);
  if (command.stops && !owed) refuse("nothingToStop");

  turn.events.push({
    type: "move",
    hit: turn.id,
    move: move.id,
    title: move.name ?? "",
    column: move.column,
    seatName: seat.name,
    narration: command.narration,
    stops: command.stops,
    ...applyEffect(turn, move.effect, command, move.name ?? move.id),
  });

  const stopped = command.stops ? waitingRoll(table, owed) : undefined;
  if (!stopped) return;
  stopped.effect = "stopped";
  reportRoll(turn, stopped, "resolved");
}

export function freeMove(turn: Turn, { move, target, narration }: CommandOf<"freeMove">): void {
  const seat = actingSeat(turn.table, turn.sender);
  turn.events.push({
    type: "move",
    hit: turn.id,
    move,
    title: "",
    column: null,
    seatName: seat.name,
    narration,
    stops: false,
    ...applyEffect(turn, freeMoveEffect(move), { target }, move),
  });
}

export function pass(turn: Turn, command: CommandOf<"pass">): void {
  const seat = actingSeat(turn.table, turn.sender, command.seat);
  if (!useOwed(turn, seat, command.owed)) refuse("nothingOwed");
  turn.events.push({ type: "note", note: "pass", actor: null, name: seat.name });
}
