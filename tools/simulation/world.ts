// The saved world. A write makes a new one, so a tab's copy is simply the last that reached it.
import { storedEntry, type StoredLog } from "../../src/referee/stored-log.ts";
import type { Step } from "../../src/referee/steps.ts";
import { NIGHT_FACTS, type Sender } from "../../src/rules/shared/rules.ts";
import { skillsFrom } from "../../src/rules/scream/skills.ts";
import {
  DEFAULT_SETTINGS,
  emptyNight,
  NO_HIT,
  noConditions,
  type Character,
  type ScreamState,
} from "../../src/rules/scream/state.ts";
import type { Chance } from "./chance.ts";

export interface World {
  state: ScreamState;
  storedLog: StoredLog;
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
  const state: ScreamState = {
    night: emptyNight(),
    characters: Object.fromEntries(PLAYERS.map(({ id }) => [id, character(id, chance)])),
    players: Object.fromEntries(PLAYERS.map(({ id }) => [id, id])),
    ownMoves: [],
    settings: DEFAULT_SETTINGS,
    held: false,
    now: 0,
  };
  return { state, storedLog: { log: {}, receipts: {} } };
}

/** As in Foundry, the last write wins, whatever it was based on. */
export function save({ state, storedLog }: World, step: Step<unknown>): World {
  const night = { ...state.night };
  const characters = { ...state.characters };
  for (const { document, field, after } of step.changes) {
    if (document === NIGHT_FACTS) Object.assign(night, { [field]: after });
    else characters[document] = { ...characters[document], [field]: after } as Character;
  }
  const { log, receipts } = storedEntry(step);
  return {
    state: { ...state, night, characters },
    storedLog: { log: { ...storedLog.log, ...log }, receipts: { ...storedLog.receipts, ...receipts } },
  };
}
