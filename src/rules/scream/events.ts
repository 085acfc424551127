import type { OutlineEvent } from "../outline/events.ts";
import type { Noise } from "../scene/effects.ts";
import type { SceneEvent } from "../scene/scenes.ts";
import type { Edit } from "../scene/types.ts";
import type { FilmEvent, Milestone, NoteEvent } from "../shared/film.ts";
import type { Sender } from "../shared/rules.ts";
import type { HopeMove, HopeTrigger } from "./hope.ts";
import type { Condition } from "./moves.ts";
import type { Skill } from "./skills.ts";
import type { EscapeOffer, ScreamState, SkillRoll } from "./state.ts";

export interface RollEvent {
  type: "roll";
  change: "rolled" | "boosted" | "revealed" | "changed" | "settled" | "resolved";
  roll: SkillRoll;
}

/** HOPE earned through a `trigger`, or spent on a `move` that has no card of its own. */
export interface HopeEvent {
  type: "hope";
  actor: string;
  name: string;
  trigger: HopeTrigger | null;
  move: HopeMove | null;
  change: number;
  /** The wounds left after a rescue, or the row struck by A Fighting Chance. */
  result: number | null;
}

export interface Victim {
  actor: string;
  name: string;
  wounds: number;
}

export interface MoveEvent {
  type: "move";
  /** Names the hit, for Resilient. */
  hit: string;
  move: string;
  /** A scenario's own Move brings its name; otherwise blank. */
  title: string;
  /** Null for a Free Move. */
  column: number | null;
  /** Blank for the GM. */
  seatName: string;
  narration: string;
  victims: Victim[];
  /** The names of those cut off from the rest. Steps of format 1 lack it. */
  group?: string[];
  outcome: "story" | "wounds" | "kill" | "missing" | "ruined" | "doused" | Condition;
  gearName: string;
  stops: boolean;
  /** Heard in place of its usual sound. */
  noise?: Noise;
  /** The players who may know of it, besides the GMs; null for everyone. */
  players: string[] | null;
  edits: Edit[];
}

/** Gear changes hands. `from` is the actor whose item it was, or null for one that an author placed. */
export interface GearEvent {
  type: "gear";
  deed: "given" | "dropped" | "found";
  gear: string;
  gearName: string;
  from: string | null;
  fromName: string;
  to: string;
  toName: string;
}

export interface AskEvent {
  type: "ask";
  ask: string;
  skill: Skill;
  asked: { actor: string; name: string }[];
}

export interface FateEvent extends Milestone {
  type: "fate";
  /** The highest open column afterwards, if this changed it. */
  column: number | null;
  /** False for an extra, who joins nobody. */
  inCast: boolean;
  /** Set when a death off screen is discovered. */
  found?: boolean;
}

export interface ConditionEvent extends NoteEvent<"conditionOn" | "conditionOff"> {
  condition: Condition;
}

export interface OfferEvent {
  type: "offer";
  offer: EscapeOffer;
}

export type ScreamEvent =
  | RollEvent
  | HopeEvent
  | MoveEvent
  | FateEvent
  | OutlineEvent
  | OfferEvent
  | GearEvent
  | SceneEvent
  | AskEvent
  | NoteEvent<Note>
  | ConditionEvent
  | FilmEvent;

/** One command in progress. `state` is a private copy, dropped if the command is refused. */
export interface Turn {
  id: string;
  state: ScreamState;

  sender: Sender;
  events: ScreamEvent[];
}

type Note =
  "pass" | "spared" | "askDropped" | "lightOn" | "lightOff" | `${"wounds" | "hope"}${"Up" | "Down"}`;
