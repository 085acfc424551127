// A scenario's outline: the story that its author has written for the GM to run. All of its text is plain text.
import type { Point } from "../scene/types.ts";
import type { Progress } from "../shared/film.ts";
import type { SoundFile } from "../shared/sounds.ts";

export const MAX_PASSAGE = 2000;
export const MAX_CLOCK = 12;

/** What an act can do to the whole of a map as it begins. Those named after a Free Move do what it does. */
export const ACT_EFFECTS = [
  "none",
  "lightsOut",
  "flicker",
  "slamDoor",
  "openDoor",
  "vanish",
  "darken",
  "restore",
] as const;

export type ActEffect = (typeof ACT_EFFECTS)[number];

export interface Act {
  id: string;
  title: string;
  /** Under the title, on the cutaway. */
  line: string;
  /** To be read aloud. */
  text: string;
  /** For the GM alone. */
  advice: string;
  sound: SoundFile;
  effect: ActEffect;
  /** The scene that `effect` acts on; blank for the one in view. */
  scene: string;
  /** The UUID of a journal entry to show, as is a clue's. */
  handout: string;
  reveals: boolean;
  /** For a game whose menaces can be worn down. */
  restores: boolean;
}

/** With a `size` of 0 it is a tally, which has no end. */
export interface Clock {
  id: string;
  name: string;
  size: number;
  secret: boolean;
  advice: string;
  /** Heard each time that it advances. */
  sound: SoundFile;
}

export interface Clue {
  id: string;
  name: string;
  /** What the table is shown. */
  text: string;
  /** Where it is to be found. */
  advice: string;
  handout: string;
}

export interface Ending {
  id: string;
  name: string;
  advice: string;
  conditions: { id: string; text: string }[];
}

export interface Secret {
  id: string;
  /** A UUID. */
  actor: string;
  text: string;
}

/** What happens in the room that holds its spot. `reward` and `check` are among the game's own terms, or blank. */
export interface Location extends Point {
  id: string;
  scene: string;
  temptation: string;
  reward: string;
  scare: string;
  check: string;
}

export interface Outline {
  /** Under the film's title. */
  tagline: string;
  acts: Act[];
  clocks: Clock[];
  clues: Clue[];
  endings: Ending[];
  secrets: Secret[];
  locations: Location[];
}

export const NO_OUTLINE: Outline = {
  tagline: "",
  acts: [],
  clocks: [],
  clues: [],
  endings: [],
  secrets: [],
  locations: [],
};

export const BEATS = ["temptation", "scare"] as const;

export type Beat = (typeof BEATS)[number];

/** Its id among those that are ticked off. */
export function beatId({ id }: Location, beat: Beat): string {
  return `${id}-${beat}`;
}

/** An author may shorten a clock that is running. */
export function readClock({ clocks }: Progress, { id, size }: Clock): number {
  return Math.min(clocks.find((each) => each.id === id)?.value ?? 0, size || Infinity);
}
