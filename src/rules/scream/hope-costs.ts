import { castOf } from "../shared/cast.ts";
import { objection, refuse } from "../shared/rules.ts";
import { HOPE_RULES, type HopeMove } from "./hope.ts";
import type { Character, ScreamState } from "./state.ts";

/** Whoever has used up this move for `character`: themselves or, by a setting, anyone in the cast. */
export function usedBy(state: ScreamState, character: Character, move: HopeMove): Character | undefined {
  const sharers = state.settings.hopeMoveLimit === "table" ? castOf(state) : [];
  return [character, ...sharers].find(({ usedMoves }) => usedMoves.includes(move));
}

export function requireUnused(state: ScreamState, character: Character, move: HopeMove): void {
  const user = usedBy(state, character, move);
  if (user) refuse("used", { name: user.name });
}

export function requireHope({ name, hope }: Character, cost: number): void {
  if (hope < cost) refuse("unaffordable", { name, hope, cost });
}

export function requirePayable(state: ScreamState, character: Character, move: HopeMove): void {
  requireUnused(state, character, move);
  requireHope(character, HOPE_RULES[move].cost);
}

export function canPay(state: ScreamState, character: Character, move: HopeMove): boolean {
  return !objection(() => {
    requirePayable(state, character, move);
  });
}

export function pay(character: Character, move: HopeMove, cost: number = HOPE_RULES[move].cost): void {
  character.hope -= cost;
  character.usedMoves.push(move);
}
