import { times, type Pair } from "../art/svg.ts";
import { SourceError } from "../files/sources.ts";
import { DIRECTIONS, edgeKey, edgesAlong, isWalled, squaresOf, type Edge } from "./geometry.ts";
import type { Opening, Plan } from "./plan.ts";
import { covers } from "./props/draw.ts";

/** Claimed Characters are placed up to this many squares from the start. */
const START_MARGIN = 2;

function show(point: Pair): string {
  return `[${point.join(", ")}]`;
}

function* misplacedOpenings(plan: Plan): Generator<string> {
  const taken = new Set<string>();
  for (const opening of plan.openings) {
    const { kind, from, to } = opening;
    const name = `the ${kind} from ${show(from)} to ${show(to)}`;
    if ((from[0] === to[0]) === (from[1] === to[1])) yield `${name} must run along one grid line`;
    for (const edge of edgesAlong(opening)) {
      if (!isWalled(plan, edge)) yield `${name} is not on a wall`;
      if (taken.has(edgeKey(edge))) yield `${name} overlaps another opening`;
      taken.add(edgeKey(edge));
    }
  }
}

function* pointsOffTheMap(plan: Plan): Generator<string> {
  const tokens = [...plan.horror, ...Object.values(plan.extras)];
  for (const point of [plan.start, ...tokens, ...[...plan.lights, ...plan.pins].map(({ at }) => at)]) {
    if (!plan.areaAt(point)) yield `${show(point)} is off the map`;
  }
}

/** Tells whether a square is joined to `origin` by open ground and the given kinds of opening. */
function flood(plan: Plan, origin: Pair, through: Opening["kind"][]): (square: Pair) => boolean {
  const open = new Set(
    plan.openings
      .filter(({ kind }) => through.includes(kind))
      .flatMap(edgesAlong)
      .map(edgeKey),
  );
  const indexOf = ([x, y]: Pair): number => y * plan.width + x;
  const seen = new Set([indexOf(origin)]);
  const queue = [origin];
  for (const [x, y] of queue) {
    for (const [dx, dy] of DIRECTIONS) {
      const square: Pair = [x + dx, y + dy];
      if (!plan.areaAt(square) || seen.has(indexOf(square))) continue;
      const from: Pair = [Math.max(x, x + dx), Math.max(y, y + dy)];
      const edge: Edge = { from, to: [from[0] + Math.abs(dy), from[1] + Math.abs(dx)] };
      if (isWalled(plan, edge) && !open.has(edgeKey(edge))) continue;
      seen.add(indexOf(square));
      queue.push(square);
    }
  }
  return (square) => seen.has(indexOf(square));
}

function* unreachableAreas(plan: Plan): Generator<string> {
  const isReached = flood(plan, plan.start, ["door", "locked", "arch"]);
  for (const area of plan.areas.filter(({ solid }) => !solid)) {
    const cutOff = squaresOf(plan, area).find((square) => !isReached(square));
    if (cutOff) yield `no door leads from the start to ${area.name} at ${show(cutOff)}`;
  }
}

function* crowdedStart(plan: Plan): Generator<string> {
  const home = plan.areaAt(plan.start);
  const offsets = times(START_MARGIN * 2 + 1, (index) => index - START_MARGIN);
  const lights = plan.lights.filter(({ at }) => plan.areaAt(at) === home);
  for (const square of offsets.flatMap((dy) =>
    offsets.map((dx): Pair => [plan.start[0] + dx, plan.start[1] + dy]),
  )) {
    const centre: Pair = [square[0] + 0.5, square[1] + 0.5];
    const name = `${show(square)}, near the start,`;
    const prop = plan.props.find((candidate) => covers(candidate, centre));
    if (plan.areaAt(square) !== home) yield `${name} is in another area`;
    if (prop) yield `${name} is blocked by a ${prop.kind}`;
    if (!lights.some(({ at, radius }) => Math.hypot(at[0] - centre[0], at[1] - centre[1]) <= radius)) {
      yield `${name} is unlit`;
    }
  }
}

/** A hidden token gives its owners no sight, so only walls can keep The Horror unseen. */
function* exposedHorror(plan: Plan): Generator<string> {
  for (const spot of plan.horror) {
    const lair = plan.areaAt(spot);
    const inView = flood(plan, spot, ["window", "arch"]);
    const exposed = squaresOf(plan).some((square) => inView(square) && plan.areaAt(square) !== lair);
    if (exposed || inView(plan.start)) yield "horror must be shut in a windowless room, away from the start";
  }
}

/** Throws for the first thing that would spoil play on this map. */
export function checkPlan(plan: Plan): void {
  for (const check of [misplacedOpenings, pointsOffTheMap, unreachableAreas, crowdedStart, exposedHorror]) {
    const [problem] = check(plan);
    if (problem !== undefined) throw new SourceError(plan.file, problem);
  }
}
