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

export const HOPE_COSTS = {
  hopeForTheBest: 1,
  hopeForBetter: 2,
  betterTogether: 2,
  resilient: 3,
  lucky: 3,
  aFightingChance: 4,
  notToday: 4,
  justWhenYouThought: 5,
  getOutOfHere: 6,
} as const;

export type HopeTrigger = (typeof HOPE_TRIGGERS)[number];
export type HopeMove = keyof typeof HOPE_COSTS;

export const HOPE_MOVES = Object.keys(HOPE_COSTS) as HopeMove[];
