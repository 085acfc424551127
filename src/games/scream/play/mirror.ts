// What must agree with the table however it changed, by command or by hand. All of it is safe to repeat.
import { deleteKey } from "../../../foundry/compat.ts";
import { DEAD } from "../../../foundry/statuses.ts";
import { inCast } from "../../../rules/shared/cast.ts";
import { horrorPlayers } from "../../../rules/scream/seats.ts";
import type { ScreamState } from "../../../rules/scream/state.ts";
import { markBodies } from "../../../foundry/scene/bodies.ts";
import type { Loan } from "../data/horror.ts";
import { STATUSES, statusesOf } from "../statuses.ts";
import { showDying } from "../chat/post.ts";
import { currentHorror, horrorActors, type HorrorActor } from "../state.ts";

export async function mirrorStatuses(state: ScreamState): Promise<void> {
  for (const character of Object.values(state.characters)) {
    const wanted = statusesOf(character, inCast(state, character));
    for (const status of STATUSES) {
      const actor = game.actors.get(character.id) as Actor.Implementation | undefined;
      const active = wanted.includes(status);
      if (!actor || actor.statuses.has(status) === active) continue;
      // The card and the body first: the status is the record that they were seen to.
      if (status === "dying") await showDying(character.id, character.name, active);
      if (status === DEAD) await markBodies(actor, active);
      await actor.showStatus(status, active);
    }
  }
}

async function lend(horror: HorrorActor, borrowers: string[]): Promise<void> {
  const { loans } = horror.system;
  const ended = loans.filter(({ user }) => !borrowers.includes(user));
  const begun = borrowers
    .filter((user) => !loans.some((loan) => loan.user === user))
    .map((user): Loan => ({ user, level: horror.ownership[user] ?? null }));
  if (ended.length + begun.length === 0) return;

  const ownership = Object.assign(
    {},
    ...ended.map(({ user, level }) => (level === null ? deleteKey(user) : { [user]: level })),
    ...begun.map(({ user }) => ({ [user]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER })),
  ) as Actor["ownership"];
  await horror.update({
    ownership,
    system: { loans: [...loans.filter((loan) => !ended.includes(loan)), ...begun] },
  });
}

/** Owning the Horror actor gives a player its token and its sight, and nothing else of the GM's. */
export async function lendHorror(state: ScreamState): Promise<void> {
  const converted = horrorPlayers(state);
  const current = currentHorror();
  for (const horror of horrorActors()) await lend(horror, horror === current ? converted : []);
}
