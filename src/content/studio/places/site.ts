// Packs the grounds and the outbuildings round the main building, and frames the map.
import type { Pair } from "../../art/svg.ts";
import {
  around,
  beyond,
  boxAt,
  centreOf,
  gapBetween,
  grown,
  opposite,
  overlapsAny,
  SIDES,
  within,
  type Box,
  type Side,
} from "./box.ts";
import { sizesOf, type Building } from "./building.ts";
import { best, ranked, type Dice } from "./dice.ts";
import { outsideOf } from "./openings.ts";
import type { PlaceRoom } from "./place.ts";
import type { Space, Wall } from "./space.ts";

export interface Plot extends Space {
  /** The way that its road or its lake runs off the map, and the strip kept free for that. */
  outlet?: { side: Side; strip: Box };
}

export interface Site {
  frame: Box;
  porch: Box;
  plots: Plot[];
}

/** In squares. */
const MARGIN = 2;
const ROAD_WIDTH = 3;
const FAR = 60;
/** A map's width over its height. */
const ASPECT = 1.4;

/** What a frame costs to paint and to look at: its area, and more if it is tall or long. */
function costOf({ w, h }: Box): number {
  return w * h + 6 * Math.abs(w - h * ASPECT);
}

/** A road leaves by the outer lane of its lot, and a lake widens behind its shore. */
function outletsOf(room: PlaceRoom, box: Box, front: Side): NonNullable<Plot["outlet"]>[] {
  if (room.water === "lake")
    return SIDES.filter(({ dx }) => (dx === 0) === box.w > box.h).map((side) => ({
      side,
      strip: beyond(box, side, FAR),
    }));
  const lane = within(box, front, ROAD_WIDTH);
  return SIDES.filter((side) => side !== front && side !== opposite(front)).map((side) => ({
    side,
    strip: beyond(lane, side, FAR),
  }));
}

function middleOfWall(wall: Wall): Box {
  return boxAt(centreOf(outsideOf(wall)), [0, 0]);
}

function* positions(bounds: Box, [w, h]: Pair): Generator<Box> {
  for (let y = bounds.y - h - 3; y <= bounds.y + bounds.h + 3; y++)
    for (let x = bounds.x - w - 3; x <= bounds.x + bounds.w + 3; x++) yield { x, y, w, h };
}

export function layOutSite(
  building: Building,
  facade: Wall,
  exits: Wall[],
  rooms: PlaceRoom[],
  dice: Dice,
): Site {
  const main = building.spaces.flatMap(({ boxes }) => boxes);
  const porch = outsideOf(facade);
  const plots: Plot[] = [];
  const boxesOf = (role: string): Box[] =>
    plots.flatMap(({ room, boxes }) => (room.role === role ? boxes : []));

  const put = (room: PlaceRoom): Plot => {
    const isBuilt = room.role === "outbuilding";
    const strips = plots.flatMap(({ outlet }) => outlet?.strip ?? []);
    const solid = [...main, ...boxesOf("outbuilding"), ...boxesOf("grounds")];
    const keptOff = [
      ...[...main, ...boxesOf("outbuilding")].map((box) => grown(box, isBuilt ? 2 : 1)),
      ...[...boxesOf("grounds"), ...strips].map((box) => grown(box, 1)),
      ...(building.court ? [building.court] : []),
      ...(room.road ? [] : [grown(porch, 2)]),
    ];
    const bounds = around(solid);
    const host = [...building.spaces, ...plots].find((space) => space.room.id === room.beside);
    // A drive comes up to the door of the room that it is beside, or else to the front door.
    const door = room.road
      ? (exits.find(({ space }) => space === host) ?? (host ? undefined : facade))
      : undefined;
    const front = (door ?? facade).side;
    const anchor = door ? outsideOf(door) : host && around(host.boxes);
    const [a, b] = dice.oneOf(sizesOf(room));
    const [wide, tall]: [Pair, Pair] = [
      [Math.max(a, b), Math.min(a, b)],
      [Math.min(a, b), Math.max(a, b)],
    ];
    const sizes = room.road ? [front.dx === 0 ? wide : tall] : [wide, tall];
    const runsOff = room.road || room.water === "lake";
    const freeOutlets = (box: Box): NonNullable<Plot["outlet"]>[] =>
      outletsOf(room, box, front).filter(({ strip }) => !overlapsAny(grown(strip, 1), solid));
    const options = sizes
      .flatMap((size) => [...positions(bounds, size)])
      .filter((box) => !overlapsAny(box, keptOff) && (!runsOff || freeOutlets(box).length > 0));
    const score = (box: Box): number =>
      (anchor ? -14 * gapBetween(box, anchor) : 2 * Math.min(12, gapBetween(box, porch))) -
      (door ? 80 * gapBetween(grown(box, -1), middleOfWall(door)) : 0) -
      costOf(around([bounds, box])) +
      dice.between(0, 24);
    const box = best(options, score, `there is no ground for ${room.id}`);
    return { room, boxes: [box], ...(runsOff && { outlet: dice.oneOf(freeOutlets(box)) }) };
  };

  // Large plots go first, while there is a choice, and whatever belongs beside another waits for it.
  const urgency = (room: PlaceRoom): number => {
    const host = rooms.find(({ id }) => id === room.beside);
    if (host) return urgency(host) - 1;
    return (room.road ? 1000 : 0) + Math.max(...sizesOf(room).map(([w, h]) => w * h));
  };
  for (const room of ranked(rooms, urgency)) plots.push(put(room));
  // Open ground needs less woodland round it than a wall does.
  const frame = around([
    ...[...main, ...boxesOf("outbuilding")].map((box) => grown(box, MARGIN)),
    ...boxesOf("grounds").map((box) => grown(box, 1)),
  ]);
  return { frame, porch, plots };
}
