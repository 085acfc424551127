import type { OutlineEvent, OutlineState } from "../outline/events.ts";
import { nightFacts } from "../scene/hauntings.ts";
import type { SceneEvent } from "../scene/scenes.ts";
import type { Role } from "../shared/cast.ts";
import { emptyFilm, type Film, type FilmEvent, type NoteEvent } from "../shared/film.ts";
import { NIGHT_FACTS, type Facts, type Sender } from "../shared/rules.ts";
import type { ScareEvent } from "./scares.ts";

export const POOLS = ["fight", "flight", "wits", "scared"] as const;
export const DICE_TO_DIVIDE = 20;
export const DEFAULT_MONSTROUS = 6;
/** In one pool. More would not fit on a card. */
export const MOST_DICE = 30;

export type Pool = (typeof POOLS)[number];

export interface Dice {
  value: number;
  max: number;
}

export interface Player extends Role {
  pools: Record<Pool, Dice>;
  /** Their names, by item id. */
  specialties: Record<string, string>;
  /** Written out of the story by the Author. */
  out: boolean;
}

export interface Monster {
  id: string;
  name: string;
  monstrous: Dice;
  /** It belongs to another night, which keeps it as it was left. */
  shelved?: boolean;
  /** The players who can see neither its sheet nor its token. */
  hiddenFrom?: string[];
}

export interface Round {
  pool: Pool;
  /** The specialty's name, or blank. */
  specialty: string;
  /** Both sorted downward, and both empty when a pool was empty and nobody rolled. */
  character: number[];
  monster: number[];
  /** The two pools beforehand. */
  had: number;
  monsterHad: number;
}

/** One character against one monster, from the threat through every push. */
export interface Chase {
  id: string;
  /** The Author's threat that began it, if one did. */
  threat: string | null;
  /** The latest round's command, which is also its card. */
  card: string | null;
  actor: string;
  name: string;
  monster: string;
  monsterName: string;
  rounds: Round[];
  /** The users who may see it; empty for everyone. */
  audience: string[];
  status: "asked" | "deciding" | "over";
}

export interface FrightsNight extends Film {
  /** Those that wait for a player. */
  chases: Chase[];
}

export interface FrightsSettings {
  specialties: number;
  specialtyDice: number;
}

export const DEFAULT_FRIGHTS_SETTINGS: FrightsSettings = { specialties: 3, specialtyDice: 1 };

export interface FrightsState extends OutlineState {
  night: FrightsNight;
  characters: Record<string, Player>;
  monsters: Record<string, Monster>;
  settings: FrightsSettings;
}

export interface ThreatEvent {
  type: "threat";
  threat: string;
  monster: string;
  monsterName: string;
  narration: string;
  targets: { actor: string; name: string }[];
}

export interface RoundEvent {
  type: "round";
  chase: Chase;
  /** The card of the round before, which this one's takes over from. */
  continues: string | null;
}

export interface BreakEvent {
  type: "break";
  chase: Chase;
}

export type FrightsEvent =
  | ThreatEvent
  | RoundEvent
  | BreakEvent
  | ScareEvent
  | SceneEvent
  | OutlineEvent
  | FilmEvent
  | NoteEvent<"poolsRestored" | "castRestored" | "writtenOut" | "writtenIn" | "found">;

export interface FrightsTurn {
  id: string;
  state: FrightsState;
  sender: Sender;
  events: FrightsEvent[];
}

/** The worst first. Another scenario's monsters count only when this night has none of its own. */
export function tonightsMonsters({ monsters }: Pick<FrightsState, "monsters">): Monster[] {
  const all = Object.values(monsters).sort((a, b) => b.monstrous.max - a.monstrous.max);
  return all.filter(({ shelved }) => !shelved || all.every((each) => each.shelved));
}

export function isOut({ out }: Player): boolean {
  return out;
}

export function emptyFrightsNight(): FrightsNight {
  return { ...emptyFilm(), chases: [] };
}

export function frightsFacts({ night, characters, monsters }: FrightsState): Facts {
  const all: Facts = { [NIGHT_FACTS]: nightFacts(night) };
  for (const { id, pools, out, owners } of Object.values(characters)) {
    all[id] = {
      out,
      owners,
      ...Object.fromEntries(POOLS.map((pool) => [`pools.${pool}`, pools[pool].value])),
    };
  }
  for (const { id, monstrous } of Object.values(monsters)) all[id] = { monstrous: monstrous.value };
  return all;
}
