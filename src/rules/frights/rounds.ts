import { own, refuse } from "../shared/rules.ts";
import { contest, odds, type Contest, type Odds } from "./contest.ts";
import type { FrightsState, Monster, Player, Pool, Round } from "./state.ts";

export interface Sizes {
  character: number;
  monster: number;
}

/** By its item's id or its name. */
export function findSpecialty({ name, specialties }: Player, named: string): string {
  return (
    own(specialties, named) ??
    Object.values(specialties).find((each) => each === named) ??
    refuse("noSpecialty", { name })
  );
}

/** How many dice each side throws. Nobody rolls when either pool is empty, specialty or not. */
export function sizesOf(
  { settings }: FrightsState,
  had: number,
  { monstrous }: Monster,
  specialty: boolean,
): Sizes {
  if (had === 0 || monstrous.value === 0) return { character: 0, monster: 0 };
  return { character: had + (specialty ? settings.specialtyDice : 0), monster: monstrous.value };
}

export function outcomeOf({ character, monster, had, monsterHad }: Round): Contest {
  if (had > 0 && monsterHad > 0) return contest(character, monster);
  return { winner: had > 0 ? "character" : monsterHad > 0 ? "monster" : "nobody", deciding: null, damage: 0 };
}

/** The two pools afterwards. */
export function poolsAfter(round: Round): Sizes {
  const { winner, damage } = outcomeOf(round);
  return {
    character: Math.max(0, round.had - (winner === "monster" ? damage : 0)),
    monster: Math.max(0, round.monsterHad - (winner === "character" ? damage : 0)),
  };
}

/** Null when nobody would roll. */
export function oddsOf(
  state: FrightsState,
  player: Player,
  pool: Pool,
  monster: Monster,
  specialty: boolean,
): Odds | null {
  const had = player.pools[pool].value;
  const sizes = sizesOf(state, had, monster, specialty);
  return sizes.character > 0 ? odds(sizes.character, sizes.monster, had) : null;
}
