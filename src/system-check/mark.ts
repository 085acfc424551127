// A scratch document is known by its id, which no edit can change and no copy inherits.

/** Ids decide ties between Nights and between Horrors, so these sort after the world's own. */
const PREFIX = "zzzzSthCheck";
const ID_LENGTH = 16;

export interface Removable {
  id: string | null;

  delete(): Promise<unknown>;
}

export function scratchId(): string {
  return PREFIX + foundry.utils.randomID(ID_LENGTH - PREFIX.length);
}

export function isScratch({ id }: { id: string | null }): boolean {
  return id?.startsWith(PREFIX) ?? false;
}

/** In the order of removal: whatever refers to an actor goes before the actor. */
export function leftovers(): Removable[] {
  const documents: Removable[] = [...game.messages, ...game.journal, ...game.scenes, ...game.actors];
  return documents.filter(isScratch);
}
