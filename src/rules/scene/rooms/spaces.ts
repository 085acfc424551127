// The spaces between a map's walls that a person could be in.
import { contains } from "../geometry.ts";
import type { Box, Point } from "../types.ts";
import { facesOf, loopsOf, type Face } from "./faces.ts";
import { bridges } from "./gaps.ts";
import { along, aside, endsOf, lengthOf, lengthOfAll, type Line } from "./lines.ts";
import { indexOf } from "./near.ts";
import { areaOf, heartOf, linesOf, locatorOf, tidied, type Ring } from "./shape.ts";
import type { Layout } from "./types.ts";

export interface Space {
  /** With the walls that only jut into it. */
  rings: Ring[];
  outline: Ring[];
  heart: Point & { clearance: number };
  /** Whether much of it runs off the map with no wall in the way. */
  isOpen: boolean;
}

// In squares.
const HAIRLINE = 0.25;
const NARROWEST_ROOM = 0.75;
/** For a space with no door and no pin. */
const NARROWEST_SEALED_ROOM = 1.5;
/** How far from a door to look for a room, which may lie beyond the thickness of the wall. */
const DOORSTEPS = [0.01, 0.15, 0.3, 0.5, 0.75, 1];

/** Of the way round a space. With less, it is a room whose way out is at the edge of the map. */
const OPEN_SHARE = 0.2;
/** The way round a square is 4 times the root of its area, and round a straggling shape more than this. */
const STRAGGLING = 5.5;

/** What is first found on each side of a door. */
export function besideDoor<Found>(
  door: Line,
  square: number,
  find: (point: Point) => Found | undefined,
): Found[] {
  if (lengthOf(door) === 0) return [];
  return [-square, square].flatMap((side) => {
    for (const step of DOORSTEPS) {
      const found = find(aside(door, along(door, 0.5), step * side));
      if (found) return [found];
    }
    return [];
  });
}

function frameOf({ x, y, width, height }: Box): Ring {
  const [right, bottom] = [x + width, y + height];
  return [
    { x, y },
    { x: right, y },
    { x: right, y: bottom },
    { x, y: bottom },
  ];
}

function spaceOf(face: Face): Space {
  const rings = tidied(face.rings);
  return {
    rings,
    outline: tidied(
      loopsOf(face.edges.filter(({ twin }) => twin.face !== face)).map((loop) =>
        loop.map(({ from }) => from),
      ),
    ),
    heart: heartOf(rings),
    isOpen:
      lengthOfAll(face.edges.filter(({ isWall }) => !isWall)) >
      OPEN_SHARE * lengthOfAll(linesOf(face.rings[0])),
  };
}

function fits({ heart }: Space, width: number): boolean {
  return 2 * heart.clearance >= width;
}

/** Whether a space that nothing leads into is shaped like a pillar, a thick wall or the rock between rooms. */
function looksSolid(space: Space, square: number): boolean {
  const [ring = []] = space.outline;
  const [area, around] = [areaOf(ring), lengthOfAll(linesOf(ring))];
  const narrowest = NARROWEST_SEALED_ROOM * square;
  return (
    !fits(space, narrowest) || (around > STRAGGLING * Math.sqrt(area) && (2 * area) / around < narrowest)
  );
}

/** At least one: the whole map, if the walls leave nothing else. */
export function spacesOf({ bounds, gridSize: square, walls, pins }: Layout): Space[] {
  const frame = frameOf(bounds);
  const edges = linesOf(frame);
  const drawn = walls.filter((wall) => Number.isFinite(lengthOf(wall)) && lengthOf(wall) > 0);
  const onMap = indexOf(drawn, endsOf)(frame, HAIRLINE * square);
  const closed = [...onMap, ...bridges([...onMap, ...edges], HAIRLINE * square)];
  const faces = facesOf([
    ...edges.map(({ from, to }) => ({ from, to, isWall: false })),
    ...closed.map(({ from, to }) => ({ from, to, isWall: true })),
  ]);

  const roomy = faces
    .filter(({ rings }) => areaOf(rings[0]) > (NARROWEST_ROOM * square) ** 2 / 2)
    .map(spaceOf)
    .filter((space) => fits(space, NARROWEST_ROOM * square) && contains(bounds, space.heart));
  const spaceAt = locatorOf(roomy);
  const used = new Set([
    ...pins.map(spaceAt),
    ...onMap.flatMap((wall) => (wall.door ? besideDoor(wall, square, spaceAt) : [])),
  ]);
  const spaces = roomy.filter((space) => space.isOpen || used.has(space) || !looksSolid(space, square));
  return spaces.length > 0
    ? spaces
    : [{ rings: [frame], outline: [frame], heart: heartOf([frame]), isOpen: true }];
}
