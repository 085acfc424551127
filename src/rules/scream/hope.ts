export const MAX_HOPE = 5;
export const HOPE_PER_TRIGGER = 1;

export const HOPE_TRIGGERS = [
  "vice",
  "alone",
  "beRightBack",
  "whosThere",
  "investigate",
  "supernatural",
  "prank",
] as const;

/** A move that lifts an open roll: by a bonus or, with none, to exactly a clean total. */
interface Lift {
  effect: "liftOwnRoll" | "liftOtherRoll";
  bonus: number | null;
}

export type HopeEffect = "takeBackHit" | "strikeMove" | "surviveDeath" | "comeBack" | "escape";

/** Every HOPE move, in the order of the sheet. Its words are `SCREAM.HopeMove.<id>`. */
export const HOPE_RULES = {
  hopeForTheBest: { cost: 1, effect: "liftOwnRoll", bonus: 1 },
  hopeForBetter: { cost: 2, effect: "liftOwnRoll", bonus: 2 },
  betterTogether: { cost: 2, effect: "liftOtherRoll", bonus: 1 },
  resilient: { cost: 3, effect: "takeBackHit" },
  lucky: { cost: 3, effect: "liftOwnRoll", bonus: null },
  aFightingChance: { cost: 4, effect: "strikeMove" },
  notToday: { cost: 4, effect: "surviveDeath" },
  justWhenYouThought: { cost: 5, effect: "comeBack" },
  getOutOfHere: { cost: 6, effect: "escape" },
} as const satisfies Record<string, { cost: number } & (Lift | { effect: HopeEffect })>;

export type HopeTrigger = (typeof HOPE_TRIGGERS)[number];
export type HopeMove = keyof typeof HOPE_RULES;
export type RollBoost = {
  [Move in HopeMove]: (typeof HOPE_RULES)[Move] extends Lift ? Move : never;
}[HopeMove];

export const HOPE_MOVES = Object.keys(HOPE_RULES) as HopeMove[];
export const ROLL_BOOSTS = HOPE_MOVES.filter(isRollBoost);

export function isRollBoost(move: HopeMove): move is RollBoost {
  return "bonus" in HOPE_RULES[move];
}

export function helpsAnother(move: HopeMove): boolean {
  return HOPE_RULES[move].effect === "liftOtherRoll";
}

export function movesThat(...effects: HopeEffect[]): HopeMove[] {
  return HOPE_MOVES.filter((move) => effects.some((effect) => effect === HOPE_RULES[move].effect));
}
