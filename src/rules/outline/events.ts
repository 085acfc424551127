import type { MapState, SceneEvent } from "../scene/scenes.ts";
import type { Edit } from "../scene/types.ts";
import type { Film } from "../shared/film.ts";
import type { Sender } from "../shared/rules.ts";
import { NO_OUTLINE, type Act, type Beat, type Clock, type Outline } from "./outline.ts";

export interface OutlineState extends MapState {
  outline?: Outline;
}

/** The film's name, which is taken from the Night as it rolls. */
export interface TitleEvent extends Pick<Film, "title" | "part" | "titledPart"> {
  type: "title";
  tagline: string;
}

export interface ActEvent extends Pick<Act, "title" | "line" | "text" | "sound"> {
  type: "act";
  act: number;
  edits: Edit[];
}

export interface ClockEvent extends Pick<Clock, "name" | "size" | "secret" | "sound"> {
  type: "clock";
  value: number;
}

/** The GM's own bookkeeping. */
export interface TickEvent {
  type: "tick";
  deed: "ticked" | "unticked" | "jotted" | "erased" | "wentBack";
  text: string;
}

/** A clue, a handout or a picture, for the whole table. */
export interface ShownEvent {
  type: "shown";
  title: string;
  text: string;
  handout: string;
  img: string;
}

export interface BeatEvent {
  type: "beat";
  beat: Beat;
  text: string;
  location: string;
  /** Those in the room. */
  actors: string[];
  /** The players who may know of it, besides the dark side; null for everyone. */
  players: string[] | null;
}

export type OutlineEvent = TitleEvent | ActEvent | ClockEvent | TickEvent | ShownEvent | BeatEvent;

export interface OutlineTurn {
  id: string;
  state: OutlineState;
  sender: Sender;
  events: { push(event: OutlineEvent | SceneEvent): unknown };
}

export function outlineOf({ outline }: OutlineState): Outline {
  return outline ?? NO_OUTLINE;
}
