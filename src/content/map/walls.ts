// Foundry's settings for each kind of wall, whether it was painted from a plan or imported.
export interface WallSettings {
  /** What it stops: 0 nothing, 20 everything, and 10, "limited", only what lies behind a second wall. */
  move: number;
  sight: number;
  light: number;
  sound: number;
  /** 0 acts from both sides. */
  dir: number;
  /** 1 for a door, whose state `ds` is 0 closed, 1 open or 2 locked. */
  door: number;
  ds: number;
}

const SOLID: WallSettings = { move: 20, sight: 20, light: 20, sound: 20, dir: 0, door: 0, ds: 0 };

export const WALL_KINDS = {
  wall: SOLID,
  /** The outline of a thing that is seen, and hides what is behind it. */
  object: { ...SOLID, sight: 10, light: 10, sound: 0 },
  door: { ...SOLID, door: 1 },
  openDoor: { ...SOLID, door: 1, ds: 1 },
  locked: { ...SOLID, door: 1, ds: 2 },
  window: { ...SOLID, sight: 0, light: 0, sound: 10 },
} satisfies Record<string, WallSettings>;
