import { FREE_RULES, type Duration, type FreeMove, type MapEffect, type Scare } from "../scene/effects.ts";
import { own } from "../shared/rules.ts";

export const COLUMNS = [1, 2, 3] as const;
export const ROWS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10] as const;
export const CONDITIONS = ["incapacitated", "debilitated", "marked", "trapped"] as const;

export type Column = (typeof COLUMNS)[number];
export type Condition = (typeof CONDITIONS)[number];

export type MoveEffect =
  | { kind: "story" }
  | { kind: "storyAbout" }
  | { kind: "wounds"; cap: number; victims: number }
  | { kind: "kill" }
  | { kind: "condition"; condition: Condition; duration: Duration }
  | { kind: "takeGear"; duration: Duration };

/** What a Move does to Characters, besides the map. */
export interface MoveRule extends Scare {
  effect?: MoveEffect;
}

export interface Move extends MoveRule {
  /** `column.row` for a standard Move; the item's id for a scenario's own. */
  id: string;
  /** Null for a Free Move. */
  column: Column | null;
  /** Only a scenario's own Move carries a name; the standard ones are translated. */
  name: string | null;
  effect: MoveEffect;
}

export type StandardMove = `${Column}.${(typeof ROWS)[number]}`;

const ABOUT: MoveEffect = { kind: "storyAbout" };

/** The words of each are `SCREAM.Move.<id>`. */
const STANDARD_RULES: Record<StandardMove, MoveRule> = {
  "1.1": {},
  "1.2": { sound: "signature" },
  "1.3": { effect: { kind: "wounds", cap: 2, victims: 1 } },
  "1.4": { map: { does: "deepen", step: 1 } },
  "1.5": {},
  "1.6": { map: { does: "reveal" }, sound: "sting" },
  "1.7": { effect: { kind: "takeGear", duration: "temporary" } },
  "1.8": { map: { does: "lock", duration: "temporary" }, sound: "slam" },
  "1.9": { map: { does: "lock", duration: "temporary" }, sound: "slam" },
  "1.10": { effect: { kind: "condition", condition: "incapacitated", duration: "temporary" } },
  "2.1": { map: { does: "appear", fewest: 2, most: 2 }, sound: "sting" },
  "2.2": { map: { does: "appear", fewest: 1, most: 1 }, sound: "sting" },
  "2.3": {},
  "2.4": { effect: { kind: "wounds", cap: 3, victims: 3 } },
  "2.5": { map: { does: "deepen", step: 2 } },
  "2.6": { effect: { kind: "condition", condition: "debilitated", duration: "temporary" } },
  "2.7": { effect: { kind: "takeGear", duration: "permanent" } },
  "2.8": { map: { does: "lock", duration: "permanent" }, sound: "slam" },
  "2.9": { map: { does: "lock", duration: "permanent" }, sound: "slam" },
  "2.10": { map: { does: "separate" } },
  "3.1": { effect: ABOUT, map: { does: "behind" }, sound: "sting" },
  "3.2": { map: { does: "appear", fewest: 2, most: 6 }, sound: "sting" },
  "3.3": { map: { does: "appear", fewest: 1, most: 1 }, sound: "sting" },
  "3.4": { effect: { kind: "wounds", cap: 4, victims: 4 } },
  "3.5": { effect: { kind: "kill" } },
  "3.6": { map: { does: "deepen", step: 3 } },
  "3.7": { effect: { kind: "condition", condition: "marked", duration: "permanent" } },
  "3.8": { effect: ABOUT, map: { does: "drag" } },
  "3.9": { effect: { kind: "condition", condition: "debilitated", duration: "permanent" } },
  "3.10": { effect: { kind: "condition", condition: "trapped", duration: "temporary" } },
};

export function moveId(column: Column, row: (typeof ROWS)[number]): StandardMove {
  return `${column}.${row}`;
}

/** A scenario's own Move has no rule here. */
export function ruleOf(id: string): MoveRule {
  return own(STANDARD_RULES, id) ?? own(FREE_RULES, id) ?? {};
}

export function builtInMove<Id extends StandardMove | FreeMove>(
  id: Id,
  column: Column | null,
): Move & { id: Id } {
  const rule = ruleOf(id);
  return { id, column, name: null, effect: rule.secret ? ABOUT : { kind: "story" }, ...rule };
}

/** The thirty standard Moves, column by column. */
export const MOVES = COLUMNS.flatMap((column) => ROWS.map((row) => builtInMove(moveId(column, row), column)));

/** The map effects that a scenario's own Move can have. Those that vary follow its column, and whether it lasts. */
export const OWN_MAP_EFFECTS = {
  none: () => undefined,
  douse: () => ({ does: "douse" }),
  flicker: () => ({ does: "flicker" }),
  slam: () => ({ does: "slam" }),
  open: () => ({ does: "open" }),
  lock: (_column, duration) => ({ does: "lock", duration }),
  deepen: (step) => ({ does: "deepen", step }),
  hush: () => ({ does: "hush" }),
  vanish: () => ({ does: "vanish" }),
  reveal: () => ({ does: "reveal" }),
  appear: () => ({ does: "appear", fewest: 1, most: 6 }),
  behind: () => ({ does: "behind" }),
  drag: () => ({ does: "drag" }),
  separate: () => ({ does: "separate" }),
} satisfies Record<MapEffect["does"] | "none", (column: Column, duration: Duration) => MapEffect | undefined>;

export type OwnMapEffect = keyof typeof OWN_MAP_EFFECTS;

export const OWN_MAPS = Object.keys(OWN_MAP_EFFECTS) as OwnMapEffect[];
