import { Random } from "../../art/random.ts";

/** An attempt at a plan that came to nothing. The next attempt starts afresh. */
export class DeadEnd extends Error {}

export class Dice extends Random {
  /** From `low` to `high`, both included. */
  whole(low: number, high: number): number {
    return Math.floor(this.between(low, high + 1));
  }

  oneOf<T>(options: readonly T[]): T {
    const chosen = options[this.whole(0, options.length - 1)];
    if (chosen === undefined) throw new DeadEnd("there was nothing to choose from");
    return chosen;
  }

  shuffled<T>(options: readonly T[]): T[] {
    return ranked(options, () => this.between(0, 1));
  }
}

/** Highest score first. */
export function ranked<T>(options: readonly T[], score: (option: T) => number): T[] {
  return options
    .map((option) => ({ option, points: score(option) }))
    .sort((a, b) => b.points - a.points)
    .map(({ option }) => option);
}

/** The option with the highest score. With none, the attempt ends, and `lack` says why. */
export function best<T>(options: Iterable<T>, score: (option: T) => number, lack: string): T {
  let top: { option: T; points: number } | undefined;
  for (const option of options) {
    const points = score(option);
    if (!top || points > top.points) top = { option, points };
  }
  if (!top) throw new DeadEnd(lack);
  return top.option;
}
