// Makes a floor plan from a place and a seed. docs/places.md gives the steps.
import { times, type Pair } from "../../art/svg.ts";
import { SourceError } from "../../files/sources.ts";
import { planFrom } from "../../map/load.ts";
import type { Area, Prop } from "../../map/plan.ts";
import { centreOf, type Box } from "./box.ts";
import { build } from "./building.ts";
import { DeadEnd, Dice } from "./dice.ts";
import { dress, porchLamp, type Dressed } from "./dress.ts";
import { layGround, type Ground } from "./ground.ts";
import type { ShapeName } from "./halls.ts";
import { survey } from "./neighbours.ts";
import { doorsOf, isExit, openingOf, outbuildingDoors, outsideOf, windowsOf, type Gap } from "./openings.ts";
import { isInMainBuilding, MOST_ROOMS, type Place, type PlaceRoom } from "./place.ts";
import { layOutSite } from "./site.ts";
import { spaceAt, type Space } from "./space.ts";
import type { MadePlan } from "./types.ts";
import { wildsOf } from "./wilds.ts";

const ATTEMPTS = 60;
/** A shape is kept for this many attempts, so that the harder ones come up as often as the easy. */
const ATTEMPTS_AT_A_SHAPE = 6;
const DARKNESS = 0.5;
const PORCH_LIGHT = "#ffc46b";
const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

/** A plan in the making, measured from wherever its first hall happened to be. */
interface Draft {
  rooms: PlaceRoom[];
  frame: Box;
  ground: Ground;
  buildings: Space[];
  gaps: Gap[];
  dressed: Dressed[];
  wilds: Prop[];
}

function chooseRooms({ rooms }: Place, dice: Dice): PlaceRoom[] {
  const optional = dice.shuffled(rooms.filter((room) => room.optional));
  const most = Math.min(optional.length, MOST_ROOMS - (rooms.length - optional.length));
  const leftOut = optional.slice(dice.whole(Math.min(1, most), most));
  return rooms.filter((room) => !leftOut.includes(room));
}

/** A courtyard is open ground that shares the hall's page. */
function courtyard(hall: Space, court: Box, place: Place): Space {
  const { fence: _fence, ...room } = hall.room;
  return {
    room: { ...room, role: "grounds", props: place.courtyard?.props ?? [] },
    label: place.courtyard?.name ?? room.name,
    boxes: [court],
  };
}

function draft(place: Place, shape: ShapeName, dice: Dice): Draft {
  const rooms = chooseRooms(place, dice);
  const building = build(rooms.filter(isInMainBuilding), shape, dice);
  const { court } = building;
  const { doors, facade } = doorsOf(building, dice);
  const site = layOutSite(
    building,
    facade,
    doors.filter(isExit),
    rooms.filter((room) => !isInMainBuilding(room)),
    dice,
  );
  const { frame } = site;
  const sheds = site.plots.filter(({ room }) => room.role === "outbuilding");
  const buildings = [...building.spaces, ...sheds];
  doors.push(...sheds.flatMap((shed) => outbuildingDoors(shed, centreOf(frame), dice)));
  const gaps = [...doors, ...buildings.flatMap((space) => windowsOf(space, buildings, doors, dice))];
  const ground = layGround(place, site, buildings, court, doors, dice);
  const halls = building.spaces.filter(({ room }) => room.role === "hall");
  const spaces = [
    ...building.spaces,
    ...site.plots,
    ...(court ? halls.map((hall) => courtyard(hall, court, place)) : []),
  ];
  const dressed = spaces.map((space) => dress(space, gaps, ground, frame, dice));
  const doorsteps = doors.filter(({ to }) => !to).map(outsideOf);
  const wilds = wildsOf(
    place,
    frame,
    ground,
    spaces.flatMap(({ boxes }) => boxes),
    doorsteps,
    dice,
  );
  return { rooms, frame, ground, buildings, gaps, dressed, wilds };
}

function gridOf({ frame, ground, buildings }: Draft, dice: Dice): Pick<MadePlan["source"], "grid" | "areas"> {
  const floors = new Map(
    buildings.map((space): [Space | undefined, Area] => {
      const { name, floor = "concrete", colour = [] } = space.room;
      return [
        space,
        { name: space.label ?? name, floor, colour: dice.oneOf(colour), outdoors: false, solid: false },
      ];
    }),
  );
  const rows = times(frame.h, (y) =>
    times(frame.w, (x) => {
      const square: Pair = [frame.x + x, frame.y + y];
      return floors.get(spaceAt(buildings, square)) ?? ground.areaAt(square);
    }),
  );
  const used = new Set(rows.flat());
  const areas = [...ground.areas, ...floors.values()].filter((area) => used.has(area));
  const letterOf = (area: Area): string => LETTERS.charAt(areas.indexOf(area));
  return {
    grid: rows.map((row) => row.map(letterOf).join(" ")).join("\n"),
    areas: Object.fromEntries(areas.map((area) => [letterOf(area), area])),
  };
}

/** To two places, and never minus zero, which JSON would not keep. */
function tidy([x, y]: Pair): [number, number] {
  return [Math.round(x * 100) / 100 + 0, Math.round(y * 100) / 100 + 0];
}

function finish(place: Place, made: Draft, dice: Dice): MadePlan {
  const { rooms, frame, gaps, dressed, wilds } = made;
  const onMap = ([x, y]: Pair): [number, number] => tidy([x - frame.x, y - frame.y]);
  const headingOf = ({ id, name }: PlaceRoom): string => {
    const index = rooms.findIndex((room) => room.id === id);
    return `${index + 1}. ${rooms[index]?.name ?? name}`;
  };
  const pinned = rooms.flatMap((room) => dressed.filter(({ space }) => space.room === room && !space.label));
  const hearts = (role: string): [number, number][] =>
    pinned.filter(({ space }) => space.room.role === role).map(({ heart }) => onMap(heart));
  const porchLamps = gaps.filter(isExit).map((door) => porchLamp(door, PORCH_LIGHT, dice));
  const source: MadePlan["source"] = {
    name: place.name,
    darkness: DARKNESS,
    repeats: true,
    walls: dice.oneOf(place.walls),
    tint: dice.oneOf(place.tint),
    ambience: dice.oneOf(place.ambience),
    ...gridOf(made, dice),
    start: dice.oneOf(hearts("start")),
    horror: hearts("lair"),
    extras: {},
    openings: gaps.map(openingOf).map(({ kind, from, to }) => ({ kind, from: onMap(from), to: onMap(to) })),
    lights: [...dressed.flatMap(({ lights }) => lights), ...porchLamps].map((light) => ({
      ...light,
      at: onMap(light.at),
    })),
    pins: [...pinned, ...dressed.filter(({ space }) => space.label)].map(
      ({ space: { room, label }, pin }) => ({
        at: onMap(pin),
        heading: headingOf(room),
        ...(label && { label }),
      }),
    ),
    props: [...dressed.flatMap(({ props }) => props), ...wilds].map((prop) => ({
      ...prop,
      at: onMap(prop.at),
      turn: prop.turn + 0,
      ...(prop.size && { size: tidy(prop.size) }),
    })),
  };
  const { headingAt, neighboursOf } = survey(planFrom(source, place.file));
  return {
    source,
    rooms: pinned.map(({ space: { room }, spot, pin }) => {
      const heading = headingOf(room);
      const neighbours = neighboursOf(heading);
      // On open ground, the far corner of a plot may be nearer to another's pin.
      const isOwn = headingAt(onMap(spot)) === heading;
      return {
        id: room.id,
        name: room.name,
        heading,
        role: room.role,
        neighbours: rooms.filter((other) => neighbours.has(headingOf(other))).map(({ id }) => id),
        spot: onMap(isOwn ? spot : [Math.floor(pin[0]), Math.floor(pin[1])]),
      };
    }),
  };
}

/** The same place and seed always give the same plan. Any text is a seed. */
export function makePlan(place: Place, seed: string): MadePlan {
  const dice = new Dice(`${place.slug}\n${seed}`);
  let shape = dice.oneOf(place.shapes);
  let lack = "";
  for (let attempt = 1; attempt <= ATTEMPTS; attempt++) {
    try {
      return finish(place, draft(place, shape, dice), dice);
    } catch (error) {
      if (!(error instanceof DeadEnd)) throw error;
      lack = error.message;
    }
    if (attempt % ATTEMPTS_AT_A_SHAPE === 0) shape = dice.oneOf(place.shapes);
  }
  throw new SourceError(place.file, `no plan could be made of it: ${lack}`);
}
