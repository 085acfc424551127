import { circle, d, ellipse, outline, place, rect, shade, shape, stroke, times } from "../../art/svg.ts";
import { block, BRIGHTS, chair, CHINA, DARK, disc, paper, PAPER, STEEL, type PropKind } from "./kit.ts";

/** What fills the kitchens, bedrooms and back rooms of a house. */
export const HOUSEHOLD = {
  toilet: {
    size: [0.44, 0.6],
    colour: CHINA,
    draw: ({ w, colour }) => [
      ellipse(w / 2, 37, 17, 22, colour, outline("#5d6468", 1.5)),
      ellipse(w / 2, 39, 10, 14, "#6f9ea6"),
      block(1, 0, w - 2, 19, colour, 4),
    ],
  },
  dresser: {
    size: [1, 0.42],
    colour: "#6b4428",
    draw: ({ w, h, colour, random }) => [
      [0.28, 0.72].map((x) => disc(w * x, h, 3.5, "#e2c374")),
      block(0, 0, w, h, colour),
      rect(w * 0.2, 1, w * 0.6, 5, "#a9e2f0"),
      ellipse(w / 2, h / 2 + 3, w * 0.24, 11, PAPER, { opacity: 0.75 }),
      times(4, () =>
        disc(
          random.between(12, w - 12),
          random.between(15, h - 10),
          random.between(3, 6),
          random.pick(["#c98aa0", "#e2c374", "#6f9ea6"]),
        ),
      ),
    ],
  },
  wardrobe: {
    size: [1.1, 0.5],
    colour: "#5c3a24",
    draw: ({ w, h, colour, random }) => [
      place(3, h - 3, random.between(4, 24), block(0, -3, w / 2 - 3, 6, shade(colour, 0.1), 1)),
      block(0, 0, w, h, colour),
      rect(7, 7, w - 14, h - 15, "none", outline(shade(colour, -0.35), 2)),
      disc(w * 0.3, h / 2, 14, "#c9a9a0"),
      block(w * 0.55, 12, 32, 24, "#a8814d", 1),
    ],
  },
  cupboards: {
    size: [2, 0.55],
    colour: "#c9b98f",
    draw: ({ w, h, colour, random }) => [
      times(w / 45, (door) => rect(14 + door * 45, h - 2, 16, 4, STEEL)),
      block(0, 0, w, h, colour),
      block(w / 2 - 36, 8, 72, h - 16, STEEL, 6),
      [-31, 2].map((x) => rect(w / 2 + x, 14, 29, h - 28, "#59616a", { rx: 5 })),
      stroke(d`M${w / 2} 5v16`, CHINA, 4),
      times(3, (plate) => disc(24 + plate * 3, 25 + plate * 2, 13, "#f2ecdc")),
      place(
        w - 32,
        h / 2,
        random.between(-20, 20),
        block(-19, -13, 38, 26, "#a8814d"),
        stroke("M-12 4L8-4", CHINA, 3),
        stroke("M8-4l9-4", DARK, 4),
      ),
    ],
  },
  stove: {
    size: [0.66, 0.6],
    colour: "#ded8c4",
    draw: ({ w, h, colour }) => [
      block(0, 0, w, h, colour, 5),
      rect(3, 3, w - 6, 8, DARK),
      times(4, (ring) =>
        [9, 4].map((r) =>
          circle(w * (0.3 + (ring % 2) * 0.4), 24 + Math.floor(ring / 2) * 22, r, "none", outline(DARK, 3)),
        ),
      ),
      stroke(d`M${w * 0.7} 46l16 18`, DARK, 5),
      disc(w * 0.7, 46, 12, "#b5562f"),
    ],
  },
  fridge: {
    size: [0.66, 0.62],
    colour: "#d5dcd2",
    draw: ({ w, h, colour }) => [
      block(8, h - 3, 20, 8, STEEL),
      block(0, 0, w, h, colour, 9),
      stroke(d`M3 ${h - 11}H${w - 3}`, shade(colour, -0.4), 1.5),
      block(12, 10, 26, 14, "#e2562f", 1),
      disc(w - 18, 28, 9, "#c98a2a"),
    ],
  },
  washer: {
    size: [0.64, 0.62],
    colour: "#d5dcdc",
    draw: ({ w, h, colour, random }) => [
      block(0, 0, w, h, colour, 5),
      rect(3, 3, w - 6, 11, "#59616a"),
      [12, 24, w - 12].map((x) => circle(x, 8.5, 3, PAPER)),
      disc(w / 2, h / 2 + 6, 19, STEEL),
      circle(w / 2, h / 2 + 6, 13, "#16283a"),
      ellipse(w / 2 + 2, h / 2 + 9, 8, 5, random.pick(BRIGHTS)),
    ],
  },
  hamper: {
    size: [0.62, 0.48],
    colour: "#b59a62",
    draw: ({ w, h, colour, random }) => [
      block(0, 0, w, h, colour, 12),
      times(7, () =>
        place(
          random.between(17, w - 17),
          random.between(15, h - 15),
          random.between(0, 180),
          block(-13, -8, 26, 16, random.pick([CHINA, CHINA, "#9fb8c9", "#c98aa0"]), 7),
        ),
      ),
    ],
  },
  "linen-shelves": {
    size: [1.5, 0.42],
    colour: "#707880",
    draw: ({ w, h, colour, random }) => [
      block(0, 0, w, h, colour),
      times((w - 8) / 35 - 0.4, (pile) => [
        block(6 + pile * 35, 5, 31, h - 11, random.pick([CHINA, CHINA, "#a9c8c9", "#d9b8b8"]), 5),
        stroke(d`M${9 + pile * 35} ${h - 14}h25`, "#7d8a94", 1.5),
      ]),
    ],
  },
  "coffee-table": {
    size: [0.95, 0.48],
    colour: "#7a4c2a",
    draw: ({ w, h, colour, random }) => [
      block(0, 0, w, h, colour, 12),
      paper(w * 0.3, h / 2, random),
      place(w * 0.42, h / 2, random.between(-40, 40), block(-9, -12, 18, 24, random.pick(BRIGHTS), 1)),
      disc(w * 0.75, h * 0.45, 7, "#f2ecdc"),
    ],
  },
  "round-table": {
    size: [0.85, 0.85],
    overhang: [0.17, 0.17],
    colour: "#d9cfae",
    draw: ({ w, colour, random }) =>
      place(
        w / 2,
        w / 2,
        0,
        times(4, (seat) =>
          place(0, 0, seat * 90 + random.between(32, 58), place(0, -w / 2 - 6, 0, chair("#8c4a32"))),
        ),
        disc(0, 0, w / 2, colour),
        times(3, (seat) =>
          place(0, 0, seat * 90 + 45, disc(0, 15 - w / 2, 9, "#f2ecdc"), disc(14, 19 - w / 2, 4, "#6b3a22")),
        ),
        disc(0, 0, 7, "#a8242f"),
      ),
  },
  piano: {
    size: [1.35, 0.58],
    colour: "#3a2420",
    draw: ({ w, h, colour }) => [
      block(0, 0, w, h, colour),
      rect(7, h - 19, w - 14, 16, "#f2ecdc"),
      times((w - 20) / 6, (key) =>
        [2, 6].includes(key % 7) ? "" : rect(11 + key * 6, h - 19, 3.5, 10, DARK),
      ),
      rect(w / 2 - 18, h - 29, 36, 7, PAPER),
      [18, w - 18].map((x) => disc(x, 15, 6, "#e2c374")),
    ],
  },
  "sewing-table": {
    size: [1.1, 0.55],
    colour: "#7a4c2a",
    draw: ({ w, h, colour, random }) => [
      block(0, 0, w, h, colour),
      shape(d`M12 14h36l8 ${h - 4}q-24 8-48-4z`, "#b8788c", outline("#5c3444", 1)),
      block(28, 17, 52, 15, "#2a2730", 7),
      stroke("M40 24h26", "#e2c374", 1.5),
      block(78, 12, 7, 25, STEEL),
      times(3, (reel) => disc(w - 12, 12 + reel * 13, 4.5, random.pick(BRIGHTS))),
    ],
  },
  "pool-table": {
    size: [2, 1.1],
    overhang: [0.2, 0.2],
    colour: "#2c7450",
    draw: ({ w, h, colour, random }) => [
      block(0, 0, w, h, "#5c3420", 9),
      rect(11, 11, w - 22, h - 22, colour, outline(shade(colour, -0.4), 3)),
      [12, w / 2, w - 12].map((x) => [12, h - 12].map((y) => circle(x, y, 6, DARK))),
      times(8, () =>
        disc(random.between(26, w - 26), random.between(24, h - 24), 5, random.pick([PAPER, ...BRIGHTS])),
      ),
      stroke(d`M${w * 0.3} ${h * 0.7}L${w * 0.9} ${h + 4}`, "#d9bc86", 3),
    ],
  },
  "filing-cabinet": {
    size: [0.45, 0.55],
    colour: "#7d8072",
    draw: ({ w, h, colour, random }) => [
      random.chance(0.4)
        ? [
            block(4, h - 6, w - 8, 24, shade(colour, -0.2), 1),
            times(4, (file) => rect(8, h + file * 4, w - 16, 2.5, "#d9bc86")),
          ]
        : rect(w / 2 - 8, h - 1, 16, 4, STEEL),
      block(0, 0, w, h, colour, 2),
      random.chance(0.5) ? paper(w / 2, h / 2, random) : "",
    ],
  },
  "floor-lamp": {
    size: [0.4, 0.4],
    colour: "#f0d08a",
    draw: ({ w, colour }) => [
      circle(w / 2, w / 2, w * 0.75, colour, { opacity: 0.14 }),
      disc(w / 2, w / 2, w / 2, colour),
      times(12, (pleat) =>
        place(w / 2, w / 2, pleat * 30, stroke(d`M7 0H${w / 2 - 2}`, shade(colour, -0.25), 1)),
      ),
      circle(w / 2, w / 2, 5, "#fffbe6"),
    ],
  },
  suitcase: {
    size: [0.62, 0.42],
    colour: "#8a5232",
    draw: ({ w, h, colour }) => [
      stroke(d`M${w / 2 - 9} ${h}v5h18v-5`, DARK, 3),
      block(0, 0, w, h, colour, 6),
      [0.22, 0.7].map((x) => [
        rect(w * x, 0, 5, h, shade(colour, -0.45)),
        rect(w * x - 1, h - 12, 7, 6, "#e2c374"),
      ]),
      circle(w / 2, h * 0.4, 6, PAPER),
    ],
  },
  bucket: {
    size: [0.36, 0.36],
    colour: "#c9a82a",
    draw: ({ w, colour }) => [
      disc(w / 2, w / 2, w / 2, colour),
      circle(w / 2, w / 2, w / 2 - 5, "#3a4a4c"),
      times(7, (strand) => place(w / 2, w / 2, strand * 51, stroke("M0 0q6 3 10 0", PAPER, 2.5))),
      stroke(d`M${w / 2} ${w / 2}l24-20`, "#b08a52", 4),
    ],
  },
  sacks: {
    size: [0.85, 0.6],
    colour: "#b09a6c",
    draw: ({ w, h, colour, random }) =>
      times(3, (sack) =>
        place(
          20 + (sack * (w - 40)) / 2,
          h / 2,
          random.between(-18, 18),
          block(-17, -26, 34, 52, shade(colour, random.between(-0.2, 0.1)), 11),
          stroke("M-9-20h18", shade(colour, -0.5), 1.5),
          circle(0, 3, 7, "none", outline("#8c3b32", 2)),
        ),
      ),
  },
  hooks: {
    size: [1.7, 0.45],
    colour: "#9c4440",
    draw: ({ w, h, colour, random }) => [
      times(w / 42, (hook) =>
        random.chance(0.75)
          ? place(
              21 + hook * 42,
              h / 2,
              random.between(-25, 25),
              ellipse(0, 0, 15, 22, colour, outline("#3a1418", 1.5)),
              stroke("M-9-9q9 5 18 0M-10 0q10 5 20 0M-9 9q9 5 18 0", "#e0c2b0", 2),
            )
          : stroke(d`M${21 + hook * 42} ${h / 2}v12q6 8 10 0`, STEEL, 3),
      ),
      block(0, h / 2 - 3, w, 6, STEEL, 1),
    ],
  },
} satisfies Record<string, PropKind>;
