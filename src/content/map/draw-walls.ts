import { circle, d, outline, place, rect, shade, stroke, times, type Markup } from "../art/svg.ts";
import { isHorizontal, SQUARE, type Segment } from "./geometry.ts";

const INK = "#120d18";
const SQUARE_ENDS = { "stroke-linecap": "square" };

export function linesOf(segments: Segment[]): string {
  return segments
    .map(({ from, to }) => d`M${from[0] * SQUARE} ${from[1] * SQUARE}L${to[0] * SQUARE} ${to[1] * SQUARE}`)
    .join("");
}

function door(length: number, colour: string): Markup {
  const leaves = length / SQUARE;
  const leaf = (length - 24) / leaves;
  return [
    rect(0, -10, length, 20, "#4b4450"),
    times(leaves, (index) => [
      rect(12 + index * leaf, -6, leaf, 12, colour, outline(INK, 2)),
      rect(16 + index * leaf, -3, leaf - 8, 2, "#fff", { opacity: 0.3 }),
      [-9, 9].map((y) =>
        circle(12 + index * leaf + (index % 2 ? 12 : leaf - 12), y, 3.5, "#e2c374", outline(INK, 1)),
      ),
    ]),
  ];
}

function glazing(length: number): Markup {
  return [
    rect(0, -10, length, 20, "#aaa5a8", outline(INK, 2)),
    rect(0, -4, length, 8, "#79cfe6", outline("#24404f", 1.5)),
    times(length / 50 - 1, (bar) => rect(48 + bar * 50, -7, 4, 14, "#2b2733")),
  ];
}

function opening(segment: Segment): string {
  const { kind, from, to } = segment;
  const length = Math.hypot(to[0] - from[0], to[1] - from[1]) * SQUARE;
  const drawings = {
    wall: "",
    arch: rect(0, -4, length, 8, "#9a8a5c", outline("#3a3020", 1)),
    door: door(length, "#b5562f"),
    locked: door(length, "#6f8391"),
    window: glazing(length),
  };
  const [x, y] = [Math.min(from[0], to[0]), Math.min(from[1], to[1])];
  return place(x * SQUARE, y * SQUARE, isHorizontal(segment) ? 0 : 90, drawings[kind]);
}

/** Stacked translucent strokes: they look like a blur and cost far less. */
export function drawWallShadows(segments: Segment[]): Markup[] {
  const path = linesOf(segments.filter(({ kind }) => kind !== "arch"));
  return times(10, (step) =>
    stroke(path, "#07050f", 24 + step * 9, {
      opacity: 0.075,
      transform: d`translate(${step} ${step * 1.5})`,
    }),
  );
}

export function drawWalls(segments: Segment[], colour: string): Markup {
  const path = linesOf(segments.filter(({ kind }) => kind === "wall"));
  return [
    segments.filter(({ kind }) => kind !== "wall").map(opening),
    stroke(path, INK, 24, SQUARE_ENDS),
    stroke(path, shade(colour, 0.33), 18, SQUARE_ENDS),
    stroke(path, shade(colour, -0.28), 12, SQUARE_ENDS),
    stroke(path, colour, 12, { "stroke-linecap": "butt", "stroke-dasharray": "23 2" }),
  ];
}
