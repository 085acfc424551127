import {
  circle,
  d,
  ellipse,
  group,
  outline,
  place,
  rect,
  shade,
  shape,
  stroke,
  times,
} from "../../art/svg.ts";
import { block, BRIGHTS, chair, CHINA, DARK, disc, paper, PAPER, STEEL, type PropKind } from "./kit.ts";

/** The furniture of schools, canteens and other places where people wait their turn. */
export const INSTITUTIONS = {
  "school-desk": {
    size: [0.56, 0.72],
    colour: "#b98a52",
    draw: ({ w, h, colour, random }) => [
      place(w / 2 + random.between(-4, 4), 20, random.between(-16, 16), chair("#3f6280")),
      block(0, h - 38, w, 38, colour),
      random.chance(0.5) ? paper(w / 2, h - 19, random) : "",
      random.chance(0.3) ? block(6, h - 31, 16, 22, random.pick(BRIGHTS), 1) : "",
    ],
  },
  blackboard: {
    size: [2.2, 0.22],
    colour: "#2a4a3c",
    draw: ({ w, h, colour, random }) => [
      block(0, 0, w, h, "#8a6a40", 1),
      rect(4, 2, w - 8, h - 8, colour),
      times(w / 34 - 1, (word) =>
        stroke(d`M${12 + word * 34} ${random.between(7, 11)}q4-5 7 0t7 0t7 0`, PAPER, 1.2, { opacity: 0.7 }),
      ),
    ],
  },
  "lab-bench": {
    size: [1.7, 0.55],
    colour: "#2f3238",
    draw: ({ w, h, colour, random }) => [
      block(0, 0, w, h, colour),
      block(8, 10, 30, h - 20, STEEL, 5),
      circle(23, h / 2, 3, DARK),
      times(w / 26, () => {
        const [x, y, r] = [random.between(52, w - 40), random.between(13, h - 13), random.between(5, 9)];
        return [
          circle(x, y, r, "#cdeefa", { opacity: 0.6 }),
          circle(x, y, r - 2.5, random.pick(["#58d66b", "#e8b838", "#2fb7c9", "#c22b3a"])),
        ];
      }),
      block(w - 30, 12, 18, 28, CHINA, 6),
      disc(w - 21, 21, 5, DARK),
    ],
  },
  bleachers: {
    size: [3, 0.95],
    colour: "#b98a52",
    draw: ({ w, h, colour }) => [
      rect(0, 0, w, h, DARK),
      times(w / 100 + 1, (rail) => rect((rail * (w - 6)) / Math.round(w / 100), 0, 6, h, STEEL)),
      times(3, (tier) => block(0, (tier * h) / 3, w, h / 3 - 7, shade(colour, 0.08 - tier * 0.14), 2)),
    ],
  },
  court: {
    size: [8, 5],
    colour: "#a8322f",
    layer: "ground",
    draw: ({ w, h, colour }) =>
      group(
        { opacity: 0.8 },
        circle(w / 2, h / 2, h * 0.14, colour, outline(PAPER, 5)),
        stroke(d`M0 0H${w}V${h}H0ZM${w / 2} 0V${h}`, PAPER, 5),
        [0, 180].map((turn) =>
          place(
            turn ? w : 0,
            h / 2,
            turn,
            circle(w * 0.19, 0, h * 0.13, "none", outline(PAPER, 4)),
            rect(0, -h * 0.13, w * 0.19, h * 0.26, colour, outline(PAPER, 4)),
            stroke(
              d`M0 ${-h * 0.42}C${w * 0.44} ${-h * 0.42} ${w * 0.44} ${h * 0.42} 0 ${h * 0.42}`,
              PAPER,
              4,
            ),
            block(10, -38, 7, 76, CHINA, 1),
            circle(33, 0, 14, "none", outline("#e2782f", 4)),
          ),
        ),
      ),
  },
  balls: {
    size: [0.8, 0.55],
    colour: "#d1702a",
    draw: ({ w, h, colour, random }) => [
      rect(0, 0, w, h, DARK, { rx: 4, ...outline(STEEL, 3) }),
      times(5, (ball) =>
        place(
          15 + (ball % 3) * 25,
          15 + Math.floor(ball / 3) * 25,
          random.between(0, 90),
          disc(0, 0, 12, colour),
          stroke("M-11 0h22M0-11v22", DARK, 1),
        ),
      ),
    ],
  },
  easel: {
    size: [0.65, 0.55],
    colour: "#a8814d",
    draw: ({ w, h, colour, random }) => [
      stroke(d`M${w / 2} 0V20M10 ${h}L${w / 2} 10L${w - 10} ${h}`, colour, 5),
      block(2, 16, w - 4, 26, "#f2ecdc", 1),
      times(5, () =>
        ellipse(
          random.between(14, w - 14),
          random.between(24, 34),
          random.between(4, 10),
          4,
          random.pick(BRIGHTS),
        ),
      ),
      block(0, 42, w, 6, colour, 1),
    ],
  },
  drums: {
    size: [1.15, 1],
    colour: "#a8242f",
    draw: ({ w, h, colour }) => [
      disc(w / 2, 15, 14, DARK),
      block(w / 2 - 24, h - 36, 48, 36, colour),
      [
        [26, 38, 18],
        [w - 24, 36, 20],
        [w / 2 - 15, 58, 14],
        [w / 2 + 15, 58, 14],
      ].map(([x = 0, y = 0, r = 0]) => [disc(x, y, r, colour), circle(x, y, r - 4, PAPER)]),
      [16, w - 16].map((x) => [disc(x, h - 26, 18, "#d9b23a"), circle(x, h - 26, 3, DARK)]),
    ],
  },
  "music-stand": {
    size: [0.45, 0.72],
    colour: "#59616a",
    draw: ({ w, h, colour, random }) => [
      place(w / 2, 21, random.between(-15, 15), chair(colour)),
      place(
        w / 2,
        h - 12,
        random.between(-14, 14),
        block(-21, -8, 42, 16, "#2a2730", 1),
        rect(-16, -6, 32, 11, PAPER),
        stroke("M-13-2h26M-13 2h26M0-6v11", "#7c725f", 0.8),
      ),
    ],
  },
  seats: {
    size: [1.8, 0.45],
    colour: "#d1702a",
    draw: ({ w, h, colour, random }) => [
      rect(4, h / 2 - 4, w - 8, 8, "#59616a"),
      times(w / 45, (seat) => [
        place(22 + seat * 45, h / 2 + 2, 0, chair(colour)),
        random.chance(0.15) ? paper(22 + seat * 45, h / 2 + 4, random) : "",
      ]),
    ],
  },
  "picnic-table": {
    size: [1.8, 1.15],
    colour: "#9a7444",
    draw: ({ w, h, colour, random }) => [
      [20, w - 28].map((x) => rect(x, 4, 8, h - 8, DARK)),
      [0, h - 21].map((y) => block(0, y, w, 21, shade(colour, -0.12), 2)),
      times(3, (plank) =>
        block(0, 28 + (plank * (h - 56)) / 3, w, (h - 56) / 3, shade(colour, random.between(-0.08, 0.1)), 2),
      ),
      times(w / 55, (seat) =>
        random.chance(0.7)
          ? place(
              30 + seat * 58,
              h / 2 + random.between(-10, 10),
              random.between(-14, 14),
              block(-16, -11, 32, 22, "#8c5a4a"),
              disc(-4, 0, 8, "#f2ecdc"),
              disc(10, -4, 4, "#e8b838"),
            )
          : "",
      ),
    ],
  },
  "vending-machine": {
    size: [0.75, 0.6],
    colour: "#c22b3a",
    draw: ({ w, h, colour }) => [
      ellipse(w / 2, h + 6, w * 0.6, 22, "#d9f5ff", { opacity: 0.16 }),
      block(0, 0, w, h, colour),
      rect(5, h - 13, w - 10, 11, "#d9f5ff"),
      BRIGHTS.map((can, index) => rect(9 + index * 12, h - 11, 8, 7, can)),
      stroke(d`M10 28q${w / 5} -20 ${w / 2 - 10} -4t${w / 2 - 10} -6`, PAPER, 5),
    ],
  },
  jukebox: {
    size: [0.8, 0.55],
    colour: "#e0408f",
    draw: ({ w, h, colour }) => [
      ellipse(w / 2, h - 4, w * 0.75, 36, colour, { opacity: 0.2 }),
      ["#5c3420", colour, "#ffd27a", "#2fb7c9", "#16283a"].map((band, ring) =>
        shape(
          d`M${ring * 5} ${ring * 2}H${w - ring * 5}V${h * 0.4}a${w / 2 - ring * 5} ${h * 0.6 - ring * 5} 0 0 1 ${ring * 10 - w} 0Z`,
          band,
          outline(DARK, 0.8),
        ),
      ),
      disc(w / 2, 22, 10, "#4a4654"),
      circle(w / 2, 22, 3, PAPER),
    ],
  },
  shower: {
    size: [0.9, 0.9],
    colour: "#8fc2c0",
    draw: ({ w, h, colour }) => [
      block(0, 0, w, h, "#c4ccc8"),
      rect(8, 8, w - 16, h - 16, "#9aaeb0", { rx: 6 }),
      circle(w / 2, h / 2, 5, DARK),
      stroke(d`M${w / 2} 2v16`, "#59616a", 4),
      disc(w / 2, 21, 8, STEEL),
      stroke(d`M0 ${h - 3}H${w}`, STEEL, 2),
      stroke(d`M3 ${h - 3}q4-9 8 0${"t8 0".repeat(5)}`, colour, 4),
    ],
  },
} satisfies Record<string, PropKind>;
