// An outline names documents by UUID, so that sharing and a fresh copy follow them like any other link.

export function handoutAt(uuid: string): JournalEntry.Stored | undefined {
  return game.journal.get(uuid.replace("JournalEntry.", ""));
}

export function actorAt(uuid: string): Actor.Stored | undefined {
  return game.actors.get(uuid.replace("Actor.", ""));
}
