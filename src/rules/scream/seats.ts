import { castOf, mayPlay, playerOf } from "../shared/cast.ts";
import { own, type Sender } from "../shared/rules.ts";
import type { Column } from "./moves.ts";
import type { Character, OwedMove, ScreamState } from "./state.ts";

export const GM_SEAT = "gm";

export interface Seat {
  /** `GM_SEAT`, a player's user id, or the id of a Character that no player owns. */
  id: string;
  /** Blank for the GM. */
  name: string;
  characters: Character[];
  isHorror: boolean;
}

/** The cast who are neither dead nor away. */
export function inPlay(state: ScreamState): Character[] {
  return castOf(state).filter(({ side }) => side === "living");
}

export function seatIdOf(character: Character): string {
  return playerOf(character) ?? character.id;
}

export function seatsOf(state: ScreamState): Seat[] {
  const seats = new Map<string, Seat>([[GM_SEAT, { id: GM_SEAT, name: "", characters: [], isHorror: true }]]);
  for (const character of castOf(state)) {
    const id = seatIdOf(character);
    const name = own(state.players, id) ?? character.name;
    const seat = seats.get(id) ?? { id, name, characters: [], isHorror: true };
    seat.characters.push(character);
    seat.isHorror &&= character.side === "horror";
    seats.set(id, seat);
  }
  return [...seats.values()];
}

export function horrorSeats(state: ScreamState): Seat[] {
  return seatsOf(state).filter((seat) => seat.isHorror);
}

/** The ids of the players who have joined The Horror. */
export function horrorPlayers(state: ScreamState): string[] {
  return horrorSeats(state).flatMap(({ id }) => (own(state.players, id) === undefined ? [] : id));
}

export function holdsSeat(seat: Seat, sender: Sender): boolean {
  if (sender.isGM || seat.id === sender.id) return true;
  return seat.characters.some((character) => character.id === seat.id && mayPlay(character, sender));
}

/** The Horror seat that a sender plays from when they name none. */
export function horrorSeatOf(state: ScreamState, sender: Sender): Seat | undefined {
  const seats = seatsOf(state);
  const seat = seats.find(({ id }) => id === sender.id) ?? seats.find((each) => holdsSeat(each, sender));
  return seat?.isHorror ? seat : undefined;
}

export function columnFor(horror: number, seats: number): Column {
  if (horror < 2) return 1;
  return horror > seats / 2 ? 3 : 2;
}

export function openColumn(state: ScreamState): Column {
  return columnFor(horrorSeats(state).length, seatsOf(state).length);
}

/** Oldest first. A seat that has left The Horror is owed nothing. */
export function owedMoves(state: ScreamState, seat?: string): OwedMove[] {
  const seats = horrorSeats(state).map(({ id }) => id);
  return state.night.owed.filter((owed) => seats.includes(owed.seat) && owed.seat === (seat ?? owed.seat));
}
