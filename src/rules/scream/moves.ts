export const COLUMNS = [1, 2, 3] as const;
export const ROWS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10] as const;
export const CONDITIONS = ["incapacitated", "debilitated", "marked", "trapped"] as const;

export const FREE_MOVES = [
  "lightsOut",
  "noise",
  "knockOver",
  "slamDoor",
  "openDoor",
  "flicker",
  "shiver",
  "chill",
  "silence",
  "vanish",
] as const;

export type Column = (typeof COLUMNS)[number];
export type Condition = (typeof CONDITIONS)[number];
export type FreeMove = (typeof FREE_MOVES)[number];
export type Duration = "temporary" | "permanent";

export type MoveEffect =
  | { kind: "story" }
  | { kind: "storyAbout" }
  | { kind: "wounds"; cap: number; victims: number }
  | { kind: "kill" }
  | { kind: "condition"; condition: Condition; duration: Duration }
  | { kind: "takeGear"; duration: Duration };

export interface Move {
  /** `column.row` for a standard Move; the item's id for a scenario's own. */
  id: string;
  column: Column;
  /** Only a scenario's own Move carries a name; the standard ones are translated. */
  name: string | null;
  effect: MoveEffect;
}

const STORY: MoveEffect = { kind: "story" };
const STORY_ABOUT: MoveEffect = { kind: "storyAbout" };

const EFFECTS: Partial<Record<string, MoveEffect>> = {
  "1.3": { kind: "wounds", cap: 2, victims: 1 },
  "1.7": { kind: "takeGear", duration: "temporary" },
  "1.10": { kind: "condition", condition: "incapacitated", duration: "temporary" },
  "2.4": { kind: "wounds", cap: 3, victims: 3 },
  "2.6": { kind: "condition", condition: "debilitated", duration: "temporary" },
  "2.7": { kind: "takeGear", duration: "permanent" },
  "3.1": STORY_ABOUT,
  "3.4": { kind: "wounds", cap: 4, victims: 4 },
  "3.5": { kind: "kill" },
  "3.7": { kind: "condition", condition: "marked", duration: "permanent" },
  "3.8": STORY_ABOUT,
  "3.9": { kind: "condition", condition: "debilitated", duration: "permanent" },
  "3.10": { kind: "condition", condition: "trapped", duration: "temporary" },
};

export function moveId(column: number, row: number): string {
  return [column, row].join(".");
}

/** The thirty standard Moves, column by column. */
export const MOVES: readonly Move[] = COLUMNS.flatMap((column) =>
  ROWS.map((row) => {
    const id = moveId(column, row);
    return { id, column, name: null, effect: EFFECTS[id] ?? STORY };
  }),
);

export function freeMoveEffect(move: FreeMove): MoveEffect {
  return move === "shiver" ? STORY_ABOUT : STORY;
}
