// Owning the Horror actor gives a dead player its token and its sight, and nothing else of the GM's.
import { ownershipUpdate } from "../../foundry/compat.ts";
import { horrorPlayers } from "../../rules/scream/seats.ts";
import type { ScreamState } from "../../rules/scream/state.ts";
import type { Loan } from "./data/horror.ts";
import { currentHorror, horrorActors, type HorrorActor } from "./state.ts";

async function lend(horror: HorrorActor, borrowers: string[]): Promise<void> {
  const { loans } = horror.system;
  const ended = loans.filter(({ user }) => !borrowers.includes(user));
  const begun = borrowers
    .filter((user) => !loans.some((loan) => loan.user === user))
    .map((user): Loan => ({ user, level: horror.ownership[user] ?? null }));
  if (ended.length + begun.length === 0) return;

  const levels = Object.fromEntries([
    ...ended.map(({ user, level }) => [user, level] as const),
    ...begun.map(({ user }) => [user, CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER] as const),
  ]);
  await horror.update({
    ...ownershipUpdate(horror, levels),
    system: { loans: [...loans.filter((loan) => !ended.includes(loan)), ...begun] },
  });
}

export async function lendHorror(state: ScreamState): Promise<void> {
  const current = currentHorror();
  for (const horror of horrorActors()) await lend(horror, horror === current ? horrorPlayers(state) : []);
}
