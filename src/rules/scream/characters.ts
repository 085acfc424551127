import { own, refuse, type Sender } from "../game.ts";
import { MAX_WOUNDS, type Character, type Hit, type Table } from "./table.ts";

export function isDying(character: Pick<Character, "side" | "killed" | "wounds">): boolean {
  return character.side === "living" && (character.killed || character.wounds >= MAX_WOUNDS);
}

export function mayPlay(character: Character, sender: Sender): boolean {
  return sender.isGM || character.owners.includes(sender.id) || character.sharedWith.includes(sender.id);
}

export function playerOf(character: Character): string | null {
  return character.assignedTo ?? character.owners[0] ?? null;
}

export function findCharacter(table: Table, id: string): Character {
  return own(table.characters, id) ?? refuse("noCharacter");
}

export function ownCharacter(table: Table, id: string, sender: Sender): Character {
  const character = findCharacter(table, id);
  if (!mayPlay(character, sender)) refuse("notYours", { name: character.name });
  return character;
}

export function requireGM(sender: Sender): void {
  if (!sender.isGM) refuse("gmOnly");
}

export function requireLiving({ side, name }: Character): void {
  if (side === "horror") refuse("dead", { name });
  if (side === "escaped") refuse("escaped", { name });
}

export function requireStanding(character: Character): void {
  requireLiving(character);
  if (isDying(character)) refuse("dying", { name: character.name });
}

/** Marks wounds up to the limit, and remembers how many were really marked. */
export function hit(character: Character, blow: Hit): void {
  const wounds = Math.min(blow.wounds, MAX_WOUNDS - character.wounds);
  character.wounds += wounds;
  character.lastHit = { ...blow, wounds };
}
