import { refuse } from "../shared/rules.ts";
import { CONDITIONS } from "./moves.ts";
import { type Character, type Hit, MAX_WOUNDS, NO_HIT, type Side } from "./state.ts";

export function isDying(character: Pick<Character, "side" | "killed" | "wounds">): boolean {
  return character.side === "living" && (character.killed || character.wounds >= MAX_WOUNDS);
}

export function isDead({ side }: Character): boolean {
  return side === "horror";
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

export function putOnSide(character: Character, side: Side): void {
  character.side = side;
  character.killed = false;
  character.lastHit = { ...NO_HIT };
  // Whoever gets away takes their scars with them.
  for (const condition of CONDITIONS)
    if (side !== "escaped" || character.conditions[condition] !== "permanent")
      character.conditions[condition] = "none";
}
