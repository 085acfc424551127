// Rights to an actor that a player has for a while, for the sake of its token and its sight.
import { ownershipUpdate } from "./compat.ts";
import type { With } from "./documents.ts";
import { group, integerOrNull, list, text, type Field } from "./fields.ts";

/** `level` is the ownership that the player had before. */
export interface Loan {
  user: string;
  level: number | null;
}

type Lent = With<Actor.Implementation, { loans: Loan[] }>;

export function loansField(): Field<Loan[]> {
  return list(group({ user: text(), level: integerOrNull() }));
}

export function isLentToMe({ system }: Lent): boolean {
  return system.loans.some(({ user }) => user === game.user.id);
}

/** Safe to repeat. Rights that a GM has changed meanwhile are left as they are. */
export async function lend(actor: Lent, borrowers: readonly string[], lent: number): Promise<void> {
  const {
    ownership,
    system: { loans },
  } = actor;
  const ended = loans.filter(({ user }) => !borrowers.includes(user));
  const begun = borrowers
    .filter((user) => !loans.some((loan) => loan.user === user))
    .filter((user) => (ownership[user] ?? ownership.default ?? 0) < lent)
    .map((user): Loan => ({ user, level: ownership[user] ?? null }));
  if (ended.length + begun.length === 0) return;

  const levels = Object.fromEntries([
    ...ended.filter(({ user }) => ownership[user] === lent).map(({ user, level }) => [user, level] as const),
    ...begun.map(({ user }) => [user, lent] as const),
  ]);
  await actor.update({
    ...ownershipUpdate(actor, levels),
    system: { loans: [...loans.filter((loan) => !ended.includes(loan)), ...begun] },
  });
}
