// What a Move can do to the map, and the Free Moves, which both games have.
import { SOUND_IDS, type SoundId } from "../shared/sounds.ts";

export type Duration = "temporary" | "permanent";

export type MapEffect =
  | {
      does:
        "douse" | "flicker" | "slam" | "open" | "vanish" | "reveal" | "behind" | "drag" | "separate" | "hush";
    }
  | { does: "lock"; duration: Duration }
  | { does: "appear"; fewest: number; most: number }
  | { does: "deepen"; step: 1 | 2 | 3 };

/** What the player of each map effect points at. */
export const POINTS_AT = {
  douse: "lights",
  flicker: "lights",
  slam: "doors",
  open: "doors",
  lock: "doors",
  reveal: "points",
  appear: "points",
  drag: "points",
  separate: "points",
  behind: null,
  vanish: null,
  deepen: null,
  hush: null,
} as const satisfies Record<MapEffect["does"], "doors" | "lights" | "points" | null>;

/** What a Move does to the map, and what is heard. With neither, it is narration. */
export interface Scare {
  map?: MapEffect | undefined;
  sound?: SoundId<"move"> | "silence" | "signature";
  /** Aimed at one character, and known only to them and to the dark side. */
  secret?: true;
}

/** What Make A Noise can play in place of its usual scrape. `signature` is the sound of The Horror or the monster. */
export const NOISES = [...SOUND_IDS.noise, "signature"] as const;

export type Noise = (typeof NOISES)[number];

/** Whether it puts The Horror or the monster on screen. */
export function showsMenace(effect: MapEffect | undefined): boolean {
  return ["reveal", "appear", "behind"].includes(effect?.does ?? "");
}

/** The words of each are `SCREAM.FreeMove.<id>`. */
export const FREE_RULES = {
  lightsOut: { map: { does: "douse" } },
  noise: { sound: "noise" },
  knockOver: { sound: "knock" },
  slamDoor: { map: { does: "slam" }, sound: "slam" },
  openDoor: { map: { does: "open" }, sound: "creak" },
  flicker: { map: { does: "flicker" } },
  shiver: { sound: "shiver", secret: true },
  chill: { sound: "chill" },
  silence: { map: { does: "hush" }, sound: "silence" },
  vanish: { map: { does: "vanish" } },
} satisfies Record<string, Scare>;

export type FreeMove = keyof typeof FREE_RULES;

export const FREE_MOVES = Object.keys(FREE_RULES) as FreeMove[];
