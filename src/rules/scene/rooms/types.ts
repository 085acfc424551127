import type { Box, Point, WallState } from "../types.ts";

export interface Pin extends Point {
  name: string;
}

/** All that a scene's rooms depend on. */
export interface Layout {
  bounds: Box;
  /** Only a scale: the grid's shape and position do not matter. */
  gridSize: number;
  walls: readonly Pick<WallState, "id" | "from" | "to" | "door">[];
  pins: readonly Pin[];
}

export type Bearing =
  "middle" | "north" | "northEast" | "east" | "southEast" | "south" | "southWest" | "west" | "northWest";

export interface Room {
  /** Letters and digits, the same on every client. It changes when this room's shape does, and only then. */
  id: string;
  /** The name of the pin that names it. */
  pin: string | null;
  /** Where it lies on the map, for a plain name. */
  bearing: Bearing;
  /** Open ground that reaches the edge of a map which has enclosed rooms. */
  outside: boolean;
  /** Rings in the scene's pixels, filled even-odd. */
  outline: Point[][];
  /** Well inside it and clear of walls: its pin, if it has one. */
  spot: Point;
  /** The ids of the rooms reached on foot with no door between. */
  opensOnto: string[];
}

export interface Rooms {
  /** At least one, in reading order. */
  all: Room[];
  /** Undefined only off the map. A point in a wall or a pillar gets the nearest room. */
  at(point: Point): Room | undefined;
  /** The one or two rooms that a door joins. */
  sidesOf(wall: string): Room[];
}
