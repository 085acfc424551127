// What each Move does on the map. A Move that is not listed does nothing there.
import { own } from "../shared/rules.ts";
import type { Duration } from "./moves.ts";

export const SOUNDS = ["noise", "knock", "chill", "slam", "creak", "shiver", "sting"] as const;
export const MOST_PLACES = 6;

export type Sound = (typeof SOUNDS)[number];

export type StageAction =
  | {
      does:
        "douse" | "flicker" | "slam" | "open" | "vanish" | "reveal" | "behind" | "drag" | "separate" | "hush";
    }
  | { does: "lock"; duration: Duration }
  | { does: "appear"; fewest: number; most: number }
  | { does: "deepen"; step: 1 | 2 | 3 };

export interface Staging {
  action?: StageAction;
  sound?: Sound;
}

const lock = (duration: Duration): Staging => ({ action: { does: "lock", duration }, sound: "slam" });
const appear = (fewest: number, most: number): Staging => ({
  action: { does: "appear", fewest, most },
  sound: "sting",
});

const STAGINGS: Record<string, Staging> = {
  lightsOut: { action: { does: "douse" } },
  noise: { sound: "noise" },
  knockOver: { sound: "knock" },
  slamDoor: { action: { does: "slam" }, sound: "slam" },
  openDoor: { action: { does: "open" }, sound: "creak" },
  flicker: { action: { does: "flicker" } },
  shiver: { sound: "shiver" },
  chill: { sound: "chill" },
  silence: { action: { does: "hush" } },
  vanish: { action: { does: "vanish" } },
  "1.4": { action: { does: "deepen", step: 1 } },
  "1.6": { action: { does: "reveal" }, sound: "sting" },
  "1.8": lock("temporary"),
  "1.9": lock("temporary"),
  "2.1": appear(2, 2),
  "2.2": appear(1, 1),
  "2.5": { action: { does: "deepen", step: 2 } },
  "2.8": lock("permanent"),
  "2.9": lock("permanent"),
  "2.10": { action: { does: "separate" } },
  "3.1": { action: { does: "behind" }, sound: "sting" },
  "3.2": appear(2, MOST_PLACES),
  "3.3": appear(1, 1),
  "3.6": { action: { does: "deepen", step: 3 } },
  "3.8": { action: { does: "drag" } },
};

export function stagingOf(move: string): Staging {
  return own(STAGINGS, move) ?? {};
}

export type Prop = "doors" | "lights" | "points";

/** What the player points at, if anything. */
export function propOf(action: StageAction | undefined): Prop | null {
  switch (action?.does) {
    case "douse":
    case "flicker":
      return "lights";
    case "slam":
    case "open":
    case "lock":
      return "doors";
    case "reveal":
    case "appear":
    case "drag":
    case "separate":
      return "points";
    default:
      return null;
  }
}
