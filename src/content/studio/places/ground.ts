// What each square of open ground is made of: plots, water, roads, and the paths between the doors.
import type { Pair } from "../../art/svg.ts";
import type { Area } from "../../map/plan.ts";
import {
  around,
  centreOf,
  grown,
  holds,
  keyOf,
  middleOf,
  SIDES,
  squaresIn,
  step,
  stepsFrom,
  within,
  type Box,
  type Side,
} from "./box.ts";
import { DeadEnd, type Dice } from "./dice.ts";
import { isExit, type Gap } from "./openings.ts";
import type { Place, Surface } from "./place.ts";
import type { Plot, Site } from "./site.ts";
import type { Space } from "./space.ts";

export interface Ground {
  /** In the order that they are painted. */
  areas: Area[];
  land: Area;
  water: Area;
  areaAt: (square: Pair) => Area;
  /** The squares of the paths, also where they cross a plot. */
  trodden: Pair[];
}

const WATER = "#23505a";
const BANK: Surface = { floor: "sedge", colour: ["#55603a"] };

/** A pond fills its plot but for the bank. A lake is centred on the map's edge, beyond its shore. */
function waterOf({ boxes, outlet }: Plot, frame: Box, dice: Dice): Pair[] {
  const box = around(boxes);
  let basin = grown(box, -0.8);
  if (outlet) {
    const { dx, dy } = outlet.side;
    const [[x, y], [edgeX, edgeY]] = [centreOf(box), centreOf(within(frame, outlet.side))];
    const reach =
      Math.abs(dx) * (Math.abs(edgeX - x) + box.w / 2 - 2) +
      Math.abs(dy) * (Math.abs(edgeY - y) + box.h / 2 - 2);
    basin =
      dx === 0
        ? { x: box.x, y: edgeY - reach, w: box.w, h: 2 * reach }
        : { x: edgeX - reach, y: box.y, w: 2 * reach, h: box.h };
  }
  const [centreX, centreY] = centreOf(basin);
  return squaresIn(frame).filter((square) => {
    const [x, y] = middleOf(square);
    const [across, down] = [((x - centreX) * 2) / basin.w, ((y - centreY) * 2) / basin.h];
    const [a, b] = [across * across, down * down];
    // A lake is blunter than a pond, so that its shore is long enough for a jetty.
    const out = outlet ? a * a + b * b : a + b;
    return out < 0.9 || (out < 1.1 && dice.chance(0.5));
  });
}

/** The way down to step 0, turning only where it must. */
function descend(from: Pair, heading: Side | undefined, steps: Map<number, number>): Pair[] {
  const left = steps.get(keyOf(from));
  if (left === undefined) throw new DeadEnd("a door is cut off from the paths");
  const side = [...(heading ? [heading] : []), ...SIDES].find(
    (way) => steps.get(keyOf(step(from, way))) === left - 1,
  );
  return side ? [from, ...descend(step(from, side), side, steps)] : [from];
}

export function layGround(
  place: Place,
  site: Site,
  buildings: Space[],
  court: Box | undefined,
  doors: Gap[],
  dice: Dice,
): Ground {
  const { frame, porch } = site;
  const outdoor = (name: string, { floor, colour }: Surface): Area => ({
    name,
    floor,
    colour: dice.oneOf(colour),
    outdoors: true,
    solid: false,
  });
  const [land, paths, deck] = [
    outdoor("Grounds", place.land),
    outdoor("Path", place.paths),
    outdoor("Porch", place.porch),
  ];
  const [water, bank] = [outdoor("Water", { floor: "water", colour: [WATER] }), outdoor("Bank", BANK)];
  const built = new Set(buildings.flatMap(({ boxes }) => boxes.flatMap(squaresIn)).map(keyOf));
  const laid = new Map<number, Area>();
  const lay = (squares: Pair[], area: Area): void => {
    for (const square of squares)
      if (holds(frame, square) && !laid.has(keyOf(square))) laid.set(keyOf(square), area);
  };

  lay(squaresIn(porch), deck);
  if (court) lay(squaresIn(court), deck);
  const grounds = site.plots.filter(({ room }) => room.role === "grounds");
  for (const plot of grounds) {
    const { room, boxes, outlet } = plot;
    if (room.water) {
      const wet = waterOf(plot, frame, dice);
      lay(wet, water);
      lay(
        wet.flatMap(([x, y]) => squaresIn({ x: x - 1, y: y - 1, w: 3, h: 3 })),
        bank,
      );
    }
    const area =
      room.floor && room.colour ? outdoor(room.name, { floor: room.floor, colour: room.colour }) : land;
    lay([...boxes, ...(room.road && outlet ? [outlet.strip] : [])].flatMap(squaresIn), area);
  }

  const network = squaresIn(porch);
  const trodden: Pair[] = [];
  const yards = grounds.filter(({ room }) => !room.road).flatMap(({ boxes }) => boxes);
  const isDry = (square: Pair): boolean =>
    holds(frame, square) && !built.has(keyOf(square)) && laid.get(keyOf(square)) !== water;
  const connect = (origins: Pair[], heading?: Side): void => {
    // A path goes round a field or a garden if it can.
    const stepsOver = (isOpen: (square: Pair) => boolean): Map<number, number> => stepsFrom(network, isOpen);
    let steps = stepsOver((square) => isDry(square) && !yards.some((yard) => holds(yard, square)));
    if (!origins.some((square) => steps.has(keyOf(square)))) steps = stepsOver(isDry);
    const far = (square: Pair): number => steps.get(keyOf(square)) ?? Infinity;
    const path = descend(
      origins.reduce((a, b) => (far(b) < far(a) ? b : a)),
      heading,
      steps,
    );
    network.push(...path);
    lay(path, paths);
  };
  for (const { boxes } of grounds.filter(({ room }) => room.road)) {
    connect(boxes.flatMap(squaresIn));
    trodden.push(...network);
    network.push(...boxes.flatMap(squaresIn));
  }
  const paved = network.length;
  for (const { squares, side } of doors.filter(isExit)) {
    const doorstep = squares.map((square) => step(square, side));
    if (doorstep.some((square) => court && holds(court, square))) continue;
    lay(doorstep, paths);
    connect(doorstep, side);
  }
  for (const yard of yards) {
    // The way in is the middle of a side.
    const gates = SIDES.map((side) => {
      const [x, y] = centreOf(within(yard, side));
      const inside: Pair = [Math.floor(x), Math.floor(y)];
      return { inside, outside: step(inside, side) };
    }).filter(({ outside }) => isDry(outside));
    const before = network.length;
    connect(gates.map(({ outside }) => outside));
    trodden.push(...gates.filter(({ outside }) => outside === network[before]).map(({ inside }) => inside));
  }
  trodden.push(...network.slice(paved));

  const areas = [...new Set([land, water, bank, ...laid.values()])];
  return { areas, land, water, trodden, areaAt: (square) => laid.get(keyOf(square)) ?? land };
}
