// A kind of place, as its plan.yaml describes it. docs/places.md gives the format.
import * as v from "valibot";
import { SOUND_IDS } from "../../../rules/shared/sounds.ts";
import { Colour, SourceError, Text, type Sources } from "../../files/sources.ts";
import { FLOOR_KINDS } from "../../map/floors.ts";
import { PROP_KINDS } from "../../map/props/kinds.ts";
import { SHAPES } from "./halls.ts";
import { ROLES, type Role } from "./types.ts";

/** The most rooms that one plan has, and the fewest that give The Horror enough doors, lights and pins. */
export const MOST_ROOMS = 15;
const FEWEST_ROOMS = 8;
/** In squares. */
export const LARGEST_LAIR = 25;
const NARROWEST_START = 6;

/** One value, or a list for the seed to choose from. */
function choice<T>(schema: v.GenericSchema<unknown, T>): v.GenericSchema<unknown, T[]> {
  return v.pipe(
    v.unknown(),
    v.transform((value): unknown[] => (Array.isArray(value) ? value : [value])),
    v.array(schema),
    v.nonEmpty("must not be empty"),
  );
}

function whole(least: number, most: number): v.GenericSchema<number> {
  const message = `must be a whole number from ${least} to ${most}`;
  return v.pipe(v.number(), v.integer(message), v.minValue(least, message), v.maxValue(most, message));
}

const Flag = v.optional(v.boolean(), false);
const Length = v.pipe(v.number(), v.gtValue(0, "must be more than 0"));
const Margin = v.pipe(v.number(), v.minValue(0, "must not be less than 0"));
const PropKind = v.pipe(v.string(), v.picklist(PROP_KINDS, "is not a kind of prop"));
const Surface = v.strictObject({ floor: v.picklist(FLOOR_KINDS), colour: choice(Colour) });

const THING = {
  kind: choice(PropKind),
  size: v.optional(v.strictTuple([Length, Length])),
  colour: v.optional(choice(Colour)),
  /** The most degrees by which it stands askew. */
  askew: v.optional(Margin, 0),
};
const COUNTED = {
  ...THING,
  count: v.optional(choice(whole(0, 40)), 1),
  chance: v.optional(v.pipe(Margin, v.maxValue(1, "must be from 0 to 1")), 1),
};

const Companion = v.strictObject({
  ...COUNTED,
  at: v.picklist(["beside", "front", "behind", "on"]),
  /** Floor left between it and what it stands in front of, or behind. */
  gap: v.optional(Margin, 0),
});

const Furnishing = v.strictObject({
  ...COUNTED,
  at: v.optional(
    v.picklist([
      "wall",
      "head",
      "corner",
      "middle",
      "cast",
      "parked",
      "rows",
      "anywhere",
      "over",
      "water",
      "shore",
    ]),
    "wall",
  ),
  with: v.optional(v.array(Companion), []),
  /** Between `rows`, or around what lies `over` the floor. */
  gap: v.optional(v.strictTuple([Margin, Margin]), [0.5, 0.5]),
  /** Nothing stands on it, though it lies flat. */
  blocks: Flag,
  /** The story speaks of it, so a plan with no room for it is given up. */
  needed: Flag,
  light: v.optional(Colour),
});

const Room = v.strictObject({
  name: Text,
  role: v.picklist(ROLES),
  optional: Flag,
  /** Its longer side and its shorter one. */
  size: v.optional(v.strictTuple([choice(whole(2, 16)), choice(whole(2, 16))])),
  /** A hall's. */
  width: v.optional(choice(whole(1, 3)), 2),
  floor: v.optional(v.picklist(FLOOR_KINDS)),
  colour: v.optional(choice(Colour)),
  light: v.optional(choice(Colour), "#ffd9a0"),
  beside: v.optional(v.string()),
  /** The names of further rooms like it, which share its page. */
  alike: v.optional(v.array(Text), []),
  private: Flag,
  windowless: Flag,
  exit: Flag,
  /** Its way in has two leaves. */
  wide: Flag,
  road: Flag,
  water: v.optional(v.picklist(["pond", "lake"])),
  fence: v.optional(v.strictObject(THING)),
  props: v.optional(v.array(Furnishing), []),
});

const PlaceSource = v.strictObject({
  name: Text,
  shapes: choice(v.picklist(SHAPES)),
  ambience: choice(v.picklist(SOUND_IDS.ambience)),
  walls: choice(Colour),
  tint: v.optional(choice(Colour), "#120c38"),
  land: Surface,
  paths: Surface,
  porch: Surface,
  trees: v.pipe(v.array(v.strictObject(THING)), v.nonEmpty("must not be empty")),
  shrubs: v.pipe(v.array(v.strictObject(THING)), v.nonEmpty("must not be empty")),
  courtyard: v.optional(v.strictObject({ name: Text, props: v.array(Furnishing) })),
  rooms: v.record(v.string(), Room),
});

export type Surface = v.InferOutput<typeof Surface>;
export type Furnishing = v.InferOutput<typeof Furnishing>;
export type Thing = Pick<Furnishing, keyof typeof THING>;
export type PlaceRoom = v.InferOutput<typeof Room> & { id: string };

export interface Place extends Omit<v.InferOutput<typeof PlaceSource>, "rooms"> {
  slug: string;
  file: string;
  /** In the order of the file, which is the order of the pins. */
  rooms: PlaceRoom[];
}

export function isInMainBuilding({ role }: PlaceRoom): boolean {
  return role !== "outbuilding" && role !== "grounds";
}

function leadsBackTo(room: PlaceRoom, others: PlaceRoom[]): boolean {
  const line = new Set([room.beside]);
  for (const id of line) line.add(others.find((other) => other.id === id)?.beside);
  return line.has(room.id);
}

function* mistakesInRoom(room: PlaceRoom, others: PlaceRoom[]): Generator<string> {
  const { role, size, beside } = room;
  const host = others.find(({ id }) => id === beside);
  if (role !== "hall" && !size) yield "size is missing";
  if (role !== "grounds" && !room.floor) yield "floor is missing";
  if (room.floor && !room.colour) yield "colour is missing";
  if (others.some(({ name }) => name === room.name)) yield `name is also another room's: "${room.name}"`;
  if (beside !== undefined && !host) yield `beside must be another room, not "${beside}"`;
  if (leadsBackTo(room, others)) yield "beside must not lead back to the same room";
  if (host && isInMainBuilding(room) && (!isInMainBuilding(host) || host.role === "lair"))
    yield `beside must be a room of the main building other than the lair, not "${host.id}"`;
  if (role !== "grounds" && (room.road || room.water || room.fence))
    yield "role must be grounds, to have a road, water or a fence";
  if (room.alike.length > 0 && role !== "room") yield "role must be room, to have others alike";
  if (role !== "start" && room.props.some(({ at }) => at === "cast"))
    yield "role must be start, to have a prop at the cast";
  if (role === "start" && size && Math.min(...size.flat()) < NARROWEST_START)
    yield `size must be at least ${NARROWEST_START} squares each way, to hold the cast`;
  if (role === "lair" && size && Math.max(...size[0]) * Math.max(...size[1]) > LARGEST_LAIR)
    yield `size must be at most ${LARGEST_LAIR} squares in all`;
}

function* mistakesIn({ rooms, shapes, courtyard }: Place): Generator<string> {
  if (shapes.includes("courtyard") && !courtyard) yield "courtyard is missing, and shapes has one";
  for (const room of rooms) {
    if (!/^[a-z][a-z0-9-]*$/.test(room.id))
      yield `name the room "${room.id}" with lower-case letters, digits and hyphens`;
    for (const mistake of mistakesInRoom(
      room,
      rooms.filter((other) => other !== room),
    ))
      yield `rooms.${room.id}.${mistake}`;
  }
  const always = rooms.filter(({ optional }) => !optional);
  const having = (among: PlaceRoom[], role: Role): number =>
    among.filter((room) => room.role === role).length;
  for (const role of ["start", "hall", "lair"] as const) {
    if (having(rooms, role) !== 1 || having(always, role) !== 1)
      yield `exactly one room must have the role ${role}, and it cannot be optional`;
  }
  for (const role of ["outbuilding", "grounds"] as const) {
    if (having(always, role) === 0) yield `a room that is not optional must have the role ${role}`;
  }
  if (always.length < FEWEST_ROOMS || always.length > MOST_ROOMS)
    yield `from ${FEWEST_ROOMS} to ${MOST_ROOMS} rooms must not be optional, not ${always.length}`;
}

export function loadPlace(sources: Sources, slug: string): Place {
  const file = `packs/studio/places/${slug}/plan.yaml`;
  const source = sources.data(file, PlaceSource);
  const rooms = Object.entries(source.rooms).map(([id, room]) => ({ ...room, id }));
  const place = { ...source, slug, file, rooms };
  const [mistake] = mistakesIn(place);
  if (mistake !== undefined) throw new SourceError(file, mistake);
  return place;
}
