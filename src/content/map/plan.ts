import * as v from "valibot";
import { SOUND_IDS } from "../../rules/shared/sounds.ts";
import type { Pair } from "../art/svg.ts";
import { Colour, Text } from "../files/sources.ts";
import { FLOOR_KINDS } from "./floors.ts";
import { PROP_KINDS } from "./props/kinds.ts";

const Whole = v.pipe(v.number(), v.integer("must be a whole number"));
const Positive = v.pipe(v.number(), v.gtValue(0, "must be more than 0"));
const Corner = v.strictTuple([Whole, Whole]);
const Position = v.strictTuple([v.number(), v.number()]);

const Area = v.strictObject({
  name: Text,
  floor: v.picklist(FLOOR_KINDS),
  colour: Colour,
  outdoors: v.optional(v.boolean(), false),
  /** Rock or earth around rooms underground, which nobody is meant to reach. */
  solid: v.optional(v.boolean(), false),
});

const Opening = v.strictObject({
  kind: v.picklist(["door", "locked", "window", "arch"]),
  from: Corner,
  to: Corner,
});

const Light = v.strictObject({
  at: Position,
  radius: Positive,
  colour: Colour,
  flicker: v.optional(v.boolean(), false),
});

const Pin = v.strictObject({
  at: Position,
  heading: Text,
  /** Names a room that shares its page with another. */
  label: v.optional(Text),
});

const Prop = v.strictObject({
  kind: v.picklist(PROP_KINDS),
  at: Position,
  size: v.optional(v.strictTuple([Positive, Positive])),
  turn: v.optional(v.number(), 0),
  colour: v.optional(Colour),
  /** Props that differ only in where they stand are drawn alike if they have the same look. */
  look: v.optional(Whole),
});

export const PlanSource = v.strictObject({
  name: Text,
  darkness: v.pipe(
    v.number(),
    v.check((level) => level >= 0 && level <= 1, "must be from 0 to 1"),
  ),
  walls: v.optional(Colour, "#463b50"),
  tint: v.optional(Colour, "#120c38"),
  ambience: v.optional(v.picklist(SOUND_IDS.ambience)),
  /** Floors and verges repeat sooner, which makes them several times quicker to paint. */
  repeats: v.optional(v.boolean(), false),
  grid: Text,
  areas: v.record(v.string(), Area),
  start: Corner,
  horror: v.pipe(v.array(Corner), v.nonEmpty("must give a square")),
  extras: v.optional(v.record(v.string(), Corner), {}),
  openings: v.array(Opening),
  lights: v.array(Light),
  pins: v.array(Pin),
  props: v.array(Prop),
});

export type Area = v.InferOutput<typeof Area>;
export type Opening = v.InferOutput<typeof Opening>;
export type Light = v.InferOutput<typeof Light>;
export type Prop = v.InferOutput<typeof Prop>;

/** A map, measured in squares from its top-left corner. */
export interface Plan extends Omit<v.InferOutput<typeof PlanSource>, "grid" | "areas"> {
  file: string;
  width: number;
  height: number;
  areas: Area[];
  /** The area that holds a point, or nothing beyond the map's edge. */
  areaAt: (point: Pair) => Area | undefined;
}
