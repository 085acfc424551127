// Who plays whom, in either game.
import type { Film, FilmEvent } from "./film.ts";
import { own, refuse, type Sender } from "./game.ts";

export interface Role {
  id: string;
  name: string;
  /** Offered to players who have no character. */
  available: boolean;
  /** Players named as its owners. */
  owners: string[];
  /** Players who own it only through its default ownership. */
  sharedWith: string[];
  /** The owner who has it as their assigned character. */
  assignedTo: string | null;
}

export interface Company<Member extends Role = Role> {
  night: Film;
  characters: Record<string, Member>;
}

/** A command in progress, as far as the rules that both games share need it. */
export interface CastTurn<Member extends Role = Role> {
  table: Company<Member>;
  sender: Sender;
  events: { push(event: FilmEvent): unknown };
}

export function mayPlay(character: Role, sender: Sender): boolean {
  return sender.isGM || character.owners.includes(sender.id) || character.sharedWith.includes(sender.id);
}

export function playerOf(character: Role): string | null {
  return character.assignedTo ?? character.owners[0] ?? null;
}

/** Whether the character's choices are this user's own, rather than ones that a GM could make for a player. */
export function plays(character: Role, sender: Sender): boolean {
  return sender.isGM ? playerOf(character) === null : mayPlay(character, sender);
}

export function findCharacter<Member extends Role>(table: Company<Member>, id: string): Member {
  return own(table.characters, id) ?? refuse("noCharacter");
}

export function ownCharacter<Member extends Role>(
  table: Company<Member>,
  id: string,
  sender: Sender,
): Member {
  const character = findCharacter(table, id);
  if (!mayPlay(character, sender)) refuse("notYours", { name: character.name });
  return character;
}

export function requireGM(sender: Sender): void {
  if (!sender.isGM) refuse("gmOnly");
}

export function castOf<Member extends Role>({ night, characters }: Company<Member>): Member[] {
  const listed = night.cast.flatMap((id) => own(characters, id) ?? []);
  if (!night.openCasting) return listed;
  const owned = Object.values(characters).filter((character) => playerOf(character) !== null);
  return [...new Set([...listed, ...owned])];
}

export function inCast(table: Company, character: Role): boolean {
  return castOf(table).some(({ id }) => id === character.id);
}

export function seat(
  { table, sender, events }: CastTurn,
  { actor, seated }: { actor: string; seated: boolean },
): void {
  requireGM(sender);
  const character = findCharacter(table, actor);
  if (inCast(table, character) === seated) refuse("stale");

  if (seated) table.night.cast.push(actor);
  else {
    const cast = castOf(table).map(({ id }) => id);
    table.night.cast = cast.filter((id) => id !== actor);
    // Open casting would seat a player's character again at once.
    table.night.openCasting &&= playerOf(character) === null;
  }
  events.push({ type: "note", note: seated ? "seat" : "unseat", actor, name: character.name });
}

export function requireUncast(table: Company, sender: Sender): void {
  if (sender.isGM) refuse("playersOnly");
  const held = castOf(table).find(({ owners }) => owners.includes(sender.id));
  if (held) refuse("alreadyCast", { name: held.name });
}

export function claimRole<Member extends Role>(
  { table, sender, events }: CastTurn<Member>,
  actor: string,
): Member {
  requireUncast(table, sender);
  const character = findCharacter(table, actor);
  if (playerOf(character) !== null) refuse("taken", { name: character.name });
  if (!character.available) refuse("notOffered");

  if (!inCast(table, character)) table.night.cast.push(actor);
  character.owners = [sender.id];
  events.push({ type: "note", note: "claim", actor, name: character.name });
  return character;
}
