// The places where a group might stand in a room, best first.
import { times, type Pair } from "../../art/svg.ts";
import {
  around,
  beyond,
  centreOf,
  distance,
  gapBetween,
  grown,
  middleOf,
  NORTH,
  opposite,
  overlapsAny,
  SIDES,
  squareAt,
  step,
  WEST,
  within,
  type Box,
  type Side,
} from "./box.ts";
import { ranked, type Dice } from "./dice.ts";
import { boxOf, type Group, type Stand } from "./groups.ts";
import type { Furnishing } from "./place.ts";

/** What is known of a room while it is furnished. */
export interface Setting {
  /** The floor, clear of the walls' thickness. */
  floors: Box[];
  windows: Box[];
  water: Pair[];
  /** The side by which a vehicle would leave. */
  gate: Side | undefined;
  /** The middle of the floor that is kept bare for the cast. */
  cast: Pair | undefined;
  /** What already stands here. */
  taken: Box[];
  /** The wall that rows face: that of the hearth, the blackboard or the lectern. */
  head?: Side;
  /** Where the last of the same furnishing went. */
  last?: Stand | undefined;
  dice: Dice;
}

type Stands = (group: Group, setting: Setting, furnishing: Furnishing) => Stand[];

interface WallStand extends Stand {
  /** From 0 in the middle of the wall to 1 in a corner. */
  offCentre: number;
  wall: number;
}

/** In squares, between the places that are tried. */
const STRIDE = 0.2;

function alongWalls({ size: [width, depth] }: Group, { floors }: Setting): WallStand[] {
  return floors.flatMap((floor) =>
    SIDES.flatMap((side) => {
      const [x, y] = centreOf(within(floor, side, depth));
      const wall = side.dx === 0 ? floor.w : floor.h;
      const slack = (wall - width) / 2;
      const strides = Math.max(1, Math.round(slack / STRIDE));
      return times(slack < 0 ? 0 : 2 * strides + 1, (index): WallStand => {
        const share = index / strides - 1;
        const at: Pair = side.dx === 0 ? [x + share * slack, y] : [x, y + share * slack];
        return { at, turn: side.turn, offCentre: Math.abs(share), wall };
      });
    }),
  );
}

function shadesWindow(group: Group, stand: Stand, { windows }: Setting): number {
  return Number(overlapsAny(boxOf(group, stand), windows));
}

/** Things lie along the length of a room, or face its head. */
function lengthwise({ size }: Group, floor: Box, { head }: Pick<Setting, "head">): number {
  if (head) return opposite(head).turn;
  return size[0] >= size[1] === floor.w >= floor.h ? NORTH.turn : WEST.turn;
}

function spread(length: number, size: number, gap: number): number[] {
  const count = Math.floor((length + gap) / (size + gap));
  return times(count, (index) => (index - (count - 1) / 2) * (size + gap));
}

function fromTheMiddle(floor: Box, turn: number): Stand[] {
  const [x, y] = centreOf(floor);
  const stands = spread(floor.w, 0, 0.25).flatMap((dx) =>
    spread(floor.h, 0, 0.25).map((dy): Stand => ({ at: [x + dx, y + dy], turn })),
  );
  return [{ at: [x, y], turn }, ...ranked(stands, ({ at }) => -distance(at, [x, y]))];
}

export const STANDS: Record<Exclude<Furnishing["at"], "over">, Stands> = {
  wall: (group, setting) => {
    const { dice, last, taken } = setting;
    return ranked(alongWalls(group, setting), (stand) => {
      const box = boxOf(group, stand);
      const isSnug = stand.offCentre === 1 || taken.some((other) => gapBetween(box, other) < STRIDE);
      const inLine = last?.turn === stand.turn ? Math.max(0, 4 - 0.6 * distance(last.at, stand.at)) : 0;
      return inLine + (isSnug ? 0.5 : 0) - 0.7 * shadesWindow(group, stand, setting) + dice.between(0, 1);
    });
  },
  head: (group, setting) =>
    ranked(
      alongWalls(group, setting),
      (stand) =>
        setting.dice.between(0, 0.6) -
        3 * stand.offCentre -
        0.2 * stand.wall -
        2 * shadesWindow(group, stand, setting),
    ),
  corner: (group, setting) =>
    ranked(
      alongWalls(group, setting),
      ({ offCentre }) => Number(offCentre === 1) + setting.dice.between(0, 0.9),
    ),
  middle: (group, setting) =>
    setting.floors.flatMap((floor) => {
      const turn = lengthwise(group, floor, setting);
      return [turn, (turn + 90) % 360].flatMap((way) => fromTheMiddle(floor, way));
    }),
  cast: (group, { floors, cast, ...setting }) =>
    floors.flatMap((floor) => (cast ? [{ at: cast, turn: lengthwise(group, floor, setting) }] : [])),
  parked: (group, setting) =>
    setting.floors.flatMap((floor) =>
      fromTheMiddle(floor, setting.gate?.turn ?? lengthwise(group, floor, setting)),
    ),
  rows: (group, setting, { gap }) =>
    setting.floors.flatMap((whole) => {
      const { head, taken } = setting;
      const [first] = taken;
      // The rows begin where whatever is at the head of the room ends.
      const lead = head && first ? (head.dx === 0 ? first.h : first.w) + 0.45 : 0;
      const floor = head ? within(whole, opposite(head), (head.dx === 0 ? whole.h : whole.w) - lead) : whole;
      const turn = lengthwise(group, floor, setting);
      const { w, h } = boxOf(group, { at: [0, 0], turn });
      const [across, down] = turn % 180 === 0 ? gap : [gap[1], gap[0]];
      const [x, y] = centreOf(floor);
      return spread(floor.h - 0.2, h, down).flatMap((dy) =>
        spread(floor.w - 0.2, w, across).map((dx): Stand => ({ at: [x + dx, y + dy], turn })),
      );
    }),
  anywhere: (_group, { floors, dice }) =>
    times(24, () => {
      const { x, y, w, h } = dice.oneOf(floors);
      return { at: [x + dice.between(0, w), y + dice.between(0, h)], turn: dice.oneOf(SIDES).turn };
    }),
  water: (_group, { water, dice }) =>
    dice.shuffled(water).map((square) => ({ at: middleOf(square), turn: dice.oneOf(SIDES).turn })),
  // A jetty: it starts on the bank, and points at the middle of the water.
  shore: ({ size: [length] }, { water, floors, dice }) => {
    if (water.length === 0) return [];
    const basin = around(water.map(squareAt));
    const inland = centreOf(around(floors));
    const nearness = (side: Side): number =>
      -distance(centreOf(beyond(basin, side)), inland) + dice.between(0, 0.1);
    return ranked(SIDES, nearness).map((side) => ({
      at: step(centreOf(within(grown(basin, 0.2), side, 0)), side, -length / 2),
      turn: (side.turn + 90) % 360,
    }));
  },
};
