// A room of the place, once it has been given its squares.
import type { Pair } from "../../art/svg.ts";
import { holds, runsOf, SIDES, squaresIn, step, within, type Box, type Side } from "./box.ts";
import type { PlaceRoom } from "./place.ts";

export interface Space {
  room: PlaceRoom;
  /** The name of a further room like `room`, or of a courtyard that shares its page. */
  label?: string;
  /** Only a hall has more than one. */
  boxes: Box[];
}

/** A straight length of a space's wall: the squares along the inside of it. */
export interface Wall {
  space: Space;
  side: Side;
  squares: Pair[];
}

export function spaceAt(spaces: readonly Space[], square: Pair): Space | undefined {
  return spaces.find(({ boxes }) => boxes.some((box) => holds(box, square)));
}

/** The lengths of a space's wall that have a wanted square on the other side. */
export function wallsOf(space: Space, isWanted: (outside: Pair) => boolean): Wall[] {
  return space.boxes.flatMap((box) =>
    SIDES.flatMap((side) =>
      runsOf(squaresIn(within(box, side)).filter((square) => isWanted(step(square, side)))).map(
        (squares) => ({ space, side, squares }),
      ),
    ),
  );
}

export function outsideWalls(space: Space, buildings: readonly Space[]): Wall[] {
  return wallsOf(space, (square) => !spaceAt(buildings, square));
}

export function wantsWindows({ room }: Space): boolean {
  return room.role !== "lair" && !room.windowless;
}
