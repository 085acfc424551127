import { times, type Pair } from "../art/svg.ts";
import type { Area, Opening, Plan } from "./plan.ts";

/** Pixels and feet to a square. */
export const SQUARE = 100;
export const FEET = 5;

export const DIRECTIONS: Pair[] = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
];

export interface Edge {
  from: Pair;
  to: Pair;
}

export interface Segment extends Edge {
  kind: "wall" | Opening["kind"];
}

export function squaresOf(plan: Plan, area?: Area): Pair[] {
  const squares: Pair[] = [];
  for (let y = 0; y < plan.height; y++)
    for (let x = 0; x < plan.width; x++) if (!area || plan.areaAt([x, y]) === area) squares.push([x, y]);
  return squares;
}

export function isHorizontal({ from, to }: Edge): boolean {
  return from[1] === to[1];
}

/** The one-square edges along a horizontal or vertical line, each running right or down. */
export function edgesAlong({ from, to }: Edge): Edge[] {
  const [x, y] = [Math.min(from[0], to[0]), Math.min(from[1], to[1])];
  return isHorizontal({ from, to })
    ? times(Math.abs(to[0] - from[0]), (step): Edge => ({ from: [x + step, y], to: [x + step + 1, y] }))
    : times(Math.abs(to[1] - from[1]), (step): Edge => ({ from: [x, y + step], to: [x, y + step + 1] }));
}

export function edgeKey({ from, to }: Edge): string {
  return [...from, ...to].join();
}

/** The squares on either side of a one-square edge. */
export function sidesOf(edge: Edge): [Pair, Pair] {
  const [x, y] = edge.from;
  return [isHorizontal(edge) ? [x, y - 1] : [x - 1, y], [x, y]];
}

/** A wall stands wherever a room meets anything but itself, and wherever open ground meets solid rock. */
export function isWalled(plan: Plan, edge: Edge): boolean {
  const [a, b] = sidesOf(edge).map(plan.areaAt);
  if (a && b && a.solid !== b.solid) return true;
  return a !== b && (a?.outdoors === false || b?.outdoors === false);
}

/** Every opening, and the walls between them in runs as long as possible. The picture and the Scene share these. */
export function segmentsOf(plan: Plan): Segment[] {
  const opened = new Set(plan.openings.flatMap(edgesAlong).map(edgeKey));
  const gridLines = [
    ...times(plan.height + 1, (y): Edge => ({ from: [0, y], to: [plan.width, y] })),
    ...times(plan.width + 1, (x): Edge => ({ from: [x, 0], to: [x, plan.height] })),
  ];
  const walls: Segment[] = [];
  for (const line of gridLines) {
    let run: Segment | undefined;
    for (const edge of edgesAlong(line)) {
      if (!isWalled(plan, edge) || opened.has(edgeKey(edge))) run = undefined;
      else if (run) run.to = edge.to;
      else walls.push((run = { kind: "wall", ...edge }));
    }
  }
  return [...walls, ...plan.openings];
}
