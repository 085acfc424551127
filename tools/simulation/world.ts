// The saved world. A write makes a new one, so a tab's copy is simply the last that reached it.
import { journalEntry, type Journal } from "../../src/foundry/journal.ts";
import type { Step } from "../../src/referee/steps.ts";
import { NIGHT_FACTS, type Sender } from "../../src/rules/game.ts";
import { skillsFrom } from "../../src/rules/scream/skills.ts";
import {
  DEFAULT_SETTINGS,
  emptyNight,
  NO_HIT,
  noConditions,
  type Character,
  type Table,
} from "../../src/rules/scream/table.ts";
import type { Chance } from "./chance.ts";

export interface World {
  table: Table;
  journal: Journal;
}

export const GAMEMASTER: Sender = { id: "gamemaster", isGM: true };
export const ASSISTANT: Sender = { id: "assistant", isGM: true };
/** Each plays the Character of the same id. */
export const PLAYERS: Sender[] = ["ana", "ben"].map((id) => ({ id, isGM: false }));

function character(id: string, chance: Chance): Character {
  return {
    id,
    name: id,
    skills: skillsFrom([2, 0, 1, 1, 0, -1]),
    wounds: chance.pick([0, 1, 2, 3, 4, 4, 5]),
    hope: chance.below(6),
    side: "living",
    killed: false,
    lastHit: { ...NO_HIT },
    usedMoves: [],
    conditions: noConditions(),
    gear: {},
    available: false,
    owners: [id],
    sharedWith: [],
    assignedTo: null,
  };
}

export function newWorld(chance: Chance): World {
  const table: Table = {
    night: emptyNight(),
    characters: Object.fromEntries(PLAYERS.map(({ id }) => [id, character(id, chance)])),
    players: Object.fromEntries(PLAYERS.map(({ id }) => [id, id])),
    ownMoves: [],
    settings: DEFAULT_SETTINGS,
    held: false,
    now: 0,
  };
  return { table, journal: { log: {}, receipts: {} } };
}

/** As in Foundry, the last write wins, whatever it was based on. */
export function save({ table, journal }: World, step: Step<unknown>): World {
  const night = { ...table.night };
  const characters = { ...table.characters };
  for (const { document, field, after } of step.changes) {
    if (document === NIGHT_FACTS) Object.assign(night, { [field]: after });
    else characters[document] = { ...characters[document], [field]: after } as Character;
  }
  const { log, receipts } = journalEntry(step);
  return {
    table: { ...table, night, characters },
    journal: { log: { ...journal.log, ...log }, receipts: { ...journal.receipts, ...receipts } },
  };
}
