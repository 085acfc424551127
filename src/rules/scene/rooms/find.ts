// A scene's rooms, worked out from its walls and pins. docs/maps.md gives the rules.
import { contains } from "../geometry.ts";
import type { Box, Point } from "../types.ts";
import { divide } from "./divide.ts";
import { along, boxAround, clearanceOf, inReadingOrder } from "./lines.ts";
import { pinsIn } from "./pins.ts";
import { encloses, heartOf, linesOf, locatorOf, nearestSidesOf, type Ring } from "./shape.ts";
import { besideDoor, spacesOf, type Space } from "./spaces.ts";
import type { Bearing, Layout, Pin, Room, Rooms } from "./types.ts";

const BEARINGS: Bearing[][] = [
  ["northWest", "north", "northEast"],
  ["west", "middle", "east"],
  ["southWest", "south", "southEast"],
];
/** In pixels, for a scene that gives no size. */
const USUAL_SQUARE = 100;
/** In squares. A pin nearer than this to a wall is no place to stand. */
const ELBOW_ROOM = 0.2;

/** Two 32-bit hashes of the outline. */
function idOf(outline: Ring[]): string {
  const text = JSON.stringify(outline);
  const hash = (factor: number): string => {
    let state = factor;
    for (let index = 0; index < text.length; index++) {
      state = Math.imul(state ^ text.charCodeAt(index), factor);
      state ^= state >>> 15;
    }
    return (state >>> 0).toString(16).padStart(8, "0");
  };
  return hash(0x5bd1e995) + hash(0x27d4eb2f);
}

function bearingOf({ x, y }: Point, bounds: Box): Bearing {
  const third = (offset: number, whole: number): number => Math.floor((3 * offset) / whole);
  return BEARINGS[third(y - bounds.y, bounds.height)]?.[third(x - bounds.x, bounds.width)] ?? "middle";
}

function reachesEdge(outline: Ring[], { x, y, width, height }: Box): boolean {
  const inner = { x: x + 1, y: y + 1, width: width - 2, height: height - 2 };
  return outline.some((ring) => ring.some((corner) => !contains(inner, corner)));
}

function roomsIn(space: Space, pins: Pin[], isOutdoors: boolean, { bounds, gridSize }: Layout): Room[] {
  const names = new Set(pins.map(({ name }) => name));
  const divided =
    names.size > 1 ? divide(space.rings, pins, gridSize).filter(({ outline }) => outline.length > 0) : [];
  const shares =
    divided.length > 1 ? divided : [{ name: pins[0]?.name ?? null, outline: space.outline, neighbours: [] }];
  const ids = new Map(shares.map(({ name, outline }) => [name, idOf(outline)]));
  const walls = space.rings.flatMap(linesOf);
  return shares.map(({ name, outline, neighbours }) => {
    const heart = outline === space.outline ? space.heart : heartOf(outline);
    const pin = pins.find(
      (pin) =>
        pin.name === name && encloses(outline, pin) && clearanceOf(walls, pin) >= ELBOW_ROOM * gridSize,
    );
    const { x, y } = pin ?? heart;
    return {
      id: idOf(outline),
      pin: name,
      bearing: bearingOf(heart, bounds),
      outside: isOutdoors && reachesEdge(outline, bounds),
      outline,
      spot: { x, y },
      opensOnto: neighbours.flatMap((neighbour) => ids.get(neighbour) ?? []).sort(),
    };
  });
}

export function findRooms({ bounds, gridSize, walls, pins }: Layout): Rooms {
  const layout = {
    bounds,
    gridSize: gridSize > 0 ? gridSize : USUAL_SQUARE,
    walls,
    pins: pins.filter((pin) => contains(bounds, pin)),
  };
  const spaces = spacesOf(layout);
  const pinned = pinsIn(spaces, layout);
  const hasIndoors = spaces.some(({ isOpen }) => !isOpen);
  const shapes = spaces
    .flatMap((space) => roomsIn(space, pinned.get(space) ?? [], hasIndoors && space.isOpen, layout))
    .map((room) => ({ room, rings: room.outline, box: boxAround(room.outline.flat()) }))
    .sort((a, b) => inReadingOrder(a.box, b.box) || inReadingOrder(a.room.spot, b.room.spot));

  const shapeAt = locatorOf(shapes);
  const nearestSides = nearestSidesOf(shapes, layout.gridSize);
  const at = (point: Point): Room | undefined =>
    contains(bounds, point) ? (shapeAt(point) ?? nearestSides(point)[0]?.shape)?.room : undefined;
  const wallsById = new Map(walls.map((wall) => [wall.id, wall]));
  return {
    all: shapes.map(({ room }) => room),
    at,
    sidesOf(id) {
      const door = wallsById.get(id);
      if (!door) return [];
      const sides = new Set(besideDoor(door, layout.gridSize, shapeAt).map(({ room }) => room));
      const nearest = sides.size > 0 ? undefined : at(along(door, 0.5));
      return nearest ? [nearest] : [...sides];
    },
  };
}
