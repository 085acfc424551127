// Doors and windows.
import type { Pair } from "../../art/svg.ts";
import type { Opening } from "../../map/plan.ts";
import { around, beyond, distance, holds, keyOf, overlapsAny, squareAt, step, type Box } from "./box.ts";
import type { Building } from "./building.ts";
import { best, DeadEnd, type Dice } from "./dice.ts";
import { outsideWalls, spaceAt, wallsOf, wantsWindows, type Space, type Wall } from "./space.ts";

/** A length of wall that has been opened. `to` is the room beyond, or nothing if it leads outside. */
export interface Gap extends Wall {
  kind: Opening["kind"];
  to?: Space;
}

/** Ways round inside the main building that a plan should have, and the fewest that will do. */
const LOOPS = { wanted: 3, least: 1 };

export function insideOf({ squares }: Wall): Box {
  return around(squares.map(squareAt));
}

export function outsideOf(wall: Wall): Box {
  return beyond(insideOf(wall), wall.side);
}

export function isExit({ kind, to }: Gap): boolean {
  return kind === "door" && !to;
}

export function openingOf(gap: Gap): Opening {
  const { x, y, w, h } = beyond(insideOf(gap), gap.side, 0);
  return { kind: gap.kind, from: [x, y], to: [x + w, y + h] };
}

function part(wall: Wall, from: number, length: number): Wall {
  return { ...wall, squares: wall.squares.slice(from, from + length) };
}

/** Double doors are central. A single one is near a corner, which leaves the wall to the furniture. */
function doorIn(wall: Wall, isWide: boolean, dice: Dice): Gap {
  const { length } = wall.squares;
  if (isWide && length >= 2) return { ...part(wall, Math.floor((length - 2) / 2), 2), kind: "door" };
  const inset = length >= 5 || (length >= 3 && dice.chance(0.3)) ? 1 : 0;
  return { ...part(wall, dice.chance(0.5) ? inset : length - 1 - inset, 1), kind: "door" };
}

function wallsBetween(a: Space, b: Space): Wall[] {
  return wallsOf(a, (square) => b.boxes.some((box) => holds(box, square)));
}

function innerDoors(spaces: Space[], dice: Dice): Gap[] {
  const doors: Gap[] = [];
  const joins = (door: Gap, space: Space): boolean => door.space === space || door.to === space;
  const join = (a: Space, b: Space | undefined, isWide = false): boolean => {
    if (!b || doors.some((door) => joins(door, a) && joins(door, b))) return false;
    const [wall] = wallsBetween(a, b).sort((p, q) => q.squares.length - p.squares.length);
    if (wall) doors.push({ ...doorIn(wall, isWide, dice), to: b });
    return wall !== undefined;
  };
  const isShut = ({ room }: Space): boolean => room.private || room.role === "lair";
  const hall = spaces.find(({ room }) => room.role === "hall");
  const rooms = spaces.filter((space) => space !== hall);
  for (const space of rooms) {
    const host = spaces.find(({ room }) => room.id === space.room.beside && !room.private);
    if (!join(space, host) || !isShut(space)) join(space, hall, space.room.wide && !space.room.exit);
  }
  const loops = (): number => doors.length - rooms.length;
  const open = dice.shuffled(rooms.filter((space) => !isShut(space)));
  for (const a of open) for (const b of open) if (a !== b && loops() < LOOPS.wanted) join(a, b);
  if (loops() < LOOPS.least) throw new DeadEnd("too few rooms adjoin for a way round; make fewer private");
  return doors;
}

/** The outside walls that have open ground before them, to a depth. */
function openWalls(space: Space, { spaces, court }: Building, depth: number): Wall[] {
  const built = [...spaces.flatMap(({ boxes }) => boxes), ...(court ? [court] : [])];
  return outsideWalls(space, spaces).filter(
    (wall) => !overlapsAny(beyond(insideOf(wall), wall.side, depth), built),
  );
}

function firstOf({ squares }: Wall): Pair {
  return squares[0] ?? [0, 0];
}

/** Every door of the main building, and the outside wall that has its front door. */
export function doorsOf(building: Building, dice: Dice): { doors: Gap[]; facade: Wall } {
  const { spaces, court } = building;
  const having = (role: string): Space[] => spaces.filter(({ room }) => room.role === role);
  const facade = best(
    having("start").flatMap((start) =>
      openWalls(start, building, 30).filter(({ squares }) => squares.length >= 4),
    ),
    ({ squares, side }) => squares.length + side.dy + 2 * Math.abs(side.dy) + dice.between(0, 4),
    "the start has no wall for a front door",
  );
  const exits = [doorIn(facade, true, dice)];
  const remoteness = (wall: Wall): number =>
    Math.min(...exits.map((exit) => distance(firstOf(exit), firstOf(wall))));
  const addExit = (walls: Wall[], isWide: boolean, lack: string): void => {
    const fitting = walls.filter(({ squares }) => !isWide || squares.length >= 2);
    exits.push(doorIn(best(fitting, remoteness, lack), isWide, dice));
  };
  for (const space of spaces.filter(({ room }) => room.exit && room.role !== "lair"))
    addExit(openWalls(space, building, 2), space.room.wide, `${space.room.id} has no wall for its exit`);
  const hallEnds = having("hall").flatMap((hall) => openWalls(hall, building, 2));
  for (let count = 0; count < 2 && exits.length < 4; count++) {
    const isUsed = (wall: Wall): boolean => exits.some((exit) => holds(insideOf(wall), firstOf(exit)));
    const far = hallEnds.filter((wall) => remoteness(wall) > 6 && !isUsed(wall));
    if (far.length > 0) addExit(far, false, "the hall has no outside wall");
  }
  if (exits.length < 2) {
    const backRooms = having("room").filter(({ room }) => !room.private);
    addExit(
      backRooms.flatMap((space) => openWalls(space, building, 2)),
      false,
      "there is no second way out",
    );
  }
  // The Horror has a way out of its own, which is locked.
  const hatches = having("lair")
    .filter(({ room }) => room.exit)
    .flatMap((lair) => openWalls(lair, building, 2).slice(0, 1))
    .map((wall): Gap => ({ ...doorIn(wall, false, dice), kind: "locked" }));
  const ontoCourt = having("hall")
    .flatMap((hall) => wallsOf(hall, (square) => court !== undefined && holds(court, square)))
    .slice(0, 2)
    .map((wall) => doorIn(wall, false, dice));
  return { doors: [...exits, ...hatches, ...ontoCourt, ...innerDoors(spaces, dice)], facade };
}

/** An outbuilding's door faces `towards`. One that has an exit has another at the back. */
export function outbuildingDoors(space: Space, towards: Pair, dice: Dice): Gap[] {
  const walls = wallsOf(space, (square) => !spaceAt([space], square));
  const nearness = (wall: Wall): number =>
    -distance(wall.squares[Math.floor(wall.squares.length / 2)] ?? towards, towards);
  const front = doorIn(best(walls, nearness, "it has no walls"), space.room.wide, dice);
  if (!space.room.exit) return [front];
  return [
    front,
    doorIn(
      best(walls, (wall) => -nearness(wall), "it has no walls"),
      false,
      dice,
    ),
  ];
}

/** Evenly spaced along each outside wall that the doors leave free. */
export function windowsOf(space: Space, buildings: Space[], doors: Gap[], dice: Dice): Gap[] {
  if (!wantsWindows(space)) return [];
  const steps = new Set(
    doors
      .filter((door) => door.space === space)
      .flatMap(({ squares, side }) => squares.map((square) => keyOf(step(square, side)))),
  );
  const walls = wallsOf(space, (square) => !spaceAt(buildings, square) && !steps.has(keyOf(square)));
  const shortest = space.room.role === "hall" ? 3 : 2;
  const chosen = dice
    .shuffled(walls.filter(({ squares }) => squares.length >= shortest))
    .sort((a, b) => Math.min(3, b.squares.length) - Math.min(3, a.squares.length))
    .filter((_wall, index) => index === 0 || dice.chance(space.room.role === "hall" ? 1 : 0.45));
  if (chosen.length === 0 && space.room.role !== "hall")
    throw new DeadEnd(`${space.room.id} has no wall for a window`);
  return chosen.flatMap((wall) => {
    const { length } = wall.squares;
    const count = Math.max(1, Math.floor((length + 1) / 4));
    const width = length / count > 3 ? 2 : 1;
    return Array.from({ length: count }, (_, index): Gap => {
      const from = Math.round(((index + 0.5) * length) / count - width / 2);
      return { ...part(wall, from, width), kind: "window" };
    });
  });
}
