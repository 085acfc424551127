import { playerOf } from "../shared/cast.ts";
import { isShownTo, own, sum } from "../shared/rules.ts";
import { canPay } from "./hope-costs.ts";
import { HOPE_COSTS } from "./hope.ts";
import { inPlay } from "./seats.ts";
import { CLEAN_TOTAL } from "./skills.ts";
import type { RollBoost, SkillRoll, ScreamState } from "./state.ts";

export const BOOST_BONUS = { hopeForTheBest: 1, hopeForBetter: 2, betterTogether: 1 } as const;

const OWN_COMBINATIONS: RollBoost[][] = [
  [],
  ["hopeForTheBest"],
  ["hopeForBetter"],
  ["hopeForTheBest", "hopeForBetter"],
  ["lucky"],
];

/** The roll's total, with the boosts that it has and any `further` ones. */
export function totalOf(roll: SkillRoll, further: readonly RollBoost[] = []): number {
  return [...roll.boosts.map(({ move }) => move), ...further].reduce(
    (total, move) => (move === "lucky" ? CLEAN_TOTAL : total + BOOST_BONUS[move]),
    sum(roll.dice) + roll.modifier,
  );
}

export function isClean(roll: SkillRoll): boolean {
  return totalOf(roll) >= CLEAN_TOTAL;
}

function possibleHelp(state: ScreamState, roll: SkillRoll): RollBoost[] {
  const helpers = inPlay(state).filter((character) => {
    const player = playerOf(character);
    const seesRoll = player === null || isShownTo(roll, player);
    return character.id !== roll.actor && seesRoll && canPay(state, character, "betterTogether");
  });
  const uses = state.settings.hopeMoveLimit === "table" ? helpers.slice(0, 1) : helpers;
  return uses.map(() => "betterTogether");
}

/** Whether any affordable combination of HOPE moves at the table makes this roll clean. */
export function canReachClean(state: ScreamState, roll: SkillRoll): boolean {
  const roller = own(state.characters, roll.actor);
  if (roller?.side !== "living") return false;
  const help = possibleHelp(state, roll);
  return OWN_COMBINATIONS.some(
    (moves) =>
      moves.every((move) => canPay(state, roller, move)) &&
      sum(moves.map((move) => HOPE_COSTS[move])) <= roller.hope &&
      totalOf(roll, [...moves, ...help]) >= CLEAN_TOTAL,
  );
}
