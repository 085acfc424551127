// The saved world. A write makes a new one, so a tab's copy is simply the last that reached it.
import { hasReceipt, storedEntry, type StoredLog } from "../../src/referee/stored-log.ts";
import type { Step } from "../../src/referee/steps.ts";
import { frightsRules } from "../../src/rules/frights/decide.ts";
import {
  DEFAULT_FRIGHTS_SETTINGS,
  type FrightsEvent,
  type FrightsNight,
  type FrightsState,
  type Monster,
  type Player,
} from "../../src/rules/frights/state.ts";
import { castOf } from "../../src/rules/shared/cast.ts";
import { combineRules } from "../../src/rules/shared/games.ts";
import { NIGHT_FACTS, type Sender } from "../../src/rules/shared/rules.ts";
import { screamRules } from "../../src/rules/scream/decide.ts";
import type { ScreamEvent } from "../../src/rules/scream/events.ts";
import {
  DEFAULT_SETTINGS,
  type Character,
  type ScreamNight,
  type ScreamState,
} from "../../src/rules/scream/state.ts";

export type GameId = "scream" | "frights";
export type NightEvent = ScreamEvent | FrightsEvent;

export interface Night extends StoredLog {
  id: string;
  /** The highest is being played. */
  number: number;
  game: GameId;
  scream: ScreamNight;
  frights: FrightsNight;
}

export interface World {
  nights: Night[];
  actors: Record<string, Character | Player | Monster>;
  /** When the X-card was raised, if it is up. */
  heldSince: number | null;
}

export interface State {
  game: GameId;
  states: { scream: ScreamState; frights: FrightsState };
}

export const GAMEMASTER: Sender = { id: "gamemaster", isGM: true };
export const ASSISTANT: Sender = { id: "assistant", isGM: true };
export const PLAYERS: Sender[] = ["ana", "ben"].map((id) => ({ id, isGM: false }));

export const rules = combineRules<GameId, NightEvent>({ scream: screamRules, frights: frightsRules });

export function currentNight({ nights }: World): Night {
  return nights.reduce((a, b) => (b.number > a.number ? b : a));
}

export function isReceipted({ nights }: World, id: string): boolean {
  return nights.some((night) => hasReceipt(night, id));
}

export function read(world: World, night = currentNight(world)): State {
  const actors = Object.entries(world.actors);
  const having = <Actor>(field: string): Record<string, Actor> =>
    Object.fromEntries(actors.filter(([, actor]) => field in actor)) as Record<string, Actor>;
  // A game that is not being played has no cast.
  const nightOf = <Id extends GameId>(id: Id): Night[Id] =>
    id === night.game ? night[id] : { ...night[id], cast: [], openCasting: false };
  const held = world.heldSince !== null;
  const scream: ScreamState = {
    night: nightOf("scream"),
    characters: having("skills"),
    players: Object.fromEntries(PLAYERS.map(({ id }) => [id, id])),
    ownMoves: [],
    settings: DEFAULT_SETTINGS,
    held,
    now: 0,
  };
  const frights: FrightsState = {
    night: nightOf("frights"),
    characters: having("pools"),
    monsters: having("monstrous"),
    settings: DEFAULT_FRIGHTS_SETTINGS,
    held,
  };
  return { game: night.game, states: { scream, frights } };
}

export function castIn(world: World, night = currentNight(world)): string[] {
  return castOf<Character | Player>(read(world, night).states[night.game]).map(({ id }) => id);
}

/** Both games read the fields that they share from the one Night. */
export function withFields(night: Night, fields: Record<string, unknown>): Night {
  const taking = <Part extends object>(part: Part): Part => ({
    ...part,
    ...Object.fromEntries(Object.entries(fields).filter(([field]) => field in part)),
  });
  return { ...taking(night), scream: taking(night.scream), frights: taking(night.frights) };
}

export function withNight(world: World, id: string, change: (night: Night) => Night): World {
  return { ...world, nights: world.nights.map((night) => (night.id === id ? change(night) : night)) };
}

function withFact<Holder extends object>(
  holder: Holder,
  [key = "", ...rest]: string[],
  value: unknown,
): Holder {
  const inner = Reflect.get(holder, key) as object;
  return { ...holder, [key]: rest.length > 0 ? withFact(inner, rest, value) : value };
}

/** As in Foundry, the last write wins, whatever it was based on. */
export function save(world: World, step: Step<unknown>, nightId: string): World {
  const fields: Record<string, unknown> = {};
  let { actors } = world;
  for (const { document, field, after } of step.changes) {
    const path = /^(pools|monstrous)/.test(field) ? [...field.split("."), "value"] : [field];
    if (document === NIGHT_FACTS) fields[field] = after;
    else if (document in actors) actors = withFact(actors, [document, ...path], after);
  }
  const { log, receipts } = storedEntry(step);
  return withNight({ ...world, actors }, nightId, (night) => ({
    ...withFields(night, fields),
    log: { ...night.log, ...log },
    receipts: { ...night.receipts, ...receipts },
  }));
}
