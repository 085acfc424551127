import { playerOf } from "../shared/cast.ts";
import { isShownTo, own, sum } from "../shared/rules.ts";
import { canPay } from "./hope-costs.ts";
import { helpsAnother, HOPE_RULES, ROLL_BOOSTS, type RollBoost } from "./hope.ts";
import { inPlay } from "./seats.ts";
import { CLEAN_TOTAL } from "./skills.ts";
import type { ScreamState, SkillRoll } from "./state.ts";

/** Every set of the moves that lift one's own roll. */
const OWN_COMBINATIONS = ROLL_BOOSTS.filter((move) => !helpsAnother(move)).reduce<RollBoost[][]>(
  (sets, move) => sets.flatMap((set) => [set, [...set, move]]),
  [[]],
);

function lifted(total: number, move: RollBoost): number {
  const { bonus } = HOPE_RULES[move];
  return bonus === null ? CLEAN_TOTAL : total + bonus;
}

/** The roll's total, with the boosts that it has and any `further` ones. */
export function totalOf(roll: SkillRoll, further: readonly RollBoost[] = []): number {
  return [...roll.boosts.map(({ move }) => move), ...further].reduce(lifted, sum(roll.dice) + roll.modifier);
}

export function isClean(roll: SkillRoll): boolean {
  return totalOf(roll) >= CLEAN_TOTAL;
}

function possibleHelp(state: ScreamState, roll: SkillRoll): RollBoost[] {
  const helpers = inPlay(state).filter((character) => {
    const player = playerOf(character);
    return character.id !== roll.actor && (player === null || isShownTo(roll, player));
  });
  return ROLL_BOOSTS.filter(helpsAnother).flatMap((move) => {
    const uses = helpers.filter((helper) => canPay(state, helper, move)).map(() => move);
    return state.settings.hopeMoveLimit === "table" ? uses.slice(0, 1) : uses;
  });
}

/** Whether any affordable combination of HOPE moves at the table makes this roll clean. */
export function canReachClean(state: ScreamState, roll: SkillRoll): boolean {
  const roller = own(state.characters, roll.actor);
  if (roller?.side !== "living") return false;
  const help = possibleHelp(state, roll);
  return OWN_COMBINATIONS.some(
    (moves) =>
      moves.every((move) => canPay(state, roller, move)) &&
      sum(moves.map((move) => HOPE_RULES[move].cost)) <= roller.hope &&
      totalOf(roll, [...moves, ...help]) >= CLEAN_TOTAL,
  );
}
