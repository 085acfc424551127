// What the rules see of each character, kept until it changes, so that a command does not read every actor again.

const readings = new WeakMap<object, { users: string; reading: unknown }>();

/** For `prepareData`, which Foundry calls after any change to an actor or its items. */
export function forgetReading(actor: object): void {
  readings.delete(actor);
}

/** The rules never change what they are given, so a reading can be shared. */
export function readAll<Member extends { id: string }, Source extends object>(
  actors: Source[],
  read: (actor: Source) => Member,
): Record<string, Member> {
  // Who plays whom depends on the users too.
  const users = game.users
    .map(({ id, name, role, character }) => [id, name, role, character?.id].join())
    .join();
  const all: Record<string, Member> = {};
  for (const actor of actors) {
    const known = readings.get(actor);
    const reading = known?.users === users ? (known.reading as Member) : read(actor);
    if (reading !== known?.reading) readings.set(actor, { users, reading });
    all[reading.id] = reading;
  }
  return all;
}
