import type { OutlineState } from "../outline/events.ts";
import type { Duration } from "../scene/effects.ts";
import { nightFacts } from "../scene/hauntings.ts";
import type { Point } from "../scene/types.ts";
import type { Role } from "../shared/cast.ts";
import { emptyFilm, type Film } from "../shared/film.ts";
import { NIGHT_FACTS, type Facts } from "../shared/rules.ts";
import type { HopeMove, RollBoost } from "./hope.ts";
import type { Condition, Move } from "./moves.ts";
import type { Skill, Skills } from "./skills.ts";

export const MAX_WOUNDS = 5;
export const SIDES = ["living", "horror", "escaped"] as const;
export const GEAR_STATES = ["ready", "missing", "ruined"] as const;

export type Side = (typeof SIDES)[number];
export type GearState = (typeof GEAR_STATES)[number];

/** The latest wounds or Kill, for as long as a HOPE move could answer it. */
export interface Hit {
  id: string | null;
  by: "horror" | "character";
  wounds: number;
  /** What to record if it proves fatal: a standard Move's id, or a name. */
  cause: string;
}

export const NO_HIT: Hit = { id: null, by: "horror", wounds: 0, cause: "" };

export interface Gear {
  name: string;
  state: GearState;
  /** Whether it is switched on. Only gear that gives light has this. */
  lit?: boolean;
  /** The placed gear that it is a copy of. */
  foundAs?: string;
}

/** Gear that lies on a map. `from` is the actor whose item it is, or null for one that an author placed. */
export interface LyingGear extends Point {
  gear: string;
  from: string | null;
  scene: string;
}

export interface PlacedGear extends LyingGear {
  name: string;
  /** Found only when the GM says so. */
  hidden: boolean;
}

export interface Character extends Role {
  skills: Skills;
  wounds: number;
  hope: number;
  side: Side;
  /** Under Kill a Character, which is fatal whatever the wounds. */
  killed: boolean;
  lastHit: Hit;
  usedMoves: HopeMove[];
  conditions: Record<Condition, Duration | "none">;
  gear: Record<string, Gear>;
}

export interface Boost {
  move: RollBoost;
  actor: string;
  name: string;
}

export interface SkillRoll {
  id: string;
  actor: string;
  name: string;
  skill: Skill;
  dice: number[];
  modifier: number;
  boosts: Boost[];
  /** The users who may see it; empty for everyone. */
  audience: string[];
  blind: boolean;
  target: string | null;
  targetName: string;
  /** Gear of the target's to repair, instead of healing them. */
  gear: string | null;
  gearName: string;
  status: "open" | "settled" | "undone";
  effect: "none" | "pending" | "landed" | "stopped" | "moot";
  /** Whether a Move owed for it has been taken or passed. */
  answered: boolean;
}

export interface OwedMove {
  id: string;
  seat: string;
  roll: string;
  name: string;
  skill: Skill;
  audience: string[];
}

export interface EscapeOffer {
  id: string;
  actor: string;
  name: string;
  pays: number;
  partner: string;
  partnerName: string;
  escapee: string;
  status: "open" | "agreed" | "closed";
}

/** The GM's request that a Character roll. */
export interface Ask {
  id: string;
  actor: string;
  skill: Skill;
}

export interface ScreamNight extends Film {
  /** Open rolls, settled ones for which a Move is still owed, and any whose skill can still be changed. */
  rolls: SkillRoll[];
  owed: OwedMove[];
  struck: string[];
  offers: EscapeOffer[];
  asks: Ask[];
  /** Dropped gear stays its owner's item until someone else picks it up, so the next film hands it back. */
  dropped: LyingGear[];
  /** The placed gear that has been picked up. */
  found: string[];

  /** When each player's latest Free Moves were played. */
  freeMoves: { seat: string; at: number }[];
}

export interface Settings {
  startingHope: number;
  comebackWounds: number;
  hopeMoveLimit: "character" | "table";
}

export const DEFAULT_SETTINGS: Settings = { startingHope: 0, comebackWounds: 4, hopeMoveLimit: "character" };

/** All that the rules know. */
export interface ScreamState extends OutlineState {
  night: ScreamNight;
  characters: Record<string, Character>;
  /** Each player's name, by user id. */
  players: Record<string, string>;
  ownMoves: Move[];
  placedGear?: PlacedGear[];
  settings: Settings;

  /** The referee's clock, in milliseconds. */
  now: number;
}

export const GEAR_FACT = "gear.";
export const LIT_FACT = "lit.";

export function emptyNight(): ScreamNight {
  return {
    ...emptyFilm(),
    rolls: [],
    owed: [],
    struck: [],
    offers: [],
    asks: [],
    dropped: [],
    found: [],

    freeMoves: [],
  };
}

export function noConditions(): Character["conditions"] {
  return { incapacitated: "none", debilitated: "none", marked: "none", trapped: "none" };
}

export function facts(state: ScreamState): Facts {
  const all: Facts = { [NIGHT_FACTS]: nightFacts(state.night) };
  for (const character of Object.values(state.characters)) {
    const { id, wounds, hope, side, killed, lastHit, usedMoves, conditions, owners } = character;
    const gear = Object.entries(character.gear).flatMap(([item, { state, lit }]): [string, unknown][] => [
      [GEAR_FACT + item, state],
      [LIT_FACT + item, lit ?? null],
    ]);
    all[id] = {
      wounds,
      hope,
      side,
      killed,
      lastHit,
      usedMoves,
      conditions,
      owners,
      ...Object.fromEntries(gear),
    };
  }
  return all;
}
