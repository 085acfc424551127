// Two pools of d6, set against each other.

export const FACES = 6;

export type Winner = "character" | "monster" | "nobody";

export interface Contest {
  winner: Winner;
  /** The place, counted from 0 in the sorted rows, of the die that decides; null in a stalemate. */
  deciding: number | null;
  damage: number;
}

export interface Odds {
  win: number;
  stalemate: number;
  /** The chance that the character's pool is emptied. */
  wipeOut: number;
  /** The chance that the character wins and deals each amount of damage, from 0. */
  deals: number[];
}

export function descending(dice: readonly number[]): number[] {
  return dice.toSorted((a, b) => b - a);
}

/** A missing die counts as 0, so a spare one decides when all before it tie. */
export function contest(character: readonly number[], monster: readonly number[]): Contest {
  const [ours, theirs] = [descending(character), descending(monster)];
  for (let place = 0; place < Math.max(ours.length, theirs.length); place++) {
    const lead = (ours[place] ?? 0) - (theirs[place] ?? 0);
    if (lead === 0) continue;
    const winning = lead > 0 ? ours : theirs;
    return {
      winner: lead > 0 ? "character" : "monster",
      deciding: place,
      damage: winning.length - place - 1,
    };
  }
  return { winner: "nobody", deciding: null, damage: 0 };
}

/** The chance of each number of successes, from none to all, in `tries` at `chance` each. */
function binomial(tries: number, chance: number): number[] {
  let row = [1];
  for (let step = 0; step < tries; step++) {
    const last = row;
    row = [...last, 0].map((fewer, count) => fewer * (1 - chance) + (last[count - 1] ?? 0) * chance);
  }
  return row;
}

/**
 * Exact. Going down from the sixes, the sorted rows tie for as long as both sides show each face equally
 * often, and the first face that one side shows more often wins for it. Each die that is not higher than a
 * face shows that face one time in `face`.
 */
export function odds(dice: number, monstrous: number, pool: number): Odds {
  const result = { win: 0, stalemate: 0, wipeOut: 0, deals: new Array<number>(dice).fill(0) };
  let tiedChances = [1];
  for (let face = FACES; face >= 1; face--) {
    const next = new Array<number>(Math.min(dice, monstrous) + 1).fill(0);
    for (const [tied, reached] of tiedChances.entries()) {
      const theirChances = binomial(monstrous - tied, 1 / face);
      for (const [ours, ourChance] of binomial(dice - tied, 1 / face).entries()) {
        for (const [theirs, theirChance] of theirChances.entries()) {
          const chance = reached * ourChance * theirChance;
          if (ours > theirs) {
            const damage = dice - (tied + theirs) - 1;
            result.win += chance;
            result.deals[damage] = (result.deals[damage] ?? 0) + chance;
          } else if (ours === theirs) next[tied + ours] = (next[tied + ours] ?? 0) + chance;
          else if (monstrous - (tied + ours) - 1 >= pool) result.wipeOut += chance;
        }
      }
    }
    tiedChances = next;
  }
  return { ...result, stalemate: dice === monstrous ? (tiedChances[dice] ?? 0) : 0 };
}
