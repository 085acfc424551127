import type { Night, Tally } from "./table.ts";

export function tallyOf({ tallies }: Night, actor: string): Tally {
  return tallies.find((tally) => tally.actor === actor) ?? { actor, targeted: 0, foolish: 0 };
}

export function count(night: Night, actor: string, what: "targeted" | "foolish"): void {
  const tally = tallyOf(night, actor);
  if (!night.tallies.includes(tally)) night.tallies.push(tally);
  tally[what]++;
}
