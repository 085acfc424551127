import { castOf, mayPlay, playerOf } from "../cast.ts";
import { own, type Sender } from "../game.ts";
import type { Column } from "./moves.ts";
import type { Character, OwedMove, Table } from "./table.ts";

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
export function inPlay(table: Table): Character[] {
  return castOf(table).filter(({ side }) => side === "living");
}

export function seatIdOf(character: Character): string {
  return playerOf(character) ?? character.id;
}

export function seatsOf(table: Table): Seat[] {
  const seats = new Map<string, Seat>([[GM_SEAT, { id: GM_SEAT, name: "", characters: [], isHorror: true }]]);
  for (const character of castOf(table)) {
    const id = seatIdOf(character);
    const name = own(table.players, id) ?? character.name;
    const seat = seats.get(id) ?? { id, name, characters: [], isHorror: true };
    seat.characters.push(character);
    seat.isHorror &&= character.side === "horror";
    seats.set(id, seat);
  }
  return [...seats.values()];
}

export function horrorSeats(table: Table): Seat[] {
  return seatsOf(table).filter((seat) => seat.isHorror);
}

/** The ids of the players who have joined The Horror. */
export function horrorPlayers(table: Table): string[] {
  return horrorSeats(table).flatMap(({ id }) => (own(table.players, id) === undefined ? [] : id));
}

export function holdsSeat(seat: Seat, sender: Sender): boolean {
  if (sender.isGM || seat.id === sender.id) return true;
  return seat.characters.some((character) => character.id === seat.id && mayPlay(character, sender));
}

/** The Horror seat that a sender plays from when they name none. */
export function horrorSeatOf(table: Table, sender: Sender): Seat | undefined {
  const seats = seatsOf(table);
  const seat = seats.find(({ id }) => id === sender.id) ?? seats.find((each) => holdsSeat(each, sender));
  return seat?.isHorror ? seat : undefined;
}

export function columnFor(horror: number, seats: number): Column {
  if (horror < 2) return 1;
  return horror > seats / 2 ? 3 : 2;
}

export function openColumn(table: Table): Column {
  return columnFor(horrorSeats(table).length, seatsOf(table).length);
}

/** Oldest first. A seat that has left The Horror is owed nothing. */
export function owedMoves(table: Table, seat?: string): OwedMove[] {
  const seats = horrorSeats(table).map(({ id }) => id);
  return table.night.owed.filter((owed) => seats.includes(owed.seat) && owed.seat === (seat ?? owed.seat));
}
