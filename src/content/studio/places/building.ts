// The main building: rooms are set one by one against the halls, and then grow to square off its outline.
import { times, type Pair } from "../../art/svg.ts";
import {
  around,
  beyond,
  contact,
  gapBetween,
  grown,
  holds,
  keyOf,
  overlapsAny,
  SIDES,
  squaresIn,
  stepsFrom,
  within,
  type Box,
} from "./box.ts";
import { best, DeadEnd, ranked, type Dice } from "./dice.ts";
import { hallsOf, type Halls, type ShapeName } from "./halls.ts";
import { LARGEST_LAIR, type PlaceRoom } from "./place.ts";
import { outsideWalls, wantsWindows, type Space } from "./space.ts";

export interface Building {
  spaces: Space[];
  court?: Box;
}

/** How many buildings are drafted, of which the tidiest is kept. */
const DRAFTS = 8;

function boxesOf(spaces: Space[]): Box[] {
  return spaces.flatMap(({ boxes }) => boxes);
}

function cornersOf({ x, y, w, h }: Box): number[] {
  const [top, bottom] = [keyOf([x, y]), keyOf([x, y + h])];
  return [top, top + w, bottom, bottom + w];
}

/** The outline turns wherever an odd number of boxes have a corner. */
function outlineOf(boxes: Box[]): Set<number> {
  const corners = new Set<number>();
  for (const box of boxes)
    for (const corner of cornersOf(box)) if (!corners.delete(corner)) corners.add(corner);
  return corners;
}

function cornersMet(box: Box, outline: Set<number>): number {
  return cornersOf(box).reduce((count, corner) => count + Number(outline.has(corner)), 0);
}

function contactWith(box: Box, others: readonly Box[]): number {
  return others.reduce((sum, other) => sum + contact(box, other), 0);
}

/** Every size that a room may have, both ways round. */
export function sizesOf({ size }: PlaceRoom): Pair[] {
  const [longs, shorts] = size ?? [[], []];
  return longs.flatMap((long) =>
    shorts.flatMap((short): Pair[] =>
      long === short
        ? [[long, long]]
        : [
            [long, short],
            [short, long],
          ],
    ),
  );
}

/** Every box of a size that shares enough wall with `anchor` for a door. */
function against(anchor: Box, [w, h]: Pair): Box[] {
  const [across, down] = [Math.min(2, anchor.w), Math.min(2, anchor.h)];
  const boxes: Box[] = [];
  for (let x = anchor.x - w + across; x <= anchor.x + anchor.w - across; x++)
    boxes.push({ x, y: anchor.y - h, w, h }, { x, y: anchor.y + anchor.h, w, h });
  for (let y = anchor.y - h + down; y <= anchor.y + anchor.h - down; y++)
    boxes.push({ x: anchor.x - w, y, w, h }, { x: anchor.x + anchor.w, y, w, h });
  return boxes;
}

function site(room: PlaceRoom, spaces: Space[], halls: Halls, dice: Dice): Box {
  const built = boxesOf(spaces);
  const taken = halls.yard ? [...built, halls.yard] : built;
  const outline = outlineOf(built);
  const host = spaces.find((space) => space.room.id === room.beside);
  const start = spaces.find((space) => space.room.role === "start")?.boxes[0];
  const twins = boxesOf(spaces.filter((space) => space.room === room));
  // Bedrooms may lie side by side, but nobody walks through one to reach the next.
  const needsHall = !host || host.room.private;
  const anchors = host && !needsHall ? host.boxes : halls.boxes;
  const kin = [...twins, ...(host?.boxes ?? [])];
  const sizes = dice.shuffled(sizesOf(room)).slice(0, 4);
  const options = anchors
    .flatMap((anchor) => sizes.flatMap((size) => against(anchor, size)))
    .filter((box) => !overlapsAny(box, taken));
  const score = (box: Box): number => {
    const hall = contactWith(box, halls.boxes);
    return (
      (9 * contactWith(box, built)) / (box.w + box.h) +
      2.5 * cornersMet(box, outline) +
      (hall > 0 ? 3 : 0) +
      (contactWith(box, kin) > 1 ? 5 : 0) +
      (room.role === "lair" && start ? Math.min(6, gapBetween(box, start)) : 0) +
      dice.between(0, 2.5)
    );
  };
  return best(options, score, `there is no room for ${room.id}`);
}

/** Cuts back each end of a corridor that runs on past its last room. */
function trim(hall: Space, spaces: Space[]): void {
  for (const box of hall.boxes) {
    const others = boxesOf(spaces).filter((other) => other !== box);
    for (const side of SIDES.filter(({ dx }) => (dx === 0) === box.h > box.w)) {
      while (Math.max(box.w, box.h) > 3 && contactWith(within(box, side), others) === 0) {
        const [x, y] = [box.x + Math.max(0, -side.dx), box.y + Math.max(0, -side.dy)];
        Object.assign(box, { x, y, w: box.w - Math.abs(side.dx), h: box.h - Math.abs(side.dy) });
      }
    }
  }
}

function mayGrowTo(room: PlaceRoom, { w, h }: Box): boolean {
  const largest = Math.max(...sizesOf(room).map(([long, short]) => long * short));
  // The start is large already, and must keep its middle bare.
  const limit = Math.min(
    largest * (room.role === "start" ? 1.15 : 1.35),
    room.role === "lair" ? LARGEST_LAIR : Infinity,
  );
  return w * h <= limit && Math.max(w, h) <= 2 * Math.min(w, h);
}

/** Pushes out any wall that would leave the outline with fewer corners. */
function squareOff(spaces: Space[], yard: Box[]): void {
  let built = boxesOf(spaces);
  let outline = outlineOf(built);
  for (const space of [...spaces, ...spaces].filter(({ room }) => room.role !== "hall")) {
    for (const side of SIDES) {
      const box = around(space.boxes);
      const strip = [1, 2]
        .map((depth) => beyond(box, side, depth))
        .find(
          (more) =>
            cornersMet(more, outline) > 2 &&
            !overlapsAny(more, [...built, ...yard]) &&
            mayGrowTo(space.room, around([box, more])),
        );
      if (!strip) continue;
      space.boxes = [around([box, strip])];
      built = boxesOf(spaces);
      outline = outlineOf(built);
    }
  }
}

/** The start comes first, since it is large, and each room is followed by those that belong beside it. */
function inOrder(rooms: PlaceRoom[], dice: Dice): PlaceRoom[] {
  const family = (room: PlaceRoom): PlaceRoom[] => [
    room,
    ...rooms.filter(({ beside }) => beside === room.id).flatMap(family),
  ];
  const heads = rooms.filter(({ beside }) => !rooms.some(({ id }) => id === beside));
  return ranked(heads, ({ role }) => (role === "start" ? 2 : dice.between(0, 1))).flatMap(family);
}

function draft(
  hallRoom: PlaceRoom,
  rooms: PlaceRoom[],
  shape: ShapeName,
  stretch: number,
  dice: Dice,
): Building {
  const frontage = rooms.reduce(
    (sum, { size, alike }) => sum + (1 + alike.length) * Math.max(...(size?.[1] ?? [])),
    0,
  );
  const halls = hallsOf(shape, frontage * stretch, dice.oneOf(hallRoom.width), dice);
  const hall: Space = { room: hallRoom, boxes: halls.boxes };
  const spaces = [hall];
  for (const room of inOrder(rooms, dice)) {
    spaces.push({ room, boxes: [site(room, spaces, halls, dice)] });
    for (const label of room.alike) spaces.push({ room, label, boxes: [site(room, spaces, halls, dice)] });
  }
  trim(hall, spaces);
  squareOff(spaces, halls.yard ? [halls.yard] : []);
  return { spaces, ...(halls.isCourt && halls.yard && { court: halls.yard }) };
}

/** Lower for a building with fewer corners and slots, and less corridor along its outside. */
function untidiness({ spaces }: Building): number {
  const boxes = boxesOf(spaces);
  const bare = (box: Box): number => 2 * (box.w + box.h) - contactWith(box, boxes);
  const halls = boxesOf(spaces.filter(({ room }) => room.role === "hall"));
  const slots = boxes.flatMap((a) => boxes.filter((b) => gapBetween(a, b) === 1 && isSlot(a, b, boxes)));
  const { w, h } = around(boxes);
  return (
    outlineOf(boxes).size +
    2 * slots.length +
    0.3 * halls.reduce((sum, box) => sum + bare(box), 0) +
    Math.max(0, h - 15) +
    Math.max(0, w - 26)
  );
}

/** Whether two boxes face each other across one square of open ground. */
function isSlot(a: Box, b: Box, boxes: Box[]): boolean {
  return SIDES.map((side) => beyond(a, side)).some(
    (strip) => contact(strip, b) > 0 && !overlapsAny(strip, boxes),
  );
}

function isSound({ spaces, court }: Building): boolean {
  const hasDaylight = (space: Space): boolean =>
    outsideWalls(space, spaces).some(
      ({ squares }) => squares.length >= (space.room.role === "start" ? 4 : 2),
    );
  const needsOutside = (space: Space): boolean =>
    space.room.role !== "hall" && (wantsWindows(space) || space.room.exit);
  if (!spaces.filter(needsOutside).every(hasDaylight)) return false;
  // No pocket of open ground may be shut in, but for the courtyard.
  const solid = new Set([...boxesOf(spaces), ...(court ? [court] : [])].flatMap(squaresIn).map(keyOf));
  const plot = grown(around(boxesOf(spaces)), 1);
  const open = stepsFrom([[plot.x, plot.y]], (square) => holds(plot, square) && !solid.has(keyOf(square)));
  return open.size + solid.size === plot.w * plot.h;
}

export function build(rooms: PlaceRoom[], shape: ShapeName, dice: Dice): Building {
  const hall = best(rooms, ({ role }) => Number(role === "hall"), "there is no hall");
  const others = rooms.filter((room) => room !== hall);
  let lack = "the rooms cannot all have an outside wall";
  let stretch = 1;
  const drafts = times(DRAFTS, () => {
    try {
      return [draft(hall, others, shape, stretch, dice)];
    } catch (error) {
      if (!(error instanceof DeadEnd)) throw error;
      lack = error.message;
      // A room found no place, so the next draft has longer halls.
      stretch += 0.08;
      return [];
    }
  }).flat();
  const building = ranked(drafts, (candidate) => -untidiness(candidate)).find(isSound);
  if (!building) throw new DeadEnd(lack);
  return building;
}
