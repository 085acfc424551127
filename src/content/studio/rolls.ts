// Each part of a film has dice of its own, so that rolling one again leaves the rest alone.
import { Dice } from "./places/dice.ts";

export function diceFor(...parts: (string | number)[]): Dice {
  return new Dice(JSON.stringify(parts));
}

/** Counts round and round a list, which must not be empty. */
export function nth<T>(options: readonly T[], count: number): T {
  const chosen = options.at(count % options.length);
  if (chosen === undefined) throw new RangeError("There is nothing to choose from.");
  return chosen;
}

/** Deals from a shuffled deck, so that the next roll always differs, and every option comes up in turn. */
export function dealt<T>(options: readonly T[], roll: number, ...deck: (string | number)[]): T {
  return nth(diceFor(...deck).shuffled(options), roll);
}
