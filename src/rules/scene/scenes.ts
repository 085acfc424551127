// The world's scenes as the rules of either game see them, and a command in progress on them.
import type { CastState } from "../shared/cast.ts";
import type { Sender } from "../shared/rules.ts";
import type { Rooms } from "./rooms/types.ts";
import type { Edit, SceneState } from "./types.ts";

/** Read on demand, because a scene can hold many thousands of walls and most commands need none. */
export interface Scenes {
  /** The active scene's id. */
  active: string | null;
  hasHorror: boolean;
  get(id: string): SceneState | undefined;
  /** The scene that an actor has a token on: the active one, if it has several. */
  holding(actor: string): SceneState | undefined;
  roomsOf(scene: SceneState): Rooms;
  isOpenTo(scene: string, user: string): boolean;
  /** The UUIDs of the playlist sounds now playing. */
  music(): string[];
}

/** The Horror, or a monster. */
export interface Menace {
  id: string;
  name: string;
}

export interface MapState extends CastState {
  /** Tonight's, the chief one first. */
  menaces?: readonly Menace[];
  scenes?: Scenes | undefined;
}

/** The GM ended one Move's effect on the map, or restored the scene. */
export interface RestoreEvent {
  type: "stage";
  ended: string | null;
  edits: Edit[];
}

export interface TravelEvent {
  type: "travel";
  travellers: { actor: string; name: string }[];
  scene: string;
}

/** An extra's token is hidden as they die off screen, and shown as they are found. */
export interface OffScreenEvent {
  type: "offScreen";
  change: "died" | "found" | "spared";
  name: string;
  edits: Edit[];
}

export interface RevealEvent {
  type: "reveal";
  actor: string;
  name: string;
}

export type SceneEvent = RestoreEvent | TravelEvent | OffScreenEvent | RevealEvent;

export interface SceneTurn {
  id: string;
  state: MapState;
  sender: Sender;
  events: { push(event: SceneEvent): unknown };
}
