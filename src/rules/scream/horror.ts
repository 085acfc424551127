import { strikeBeat } from "../outline/beats.ts";
import { audienceOf } from "../scene/audience.ts";
import { FREE_MOVES } from "../scene/effects.ts";
import { haunt } from "../scene/haunt.ts";
import { revealByMove } from "../scene/reveal.ts";
import { findCharacter, requireGM } from "../shared/cast.ts";
import { count } from "../shared/film.ts";
import { refuse, type Sender } from "../shared/rules.ts";
import { isDying, requireLiving } from "./characters.ts";
import type { Parsed } from "./commands.ts";
import { askOf } from "./directing.ts";
import type { Turn, Victim } from "./events.ts";
import { applyEffect } from "./move-effects.ts";
import { builtInMove, MOVES, type Move } from "./moves.ts";
import { reportRoll } from "./rolls.ts";
import {
  holdsSeat,
  horrorPlayers,
  horrorSeatOf,
  inPlay,
  openColumn,
  owedMoves,
  seatsOf,
  type Seat,
} from "./seats.ts";
import { SKILLS } from "./skills.ts";
import type { OwedMove, ScreamState, SkillRoll } from "./state.ts";

type Played = Parsed<"horrorMove" | "freeMove">;

/** Each player may make this many Free Moves in this long. The GM is not limited. */
const FREE_MOVE_PACE = { moves: 3, milliseconds: 30_000 };

export function allMoves(state: ScreamState): Move[] {
  return [...MOVES, ...state.ownMoves.filter(({ column }) => column !== null)];
}

export function freeMoves(state: ScreamState): Move[] {
  const ownFree = state.ownMoves.filter(({ column }) => column === null);
  return [...FREE_MOVES.map((id) => builtInMove(id, null)), ...ownFree];
}

export function requireOpen(state: ScreamState, move: Move): void {
  if (move.column !== null && move.column > openColumn(state))
    refuse("columnClosed", { column: move.column });
  if (state.night.struck.includes(move.id)) refuse("struck");
}

function actingSeat(state: ScreamState, sender: Sender, named?: string | null): Seat {
  if (!named) return horrorSeatOf(state, sender) ?? refuse("notHorror");
  const seat = seatsOf(state).find(({ id }) => id === named) ?? refuse("noSeat");
  if (!holdsSeat(seat, sender)) refuse("notYourSeat");
  if (!seat.isHorror) refuse("notHorror");
  return seat;
}

/** The Move that a seat would use next. Only the GM may play without one. */
export function nextOwed(state: ScreamState, seat: string, sender: Sender): OwedMove | undefined {
  const [oldest] = owedMoves(state, seat);
  if (!oldest && !sender.isGM) refuse("nothingOwed");
  return oldest;
}

function useOwed({ state, sender }: Turn, seat: Seat, named?: string | null): OwedMove | undefined {
  const oldest = nextOwed(state, seat.id, sender);
  if (named && named !== oldest?.id) refuse("owedGone");
  state.night.owed = state.night.owed.filter((owed) => owed !== oldest);
  for (const roll of state.night.rolls) roll.answered ||= roll.id === oldest?.roll;
  return oldest;
}

/** The MEND or ATTACK that waits on this owed Move, and that it could stop. */
export function waitingRoll(state: ScreamState, owed: OwedMove | undefined): SkillRoll | undefined {
  return state.night.rolls.find(({ id, effect }) => id === owed?.roll && effect === "pending");
}

function playersWhoKnow(
  state: ScreamState,
  move: Move,
  { only }: Played,
  victims: Victim[],
): string[] | null {
  const audience = audienceOf(
    state,
    move,
    only,
    victims.map(({ actor }) => actor),
  );
  return audience && [...new Set([...audience, ...horrorPlayers(state)])];
}

function play(turn: Turn, seat: Seat, move: Move, command: Played): void {
  const { state } = turn;

  const result = applyEffect(turn, move, command, move.name ?? move.id);
  if (move.map?.does === "separate" && command.points.length + command.rooms.length > 0)
    for (const actor of command.group) requireLiving(findCharacter(state, actor));
  const edits = haunt(turn, move.map, command);
  for (const actor of new Set([...result.victims.map((victim) => victim.actor), ...command.group])) {
    count(state.night, findCharacter(state, actor).id, "targeted");
  }
  const players = playersWhoKnow(state, move, command, result.victims);
  turn.events.push({
    type: "move",
    hit: turn.id,
    move: move.id,
    title: move.name ?? "",
    column: move.column,
    seatName: seat.name,
    narration: command.narration,
    stops: "stops" in command && command.stops,
    players,
    ...(command.noise && { noise: command.noise }),
    edits,
    group: [...new Set(command.group)].map((id) => findCharacter(state, id).name),
    ...result,
  });
  if (!players) revealByMove(turn, move.map, edits);
}

export function horrorMove(turn: Turn, command: Parsed<"horrorMove">): void {
  const { state } = turn;
  const seat = actingSeat(state, turn.sender, command.seat);
  const move =
    allMoves(state).find(({ id }) => id === command.move) ?? refuse("noMove", { move: command.move });
  requireOpen(state, move);
  const owed = useOwed(turn, seat, command.owed);
  if (command.stops && !owed) refuse("nothingToStop");
  play(turn, seat, move, command);

  const stopped = command.stops ? waitingRoll(state, owed) : undefined;
  if (!stopped) return;
  stopped.effect = "stopped";
  reportRoll(turn, stopped, "resolved");
}

function pace({ night, now }: ScreamState, seat: string): void {
  // A time in the future came from another referee's clock.
  night.freeMoves = night.freeMoves.filter(({ at }) => at <= now && now - at < FREE_MOVE_PACE.milliseconds);
  const recent = night.freeMoves.filter((each) => each.seat === seat);
  const [oldest] = recent;
  if (oldest && recent.length >= FREE_MOVE_PACE.moves) {
    refuse("tooSoon", { seconds: Math.ceil((oldest.at + FREE_MOVE_PACE.milliseconds - now) / 1000) });
  }
  night.freeMoves.push({ seat, at: now });
}

export function freeMove(turn: Turn, command: Parsed<"freeMove">): void {
  const move =
    freeMoves(turn.state).find(({ id }) => id === command.move) ??
    refuse("malformed", { field: "move", value: JSON.stringify(command.move) });
  const seat = actingSeat(turn.state, turn.sender);
  // The standard ones harm nobody, whatever the command asks.
  play(turn, seat, move, move.name === null ? { ...command, wounds: null, gear: null } : command);
  if (!turn.sender.isGM) pace(turn.state, seat.id);
}

/** A temptation is the GM's to offer. A scare is a Move, and may call for a roll. */
export function playBeat(turn: Turn, command: Parsed<"playBeat">): void {
  const { state, sender } = turn;
  if (command.beat === "temptation") requireGM(sender);
  else useOwed(turn, actingSeat(state, sender));
  const { event, check } = strikeBeat(
    turn,
    command,
    inPlay(state).filter((each) => !isDying(each)),
  );
  turn.events.push({ ...event, players: event.players && [...event.players, ...horrorPlayers(state)] });
  if (command.beat === "scare") for (const actor of event.actors) count(state.night, actor, "targeted");
  const skill = SKILLS.find((each) => each === check);
  if (skill)
    askOf(
      turn,
      event.actors.map((id) => findCharacter(state, id)),
      skill,
    );
}

export function pass(turn: Turn, command: Parsed<"pass">): void {
  const seat = actingSeat(turn.state, turn.sender, command.seat);
  if (!useOwed(turn, seat, command.owed)) refuse("nothingOwed");
  turn.events.push({ type: "note", note: "pass", actor: null, name: seat.name });
}
