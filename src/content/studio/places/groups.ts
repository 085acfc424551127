// A piece of furniture with what goes with it, such as a bed and its night tables.
import { times, type Pair } from "../../art/svg.ts";
import type { Prop } from "../../map/plan.ts";
import { resolve } from "../../map/props/draw.ts";
import { around, boxAt, centreOf, type Box } from "./box.ts";
import type { Dice } from "./dice.ts";
import type { Furnishing, Thing } from "./place.ts";

/** Props around the origin, facing down. */
export interface Group {
  props: Prop[];
  size: Pair;
  /** Whether all of it lies on the floor, so that other things may stand on it. */
  isFlat: boolean;
}

/** In squares, between things that stand together. */
const SNUG = 0.05;

export function propOf({ kind, size, colour, askew }: Thing, dice: Dice): Prop {
  return {
    kind: dice.oneOf(kind),
    at: [0, 0],
    turn: Math.round(dice.between(-askew, askew)),
    ...(size && { size }),
    ...(colour && { colour: dice.oneOf(colour) }),
  };
}

/** The floor that a prop takes before it is turned, chairs and all. */
function footprintOf(prop: Prop): Pair {
  const { size, overhang } = resolve(prop);
  return [size[0] + 2 * overhang[0], size[1] + 2 * overhang[1]];
}

function companions(main: Prop, companion: Furnishing["with"][number], dice: Dice): Prop[] {
  const [width, depth] = footprintOf(main);
  const count = dice.oneOf(companion.count);
  const hand = dice.chance(0.5) ? 1 : -1;
  return times(count, (index): Prop => {
    const prop = propOf(companion, dice);
    const [w, h] = footprintOf(prop);
    const along = width * ((index + 0.5) / count - 0.5);
    const apart = (depth + h) / 2 + SNUG + companion.gap;
    const spots: Record<typeof companion.at, [number, number]> = {
      beside: [
        (index % 2 ? -hand : hand) * ((width + w) / 2 + SNUG + w * Math.floor(index / 2)),
        (h - depth) / 2,
      ],
      front: [along, apart + (h > 0.45 ? 0.15 : 0)],
      behind: [along, -apart],
      on: [along, 0],
    };
    return { ...prop, at: spots[companion.at], turn: prop.turn + (companion.at === "front" ? 180 : 0) };
  }).filter(() => dice.chance(companion.chance));
}

export function groupOf(furnishing: Furnishing, dice: Dice): Group {
  const main = propOf(furnishing, dice);
  const props = [main, ...furnishing.with.flatMap((companion) => companions(main, companion, dice))];
  const box = around(props.map((prop) => boxAt(prop.at, footprintOf(prop))));
  const [x, y] = centreOf(box);
  return {
    props: props.map((prop) => ({ ...prop, at: [prop.at[0] - x, prop.at[1] - y] })),
    size: [box.w, box.h],
    isFlat: !furnishing.blocks && props.every((prop) => resolve(prop).layer === "ground"),
  };
}

/** Where a group stands. `turn` is a multiple of 90. */
export interface Stand {
  at: Pair;
  turn: number;
}

export function boxOf({ size: [w, h] }: Pick<Group, "size">, { at, turn }: Stand): Box {
  return boxAt(at, turn % 180 === 0 ? [w, h] : [h, w]);
}

export function propsAt({ props }: Group, { at: [x, y], turn }: Stand): Prop[] {
  const [cos, sin] = [
    Math.round(Math.cos((turn * Math.PI) / 180)),
    Math.round(Math.sin((turn * Math.PI) / 180)),
  ];
  return props.map((prop) => {
    const [dx, dy] = prop.at;
    return {
      ...prop,
      at: [x + dx * cos - dy * sin, y + dx * sin + dy * cos],
      turn: (prop.turn + turn) % 360,
    };
  });
}
