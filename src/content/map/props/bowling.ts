import {
  circle,
  d,
  ellipse,
  outline,
  place,
  rect,
  shade,
  shape,
  stroke,
  times,
  type Markup,
} from "../../art/svg.ts";
import { block, BRIGHTS, DARK, disc, PAPER, STEEL, strew, type PropKind } from "./kit.ts";

const RED = "#b8242f";
const BOARDS = 15;
const GUTTER = 16;

function ball(x: number, y: number, colour: string): Markup {
  return [disc(x, y, 11, colour), stroke(d`M${x - 3} ${y - 3}h0.1m6 0h0.1m-3 6h0.1`, DARK, 3)];
}

/** A bowling alley, and what comes up through its floor. */
export const BOWLING = {
  lane: {
    size: [1.5, 6],
    colour: "#dcb070",
    layer: "ground",
    draw: ({ w, h, colour, random }) => {
      const [board, foul] = [(w - GUTTER * 2) / BOARDS, h - 70];
      return [
        rect(0, 0, w, foul, "#3a3640", outline(DARK, 2)),
        times(BOARDS, (index) =>
          rect(GUTTER + index * board, 0, board, h, shade(colour, random.between(-0.14, 0.1))),
        ),
        rect(0, 0, w, 18, DARK),
        rect(0, foul, w, 4, RED),
        times(5, (arrow) =>
          shape(
            d`M${w / 2 + (arrow - 2) * 20} ${foul - 170 + Math.abs(arrow - 2) * 16}l5 16h-10z`,
            "#5c2c1a",
          ),
        ),
        times(4, (row) =>
          times(row + 1, (pin) => {
            const [x, y] = [w / 2 + (pin - row / 2) * 28, 106 - row * 23];
            return [disc(x, y, 9.5, "#fbf6ea"), circle(x, y, 4, "#ffffff", outline(RED, 2))];
          }),
        ),
      ];
    },
  },
  "ball-return": {
    size: [0.36, 1.4],
    colour: "#3f9a8c",
    draw: ({ w, h, colour, random }) => [
      block(0, 0, w, h, STEEL, 14),
      block(-2, 0, w + 4, 44, colour, 16),
      times((h - 60) / 24, (index) => ball(w / 2, h - 18 - index * 24, random.pick(BRIGHTS))),
    ],
  },
  pins: {
    size: [2, 2],
    colour: PAPER,
    layer: "ground",
    draw: (canvas) =>
      strew(canvas, 2.5, () => [
        shape("M-4 20Q-11 6-3-8Q-7-21 0-21T3-8Q11 6 4 20Z", canvas.colour, outline(DARK, 1.2)),
        stroke("M-3-8h6", RED, 2.5),
      ]),
  },
  molehill: {
    size: [2, 2],
    colour: "#5c4028",
    draw: ({ w, colour, random }) =>
      place(
        w / 2,
        w / 2,
        0,
        circle(0, 0, w * 0.4, shade(colour, -0.3)),
        times(w, () =>
          place(
            0,
            0,
            random.between(0, 360),
            ellipse(
              w * random.between(0.26, 0.47),
              0,
              random.between(3, 10),
              random.between(3, 8),
              shade(colour, random.between(-0.4, 0.18)),
            ),
          ),
        ),
        times(4, (ring) =>
          circle(ring, ring * 2, w * (0.26 - ring * 0.035), shade(colour, -0.55 - ring * 0.15)),
        ),
      ),
  },
  "worm-bed": {
    size: [1.6, 0.8],
    colour: "#d98a84",
    draw: (canvas) => [
      block(0, 0, canvas.w, canvas.h, "#7a5c38"),
      rect(7, 7, canvas.w - 14, canvas.h - 14, "#2c1e16"),
      strew(canvas, 12, () => [
        stroke("M-20 0q10-14 20 0t20 0", DARK, 8),
        stroke("M-20 0q10-14 20 0t20 0", canvas.colour, 5.5),
      ]),
    ],
  },
} satisfies Record<string, PropKind>;
