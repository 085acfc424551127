// What a GM has drawn over a picture. It is kept in the picture's pixels, so it stays put when the grid changes.
import type { Box, Point } from "../../rules/scene/types.ts";
import { isSameBox } from "./boxes.ts";
import { clamp, inPixels, inSquares, squaresOf, type Grid, type Size } from "./grid.ts";

export type GapKind = "door" | "window";

/** The top or the left side of a square. */
export interface Edge extends Point {
  side: "top" | "left";
}

/** Boxes of one name are one room. */
export interface NamedBox extends Box {
  id: number;
  name: string;
}

/** A door or a window, by its middle. */
interface Gap extends Edge {
  kind: GapKind;
}

export interface Sketch {
  picture: Size;
  grid: Grid;
  boxes: NamedBox[];
  gaps: Gap[];
}

export function blankSketch({ width, height }: Size, grid: Grid): Sketch {
  return { picture: { width, height }, grid, boxes: [], gaps: [] };
}

export function edgeKey({ x, y, side }: Edge): string {
  return `${side} ${x} ${y}`;
}

export function endOf({ x, y, side }: Edge, length = 1): Point {
  return side === "top" ? { x: x + length, y } : { x, y: y + length };
}

/** The side of a square that a step this way would cross. */
export function sideOf({ x, y }: Point, way: Point): Edge {
  return { x: x + Math.max(way.x, 0), y: y + Math.max(way.y, 0), side: way.x === 0 ? "top" : "left" };
}

/** The squares that a box covers on the present grid: at least one, and all on the picture. */
export function squaresUnder({ picture, grid }: Sketch, box: Box): Box {
  const most = squaresOf(picture, grid);
  const from = inSquares(grid, box);
  const to = inSquares(grid, { x: box.x + box.width, y: box.y + box.height });
  const x = clamp(Math.round(from.x), 0, most.width - 1);
  const y = clamp(Math.round(from.y), 0, most.height - 1);
  const width = clamp(Math.round(to.x) - x, 1, most.width - x);
  return { x, y, width, height: clamp(Math.round(to.y) - y, 1, most.height - y) };
}

export function edgeUnder({ grid }: Sketch, gap: Gap): Edge {
  const { x, y } = inSquares(grid, gap);
  const { side } = gap;
  return side === "top"
    ? { side, x: Math.floor(x), y: Math.round(y) }
    : { side, x: Math.round(x), y: Math.floor(y) };
}

function tidy(name: string): string {
  return name.normalize().replace(/\s+/g, " ").trim();
}

/** A name as a room that has it spells it, so that "hall" joins "Hall". */
function spelling(name: string, boxes: NamedBox[]): string {
  return boxes.find((box) => box.name.toLowerCase() === name.toLowerCase())?.name ?? name;
}

/** The first of "Room 1", "Room 2"… that is free. */
export function freeName({ boxes }: Sketch, numbered: (number: number) => string): string {
  const taken = new Set(boxes.map(({ name }) => name.toLowerCase()));
  const names = Array.from({ length: taken.size + 1 }, (_, index) => numbered(index + 1));
  return names.find((name) => !taken.has(name.toLowerCase())) ?? numbered(1);
}

function boxOver({ grid }: Sketch, squares: Box): Box {
  return { ...inPixels(grid, squares), width: squares.width * grid.size, height: squares.height * grid.size };
}

function gapIn({ grid }: Sketch, edge: Edge, kind: GapKind): Gap {
  return { kind, side: edge.side, ...inPixels(grid, endOf(edge, 0.5)) };
}

export function withBox(sketch: Sketch, squares: Box, name: string): Sketch {
  const { boxes } = sketch;
  const id = (boxes.at(-1)?.id ?? 0) + 1;
  return {
    ...sketch,
    boxes: [...boxes, { id, name: spelling(tidy(name), boxes), ...boxOver(sketch, squares) }],
  };
}

/** Where an edge in the outline of one box lies in the other's. It keeps its place along the wall if it can. */
function carried(edge: Edge, from: Box, to: Box): Edge | undefined {
  const [along, length, across, depth] =
    edge.side === "top" ? (["x", "width", "y", "height"] as const) : (["y", "height", "x", "width"] as const);
  const isFar = edge[across] === from[across] + from[depth];
  const isBeside = edge[along] >= from[along] && edge[along] < from[along] + from[length];
  if (!isBeside || !(isFar || edge[across] === from[across])) return undefined;
  const staysBeside = edge[along] >= to[along] && edge[along] < to[along] + to[length];
  const slid = staysBeside || from[length] !== to[length] ? 0 : to[along] - from[along];
  return {
    ...edge,
    [along]: clamp(edge[along] + slid, to[along], to[along] + to[length] - 1),
    [across]: to[across] + (isFar ? to[depth] : 0),
  };
}

/** Moves or resizes a box. The doors and windows in its walls go with them. */
export function reshaped(sketch: Sketch, box: NamedBox, squares: Box): Sketch {
  const from = squaresUnder(sketch, box);
  if (isSameBox(from, squares)) return sketch;
  return {
    ...sketch,
    boxes: sketch.boxes.map((each) => (each.id === box.id ? { ...each, ...boxOver(sketch, squares) } : each)),
    gaps: sketch.gaps.map((gap) => {
      const edge = carried(edgeUnder(sketch, gap), from, squares);
      return edge ? gapIn(sketch, edge, gap.kind) : gap;
    }),
  };
}

export function withoutBox(sketch: Sketch, id: number): Sketch {
  return { ...sketch, boxes: sketch.boxes.filter((box) => box.id !== id) };
}

function otherRooms({ boxes }: Sketch, id: number): NamedBox[] {
  const name = boxes.find((box) => box.id === id)?.name;
  return boxes.filter((box) => box.name !== name);
}

/** `id` is that of any of the room's boxes. */
export function withoutRoom(sketch: Sketch, id: number): Sketch {
  return { ...sketch, boxes: otherRooms(sketch, id) };
}

/** Another room's name joins the two. A blank one changes nothing. */
export function renamed(sketch: Sketch, id: number, wanted: string): Sketch {
  const others = otherRooms(sketch, id);
  const name = spelling(tidy(wanted), others);
  if (name === "" || sketch.boxes.some((box) => box.id === id && box.name === name)) return sketch;
  return { ...sketch, boxes: sketch.boxes.map((box) => (others.includes(box) ? box : { ...box, name })) };
}

/** Puts a door or a window in an edge, or takes out the one of that kind which is there. */
export function withGapToggled(sketch: Sketch, edge: Edge, kind: GapKind): Sketch {
  const there = sketch.gaps.filter((gap) => edgeKey(edgeUnder(sketch, gap)) === edgeKey(edge));
  const gaps = sketch.gaps.filter((gap) => !there.includes(gap));
  if (there.at(-1)?.kind === kind) return { ...sketch, gaps };
  return { ...sketch, gaps: [...gaps, gapIn(sketch, edge, kind)] };
}
