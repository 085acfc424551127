// Gives each space its furniture, its lamps and its pin.
import { times, type Pair } from "../../art/svg.ts";
import type { Light } from "../../map/plan.ts";
import {
  around,
  centreOf,
  distance,
  grown,
  holds,
  keyOf,
  middleOf,
  overlaps,
  squareAt,
  squaresIn,
  step,
  type Box,
} from "./box.ts";
import { best, type Dice } from "./dice.ts";
import { furnish, type Furnished, type Shell } from "./furnish.ts";
import type { Ground } from "./ground.ts";
import { insideOf, isExit, outsideOf, type Gap } from "./openings.ts";
import type { Plot } from "./site.ts";
import { fenceRound } from "./wilds.ts";

export interface Dressed extends Furnished {
  space: Plot;
  pin: Pair;
  /** The square where an extra can stand. */
  spot: Pair;
  /** The square where the cast appears, or The Horror waits. */
  heart: Pair;
}

/** The cast needs the middles of five squares by five, which leaves nearly half a square all round. */
const CAST_MARGIN = 1.6;
/** In squares: the most floor between one ceiling lamp and the next. */
const LAMP_SPACING = 7;

/** In a long room the cast stands at one end, which leaves the rest for tables. */
function startIn(box: Box, dice: Dice): Pair {
  const along = (from: number, length: number): number => {
    const inset = length > 9 ? 2 : 3;
    return (
      from +
      (length > 8 ? dice.oneOf([inset, length - 1 - inset]) : Math.floor((length - dice.whole(0, 1)) / 2))
    );
  };
  return [along(box.x, box.w), along(box.y, box.h)];
}

function shellOf(space: Plot, gaps: Gap[], ground: Ground, frame: Box): Shell {
  const { boxes, room, outlet } = space;
  const isHere = (square: Pair): boolean => boxes.some((box) => holds(box, square));
  const doorways = gaps
    .filter(({ kind }) => kind !== "window")
    .flatMap(({ squares, side }) => squares.flatMap((square) => [square, step(square, side)]));
  const mouth =
    room.road && outlet
      ? squaresIn(around(boxes)).filter((square) => holds(outlet.strip, step(square, outlet.side)))
      : [];
  const isWet = (square: Pair): boolean => ground.areaAt(square) === ground.water;
  const basin = room.water
    ? squaresIn(frame).filter(
        (square) => isWet(square) && (isHere(square) || (outlet && holds(outlet.strip, square))),
      )
    : [];
  return {
    boxes,
    ways: [...doorways, ...ground.trodden, ...mouth].filter((square) => isHere(square) && !isWet(square)),
    // Nothing stands in a narrow passage, or where one length of corridor meets another.
    bare: boxes.flatMap((a) =>
      boxes.flatMap((b) =>
        a === b
          ? [a].filter(({ w, h }) => Math.min(w, h) === 1)
          : squaresIn(a)
              .map(squareAt)
              .filter((square) => overlaps(grown(square, 0.5, 0), b) || overlaps(grown(square, 0, 0.5), b)),
      ),
    ),
    windows: gaps.filter((gap) => gap.kind === "window" && gap.space === space).map(insideOf),
    water: basin,
    gate: gaps.find((gap) => isExit(gap) && gap.space === space)?.side,
  };
}

function ceilingLamps({ room, boxes }: Plot, dice: Dice): Light[] {
  const colour = dice.oneOf(room.light);
  return boxes.flatMap(({ x, y, w, h }) => {
    const count = Math.ceil(Math.max(w, h) / (room.role === "start" ? LAMP_SPACING + 1 : LAMP_SPACING));
    const [across, down] = w >= h ? [w / count, h] : [w, h / count];
    return times(count, (index): Light => ({
      at: w >= h ? [x + (index + 0.5) * across, y + h / 2] : [x + w / 2, y + (index + 0.5) * down],
      radius: Math.ceil(distance([0, 0], [across, down])) / 2 + (room.role === "start" ? 0.5 : 0),
      colour,
      flicker: room.role === "lair" || (room.role !== "start" && dice.chance(0.22)),
    }));
  });
}

export function porchLamp(door: Gap, colour: string, dice: Dice): Light {
  return {
    at: [...centreOf(outsideOf(door))],
    radius: door.squares.length + 1.5,
    colour,
    flicker: dice.chance(0.3),
  };
}

export function dress(space: Plot, gaps: Gap[], ground: Ground, frame: Box, dice: Dice): Dressed {
  const { room, boxes } = space;
  const shell = shellOf(space, gaps, ground, frame);
  const largest = best(boxes, ({ w, h }) => w * h, `${room.id} has no floor`);
  const start = room.role === "start" ? startIn(largest, dice) : undefined;
  if (start) {
    shell.bare.push(grown(squareAt(start), CAST_MARGIN));
    shell.cast = middleOf(start);
  }
  const furnished = furnish(shell, room.props, dice);
  if (room.role !== "grounds") furnished.lights.unshift(...ceilingLamps(space, dice));
  if (room.fence) furnished.props.push(...fenceRound(largest, room.fence, ground.trodden, dice));

  const [ways, clear] = [new Set(shell.ways.map(keyOf)), new Set(furnished.clear.map(keyOf))];
  const centrality = (square: Pair): number => -distance(middleOf(square), centreOf(largest));
  const comfort = (square: Pair): number =>
    (clear.has(keyOf(square)) ? 3 : 0) - (ways.has(keyOf(square)) ? 1.5 : 0);
  const lack = `${room.id} has no clear square`;
  const pin = best(furnished.open, (square) => comfort(square) + centrality(square), lack);
  const heart = start ?? pin;
  const isByHeart = (square: Pair): boolean => holds(grown(squareAt(heart), start ? 2 : 0), square);
  const spot = best(
    furnished.open.filter((square) => room.role !== "lair" || !isByHeart(square)),
    (square) => comfort(square) + 0.3 * centrality(square) - (isByHeart(square) ? 4 : 0),
    lack,
  );
  return { ...furnished, space, pin: middleOf(pin), spot, heart };
}
