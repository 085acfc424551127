// How long a monster would last against a cast, from the exact odds.
import { odds, type Odds } from "./contest.ts";
import { MOST_DICE, POOLS, type FrightsSettings, type Player } from "./state.ts";

/** A monster that one roll empties more often than this is gone before it has frightened anyone. */
const TOO_QUICK = 1 / 6;

/** The board asks at every redraw, and there are only so many pairs of pools. */
const known = new Map<string, Odds>();

function oddsAgainst(dice: number, monstrous: number): Odds {
  const key = `${dice} ${monstrous}`;
  const chances = known.get(key) ?? odds(dice, monstrous, dice);
  known.set(key, chances);
  return chances;
}

/** What each would roll at their best: their largest pool, full, with a specialty if they have one. The most first. */
export function bestRolls(cast: readonly Player[], { specialtyDice }: FrightsSettings): number[] {
  return cast
    .map(
      ({ pools, specialties }) =>
        Math.max(...POOLS.map((pool) => pools[pool].max)) +
        (Object.keys(specialties).length > 0 ? specialtyDice : 0),
    )
    .sort((a, b) => b - a);
}

/** The chance that these rolls, one after another, empty the monster. */
export function chanceToEmpty(rolls: readonly number[], monstrous: number): number {
  let left = Array.from({ length: monstrous + 1 }, (_, pool) => Number(pool === monstrous));
  for (const dice of rolls) {
    const next = [...left];
    for (const [pool, reached] of left.entries()) {
      if (pool === 0 || reached === 0) continue;
      for (const [damage, chance] of oddsAgainst(dice, pool).deals.entries()) {
        const after = Math.max(0, pool - damage);
        next[pool] = (next[pool] ?? 0) - reached * chance;
        next[after] = (next[after] ?? 0) + reached * chance;
      }
    }
    left = next;
  }
  return left[0] ?? 0;
}

/** The smallest pool that the best of these rolls seldom empties alone. */
export function suggestMonstrous([best = 0]: readonly number[]): number {
  let monstrous = 1;
  while (monstrous < MOST_DICE && chanceToEmpty([best], monstrous) > TOO_QUICK) monstrous++;
  return monstrous;
}
