import type { Random } from "../../art/random.ts";
import { circle, outline, place, rect, shade, stroke, times, type Markup, type Pair } from "../../art/svg.ts";

export type Layer = "ground" | "furniture" | "canopy";

/** What a prop is drawn with: its size in pixels, from an origin at its top left, with its front facing down. */
export interface Canvas {
  w: number;
  h: number;
  colour: string;
  random: Random;
}

export interface PropKind {
  /** In squares, unless the plan gives another. */
  size: Pair;
  colour: string;
  /** Furniture unless stated. Whatever is not on the ground casts a shadow and takes up its squares. */
  layer?: Layer;
  /** How far its chairs stick out beyond its size, across and along, in squares. */
  overhang?: Pair;
  draw: (canvas: Canvas) => Markup;
}

export const STEEL = "#9aa3ab";
export const DARK = "#1b1722";
export const CHINA = "#e4e6df";
export const PAPER = "#e6dcc3";
export const BRIGHTS = ["#e0408f", "#2fb7c9", "#e8b838", "#8d5fe0", "#e2562f"] as const;

/** A solid with a dark edge and a lit top. */
export function block(x: number, y: number, w: number, h: number, colour: string, rx = 3): Markup {
  return [
    rect(x, y, w, h, shade(colour, -0.25), { rx, ...outline(shade(colour, -0.7), 1.5) }),
    rect(x + 1, y + 1, w - 3.5, h - 3.5, shade(colour, 0.22), { rx }),
    rect(x + 2.5, y + 2.5, w - 5, h - 5, colour, { rx }),
  ];
}

export function disc(x: number, y: number, r: number, colour: string): Markup {
  return [
    circle(x, y, r, shade(colour, -0.25), outline(shade(colour, -0.7), 1.3)),
    circle(x - r * 0.08, y - r * 0.08, r * 0.84, shade(colour, 0.22)),
    circle(x, y, r * 0.78, colour),
  ];
}

/** Thickest in the middle, and thinning towards the edges. */
export function strew({ w, h, random }: Canvas, perSquare: number, mark: () => Markup): Markup {
  const spot = (length: number): number => (random.between(0, length) + random.between(0, length)) / 2;
  return times((w * h * perSquare) / 10_000, () => place(spot(w), spot(h), random.between(0, 360), mark()));
}

export function paper(x: number, y: number, random: Random): string {
  return place(
    x,
    y,
    random.between(-30, 30),
    rect(-10, -13, 20, 26, PAPER, outline("#7c725f", 0.6)),
    stroke("M-6-7h12M-6-2h12M-6 3h8", "#7c725f", 1),
  );
}

export function chair(colour: string): Markup {
  return [block(-17, -16, 34, 34, colour, 8), block(-19, -22, 38, 10, shade(colour, -0.25), 4)];
}
