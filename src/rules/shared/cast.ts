// Who plays whom, in either game.
import type { Film, FilmEvent } from "./film.ts";
import { own, refuse, type Sender } from "./rules.ts";

export interface Role {
  id: string;
  name: string;
  /** Offered to players who have no character. */
  available: boolean;
  /** A copy of a player's character, which is in the cast only once it has been seated or claimed. */
  spare?: boolean;
  /** Players named as its owners. */
  owners: string[];
  /** Players who own it only through its default ownership. */
  sharedWith: string[];
  /** The owner who has it as their assigned character. */
  assignedTo: string | null;
  /** Its player's name, for the credits. */
  playerName?: string;
}

export interface CastState<Member extends Role = Role> {
  night: Film;
  characters: Record<string, Member>;
  /** True while the X-card is up. */
  held: boolean;
  /** The casts of the nights that have been put aside. */
  aside?: readonly string[];
  /** The Horror, or tonight's monsters with the worst first. */
  menaces?: readonly { id: string; name: string }[];
}

/** A command in progress, as far as the rules that both games share need it. */
export interface CastTurn<Member extends Role = Role> {
  id: string;
  state: CastState<Member>;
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

export function findCharacter<Member extends Role>(state: CastState<Member>, id: string): Member {
  return own(state.characters, id) ?? refuse("noCharacter");
}

export function ownCharacter<Member extends Role>(
  state: CastState<Member>,
  id: string,
  sender: Sender,
): Member {
  const character = findCharacter(state, id);
  if (!mayPlay(character, sender)) refuse("notYours", { name: character.name });
  if (state.aside?.includes(id) && !inCast(state, character)) refuse("putAside", { name: character.name });
  return character;
}

export function requireGM(sender: Sender): void {
  if (!sender.isGM) refuse("gmOnly");
}

export function castOf<Member extends Role>({ night, characters }: CastState<Member>): Member[] {
  const listed = night.cast.flatMap((id) => own(characters, id) ?? []);
  if (!night.openCasting) return listed;
  const owned = Object.values(characters).filter((each) => playerOf(each) !== null && !each.spare);
  return [...new Set([...listed, ...owned])];
}

/**
 * The casting of a game that is switched to. Each player brings their character, unless it belongs to a night that is
 * put aside. One who has several, and is assigned none of them, is left to choose.
 */
export function freshCasting(state: CastState): Pick<Film, "cast" | "openCasting"> {
  const open = { cast: [], openCasting: true };
  const owned = castOf({ ...state, night: { ...state.night, ...open } });
  const free = owned.filter(({ id }) => !state.aside?.includes(id));
  const cast = free.filter(
    (each) =>
      each.assignedTo !== null || free.every((other) => other === each || playerOf(other) !== playerOf(each)),
  );
  return cast.length === owned.length ? open : { cast: cast.map(({ id }) => id), openCasting: false };
}

export function inCast(state: CastState, character: Role): boolean {
  return castOf(state).some(({ id }) => id === character.id);
}

export function requireUnheld({ held }: CastState): void {
  if (held) refuse("held");
}

/** Whoever is named anywhere in `mentions`. */
export function namedIn<Member extends Role>(
  { characters }: CastState<Member>,
  mentions: unknown,
): Record<string, Member> {
  const named = JSON.stringify(mentions)
    .split('"')
    .flatMap((id) => own(characters, id) ?? []);
  return Object.fromEntries(named.map((each) => [each.id, each]));
}

/**
 * The cast, and whoever else the Night or the command names. A rule can reach nobody else, so a command costs the
 * same however many actors the world has.
 */
export function involvedIn<Member extends Role>(
  state: CastState<Member>,
  command: unknown,
): Record<string, Member> {
  const cast = Object.fromEntries(castOf(state).map((each) => [each.id, each]));
  return { ...cast, ...namedIn(state, [command, { ...state.night, hauntings: [] }]) };
}

export function seat(
  { state, sender, events }: CastTurn,
  { actor, seated }: { actor: string; seated: boolean },
): void {
  requireGM(sender);
  const character = findCharacter(state, actor);
  if (inCast(state, character) === seated) refuse("stale");

  if (seated) state.night.cast.push(actor);
  else {
    const cast = castOf(state).map(({ id }) => id);
    state.night.cast = cast.filter((id) => id !== actor);
    // Open casting would seat a player's character again at once.
    state.night.openCasting &&= playerOf(character) === null || character.spare === true;
  }
  events.push({ type: "note", note: seated ? "seat" : "unseat", actor, name: character.name });
}

export function requireUncast(state: CastState, sender: Sender): void {
  if (sender.isGM) refuse("playersOnly");
  const held = castOf(state).find(({ owners }) => owners.includes(sender.id));
  if (held) refuse("alreadyCast", { name: held.name });
}

export function claimRole<Member extends Role>(
  { state, sender, events }: CastTurn<Member>,
  actor: string,
): Member {
  requireUncast(state, sender);
  const character = findCharacter(state, actor);
  const isTheirs = character.owners.includes(sender.id);
  if (!isTheirs && playerOf(character) !== null) refuse("taken", { name: character.name });
  if (!isTheirs && !character.available) refuse("notOffered");

  if (!inCast(state, character)) state.night.cast.push(actor);
  if (!isTheirs) character.owners = [sender.id];
  events.push({ type: "note", note: "claim", actor, name: character.name });
  return character;
}
