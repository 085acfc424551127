import type { Random } from "../../art/random.ts";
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
import { block, DARK, disc, PAPER, STEEL, strew, type PropKind } from "./kit.ts";

const BRASS = "#d2b062";
const EARTH = "#4a3626";

function bloom(colour: string, random: Random): Markup {
  return [
    place(0, 0, random.between(0, 360), shape("M0 0q8-8 16 0q-8 8-16 0", "#2f5c38")),
    circle(0, 0, 5.5, random.pick([colour, colour, "#f2ecdc"]), outline(shade(colour, -0.45), 0.8)),
    circle(0, 0, 1.8, "#e8b838"),
  ];
}

export const FUNERAL = {
  casket: {
    size: [1.55, 0.62],
    colour: "#5c2f22",
    draw: ({ w, h, colour, random }) => [
      times(3, (handle) => rect(18 + (handle * (w - 62)) / 2, -4, 26, h + 8, BRASS, { rx: 3 })),
      block(0, 0, w, h, colour, 11),
      rect(10, h / 2 - 13, w - 20, 9, "#fff", { opacity: 0.13, rx: 4 }),
      random.chance(0.5)
        ? [block(7, 7, w * 0.45, h - 14, "#e6d8d4", 8), block(12, 15, 22, h - 30, "#f7f0ea", 8)]
        : times(10, () =>
            place(
              w / 2 + random.between(-24, 24),
              h / 2 + random.between(-11, 11),
              0,
              bloom("#c22b3a", random),
            ),
          ),
    ],
  },
  pew: {
    size: [1.6, 0.45],
    colour: "#6b4428",
    draw: ({ w, h, colour, random }) => [
      block(0, 0, w, h, colour),
      block(7, 13, w - 14, h - 16, "#6b2434", 5),
      block(0, 0, w, 11, shade(colour, -0.15)),
      random.chance(0.6)
        ? place(random.between(24, w - 24), 28, random.between(-30, 30), block(-7, -9, 14, 18, "#2a2730", 1))
        : "",
    ],
  },
  lectern: {
    size: [0.55, 0.42],
    colour: "#5c3e26",
    draw: ({ w, h, colour }) => [
      block(0, 0, w, h, colour),
      rect(9, 8, w - 18, h - 17, PAPER),
      stroke(d`M${w / 2} 8V${h + 4}`, "#a8242f", 2),
      stroke(d`M13 14h10m-10 6h10M${w - 23} 14h10m-10 6h10`, "#7c725f", 1),
    ],
  },
  wreath: {
    size: [0.55, 0.55],
    colour: "#d98fb4",
    draw: ({ w, colour, random }) => [
      circle(w / 2, w / 2, w * 0.33, "none", outline("#1f3f28", 15)),
      times(11, (flower) => place(w / 2, w / 2, flower * 32.7, place(w * 0.33, 0, 0, bloom(colour, random)))),
    ],
  },
  candles: {
    size: [0.36, 0.36],
    colour: "#ffd27a",
    draw: ({ w, colour }) => [
      circle(w / 2, w / 2, w * 0.8, colour, { opacity: 0.15 }),
      disc(w / 2, w / 2, w / 2 - 3, shade(BRASS, -0.25)),
      times(5, (candle) =>
        place(w / 2, w / 2, candle * 72, disc(12, 0, 5, "#f2ecdc"), circle(12, 0, 2.4, "#ff9a2a")),
      ),
    ],
  },
  urns: {
    size: [1.4, 0.38],
    colour: "#4a2e1c",
    draw: ({ w, h, colour, random }) => [
      block(0, 0, w, h, colour),
      times(w / 33 - 0.4, (urn) => {
        const glaze = random.pick([BRASS, STEEL, "#3f6280", "#e4e6df"]);
        return [disc(20 + urn * 33, h / 2, 13, glaze), disc(20 + urn * 33, h / 2, 6, shade(glaze, -0.2))];
      }),
    ],
  },
  retort: {
    size: [1.3, 1.9],
    colour: "#7a4436",
    draw: ({ w, h, colour, random }) => [
      block(w / 2 - 30, h - 56, 60, 56, "#38343e"),
      times(6, (roller) => block(w / 2 - 25, h - 50 + roller * 8, 50, 5, STEEL, 2)),
      times(8, (row) =>
        times(4, (brick) =>
          block(
            (brick * w) / 4,
            (row * (h - 54)) / 8,
            w / 4,
            (h - 54) / 8,
            shade(colour, random.between(-0.25, 0.08)),
            1,
          ),
        ),
      ),
      rect(w / 2 - 34, h - 62, 68, 11, "#ff8a2a", outline(DARK, 3)),
      disc(w / 2, 42, 26, "#4a4448"),
      circle(w / 2, 42, 16, DARK),
    ],
  },
  tomb: {
    size: [1.6, 0.8],
    colour: "#9a9890",
    draw: ({ w, h, colour, random }) => [
      block(0, 0, w, h, shade(colour, -0.2)),
      rect(9, 9, w - 18, h - 18, DARK),
      place(
        w / 2,
        h / 2,
        random.between(-7, 7),
        block(5 - w / 2, 5 - h / 2, w - 10, h - 10, colour),
        stroke("M-40-12h80M-30 0h60M-18 12h36", shade(colour, -0.4), 3),
      ),
    ],
  },
  grave: {
    size: [0.66, 1.3],
    colour: "#9a9ca0",
    draw: ({ w, h, colour, random }) => [
      rect(5, 18, w - 10, h - 20, random.pick([EARTH, "#34482e", "#3c4a30"]), { rx: 20 }),
      times(14, () =>
        circle(random.between(14, w - 14), random.between(30, h - 12), random.between(1.5, 4), DARK, {
          opacity: 0.25,
        }),
      ),
      place(
        w / 2,
        13,
        random.between(-9, 9),
        block(-w / 2, -13, w, 27, shade(colour, -0.3)),
        block(6 - w / 2, -9, w - 12, 16, shade(colour, random.between(-0.15, 0.15)), random.pick([2, 8])),
      ),
      random.chance(0.35)
        ? times(3, () =>
            place(w / 2 + random.between(-8, 8), random.between(40, 52), 0, bloom("#c22b3a", random)),
          )
        : "",
    ],
  },
  "open-grave": {
    size: [1.35, 1.45],
    colour: EARTH,
    draw: ({ w, h, colour, random }) => [
      block(0, 0, w * 0.55, h, colour, 8),
      rect(9, 9, w * 0.55 - 18, h - 18, "#08060c", { rx: 4 }),
      times(26, () =>
        ellipse(
          w * 0.78 + random.between(-14, 14),
          random.between(22, h - 22),
          random.between(7, 18),
          random.between(7, 14),
          shade(colour, random.between(-0.25, 0.2)),
        ),
      ),
      stroke(d`M${w * 0.8} ${h * 0.5}l16-58`, "#b08a52", 4),
      block(w * 0.8 - 10, h * 0.5 - 4, 17, 22, STEEL, 6),
    ],
  },
  "flower-bed": {
    size: [1.6, 0.55],
    colour: "#d9607c",
    draw: (canvas) => [
      block(0, 0, canvas.w, canvas.h, "#7d766c", 8),
      rect(6, 6, canvas.w - 12, canvas.h - 12, "#2e2218", { rx: 5 }),
      strew(canvas, 34, () => bloom(canvas.colour, canvas.random)),
    ],
  },
} satisfies Record<string, PropKind>;
