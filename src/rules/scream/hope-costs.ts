import { castOf } from "../cast.ts";
import { objection, refuse } from "../game.ts";
import { HOPE_COSTS, type HopeMove } from "./hope.ts";
import type { Character, Table } from "./table.ts";

/** Whoever has used up this move for `character`: themselves or, by a setting, anyone in the cast. */
export function usedBy(table: Table, character: Character, move: HopeMove): Character | undefined {
  const sharers = table.settings.hopeMoveLimit === "table" ? castOf(table) : [];
  return [character, ...sharers].find(({ usedMoves }) => usedMoves.includes(move));
}

export function requireUnused(table: Table, character: Character, move: HopeMove): void {
  const user = usedBy(table, character, move);
  if (user) refuse("used", { name: user.name });
}

export function requireHope({ name, hope }: Character, cost: number): void {
  if (hope < cost) refuse("unaffordable", { name, hope, cost });
}

export function requirePayable(table: Table, character: Character, move: HopeMove): void {
  requireUnused(table, character, move);
  requireHope(character, HOPE_COSTS[move]);
}

export function canPay(table: Table, character: Character, move: HopeMove): boolean {
  return !objection(() => {
    requirePayable(table, character, move);
  });
}

export function pay(character: Character, move: HopeMove, cost: number = HOPE_COSTS[move]): void {
  character.hope -= cost;
  character.usedMoves.push(move);
}
