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
import { block, CHINA, DARK, disc, PAPER, STEEL, type PropKind } from "./kit.ts";

/** What stands on lawns, lots and playing fields. */
export const YARDS = {
  pool: {
    size: [4, 2.4],
    colour: "#2a8fa8",
    layer: "ground",
    draw: ({ w, h, colour, random }) => [
      block(0, 0, w, h, "#cfcabc", 36),
      rect(13, 13, w - 26, h - 26, shade(colour, -0.35), { rx: 26 }),
      rect(22, 26, w - 37, h - 41, colour, { rx: 24 }),
      times(4, (depth) =>
        rect(22, 26, (w - 37) * (0.2 + depth * 0.13), h - 41, "#0a2a4a", { rx: 24, opacity: 0.13 }),
      ),
      times((w * h) / 2400, () =>
        stroke(
          d`M${random.between(28, w - 70)} ${random.between(36, h - 28)}q10-7 20 0t20 0`,
          "#cdf4fa",
          1.6,
          { opacity: random.between(0.15, 0.5) },
        ),
      ),
      circle(
        w * random.between(0.5, 0.75),
        h * random.between(0.35, 0.65),
        17,
        "none",
        outline("#e0608f", 12),
      ),
      block(-10, h / 2 - 14, 84, 28, CHINA, 6),
      stroke(d`M${w - 84} 4v30m24-30v30m-24-6h24`, "#dfe6ea", 4),
    ],
  },
  lounger: {
    size: [1.15, 0.48],
    colour: "#2fa7b9",
    draw: ({ w, h, colour }) => [
      block(0, 0, w, h, CHINA, 7),
      times((w - 10) / 11, (strap) => rect(6 + strap * 11, 4, 8, h - 8, strap % 2 ? PAPER : colour)),
      rect(3, 3, w * 0.32, h - 6, DARK, { opacity: 0.18 }),
    ],
  },
  parasol: {
    size: [1.2, 1.2],
    colour: "#d9485c",
    draw: ({ w, colour }) => [
      times(8, (panel) =>
        place(
          w / 2,
          w / 2,
          panel * 45,
          shape(
            d`M0 0L${w * 0.46} ${-w * 0.19}v${w * 0.38}Z`,
            shade(panel % 2 ? PAPER : colour, panel < 4 ? -0.2 : 0),
            outline(shade(colour, -0.6), 1),
          ),
        ),
      ),
      disc(w / 2, w / 2, 4, STEEL),
    ],
  },
  grill: {
    size: [0.55, 0.55],
    colour: "#2a2730",
    draw: ({ w, colour, random }) => [
      disc(w / 2, w / 2, w / 2, colour),
      times(12, () =>
        circle(
          w / 2 + random.between(-13, 13),
          w / 2 + random.between(-13, 13),
          4,
          random.pick(["#d9481a", "#59545c"]),
        ),
      ),
      times(5, (bar) => stroke(d`M9 ${11 + bar * 8}H${w - 9}`, STEEL, 1.3)),
    ],
  },
  swings: {
    size: [2, 1],
    colour: "#b0402f",
    draw: ({ w, h, colour, random }) => [
      [0.32, 0.68].map((x) => {
        const out = h / 2 + random.between(12, 34);
        return [
          stroke(d`M${w * x - 16} ${h / 2}V${out}m32 0V${h / 2}`, STEEL, 2),
          block(w * x - 20, out - 4, 40, 14, "#c9a23a"),
        ];
      }),
      [0, w - 8].map((x) => block(x, 0, 8, h, colour, 4)),
      block(0, h / 2 - 5, w, 10, colour, 4),
    ],
  },
  campfire: {
    size: [1.1, 1.1],
    overhang: [0.9, 0.9],
    colour: "#7d766c",
    draw: ({ w, colour, random }) =>
      place(
        w / 2,
        w / 2,
        random.between(0, 72),
        times(5, (seat) =>
          place(
            0,
            0,
            seat * 72 + random.between(-6, 6),
            block(-48, w / 2 + 52, 96, 27, "#6b4a2c", 11),
            stroke(d`M-36 ${w / 2 + 62}h50m-30 8h56`, "#3a2418", 1.2),
          ),
        ),
        circle(0, 0, w / 2 - 8, "#140c0c"),
        times(11, (stone) =>
          place(
            0,
            0,
            stone * 32.7,
            disc(w / 2 - 11, 0, random.between(10, 14), shade(colour, random.between(-0.3, 0.1))),
          ),
        ),
        circle(0, 0, 26, "#d9481a"),
        [0, 60, 120].map((turn) => place(0, 0, turn, block(-30, -5, 60, 10, "#3a2418", 5))),
        times(18, () =>
          circle(
            random.between(-15, 15),
            random.between(-15, 15),
            random.between(2, 7),
            random.pick(["#ffb02a", "#ff7a1a", "#ffe28a"]),
            { opacity: 0.85 },
          ),
        ),
      ),
  },
  target: {
    size: [0.8, 0.65],
    colour: "#c22b3a",
    draw: ({ w, h, colour, random }) => [
      stroke(d`M${w / 2} 0v20M8 ${h}l14-30M${w - 8} ${h}l-14-30`, "#6b4428", 5),
      ["#b59a52", PAPER, "#3f7fa8", colour, "#e8c838"].map((ring, index) =>
        ellipse(
          w / 2,
          h / 2,
          (w / 2) * (1 - index * 0.2),
          h * 0.4 * (1 - index * 0.2),
          ring,
          outline(DARK, 0.8),
        ),
      ),
      times(3, () =>
        place(
          w / 2 + random.between(-20, 20),
          h / 2 + random.between(-8, 8),
          random.between(-14, 14),
          stroke("M0 0v38", "#d9bc86", 2),
          stroke("M0 31v8", colour, 5),
        ),
      ),
    ],
  },
  canoe: {
    size: [2.4, 0.6],
    colour: "#b0402f",
    draw: ({ w, h, colour }) => {
      const hull = d`M0 ${h / 2}C${w * 0.2} ${-h * 0.1} ${w * 0.8} ${-h * 0.1} ${w} ${h / 2}C${w * 0.8} ${h * 1.1} ${w * 0.2} ${h * 1.1} 0 ${h / 2}Z`;
      return [
        shape(hull, "#7a5c38", outline(DARK, 10)),
        [0.27, 0.5, 0.7].map((x) => block(w * x - 6, 8, 14, h - 16, "#b8965e", 1)),
        stroke(hull, colour, 7),
        stroke(d`M${w * 0.3} ${h * 0.6}L${w * 0.62} ${h * 0.42}`, "#d9bc86", 3.5),
        stroke(d`M${w * 0.62} ${h * 0.42}l20-2`, "#d9bc86", 10),
      ];
    },
  },
  "gas-pumps": {
    size: [2.6, 0.7],
    colour: "#c22b3a",
    draw: ({ w, h, colour }) => [
      block(0, 0, w, h, "#9a968c", h / 2),
      [0.28, 0.72].map((x) => [
        stroke(d`M${w * x + 24} ${h / 2}q30 4 18 30t-30 10`, DARK, 4),
        block(w * x - 27, 12, 54, h - 24, colour, 8),
        disc(w * x, h / 2, 14, "#fff6d9"),
        circle(w * x, h / 2, 6, colour),
      ]),
    ],
  },
  signboard: {
    size: [1.9, 0.6],
    colour: "#ff5fae",
    draw: ({ w, h, colour }) => {
      const arrow = d`M16 ${h / 2 - 8}H${w - 50}v-9L${w - 16} ${h / 2}l-34 17v-9H16Z`;
      return [
        block(0, 0, w, h, "#2a2238", 14),
        times((w - 20) / 16, (bulb) =>
          [6, h - 6].map((y) => circle(16 + bulb * 16, y, 2.6, bulb % 5 === 3 ? "#59545c" : "#ffe9a8")),
        ),
        stroke(arrow, colour, 11, { opacity: 0.3 }),
        stroke(arrow, shade(colour, 0.45), 3),
      ];
    },
  },
  pitch: {
    size: [8, 5],
    colour: "#e4e6df",
    layer: "ground",
    draw: ({ w, h, colour }) => [
      times(5, (band) => rect((band * w) / 5, 0, w / 10, h, "#b8e08a", { opacity: 0.07 })),
      group(
        { opacity: 0.55 },
        [0, w * 0.9].map((x) => rect(x, 0, w / 10, h, "#a8322f", { opacity: 0.6 })),
        stroke(
          d`M0 0H${w}V${h}H0Z` + times(9, (line) => d`M${((line + 1) * w) / 10} 0V${h}`).join(""),
          colour,
          4,
        ),
        [0.35, 0.65].map((y) =>
          stroke(d`M${w / 10} ${h * y}H${w * 0.9}`, colour, 12, {
            "stroke-dasharray": "2 14",
            "stroke-linecap": "butt",
          }),
        ),
      ),
      [0, w].map((x) => [
        block(x - 4, h / 2 - 55, 8, 110, "#e8c838"),
        [-55, 55].map((y) => disc(x, h / 2 + y, 7, "#e8c838")),
      ]),
    ],
  },
  birdbath: {
    size: [1.2, 1.2],
    colour: "#a4a098",
    draw: ({ w, colour }) => [
      disc(w / 2, w / 2, w / 2, colour),
      circle(w / 2, w / 2, w / 2 - 12, "#2f5f6c", outline(shade(colour, -0.5), 2)),
      [0.22, 0.31].map((r) =>
        circle(w / 2, w / 2, w * r, "none", { ...outline("#a9d8e0", 1.5), opacity: 0.45 }),
      ),
      disc(w / 2, w / 2, w * 0.13, colour),
    ],
  },
  ambulance: {
    size: [1.35, 3],
    colour: "#e4e2d8",
    draw: ({ w, h, colour }) => [
      [h * 0.14, h * 0.72].map((y) => rect(-4, y, w + 8, 44, "#0e0c12", { rx: 6 })),
      block(6, h * 0.55, w - 12, h * 0.45, colour, 15),
      shape(d`M18 ${h - 76}H${w - 18}l6 28Q${w / 2} ${h - 36} 12 ${h - 48}Z`, "#16283a"),
      block(0, 0, w, h * 0.64, colour, 7),
      [5, w - 14].map((x) => rect(x, 4, 9, h * 0.64 - 8, "#e2782f")),
      [0, 60, 120].map((turn) => place(w / 2, h * 0.3, turn, rect(-8, -32, 16, 64, "#2f6fc9"))),
      block(20, h * 0.66, w - 40, 14, "#d21f2a", 6),
      rect(w / 2 - 10, h * 0.66 + 2, 20, 10, "#fff6d9"),
      [14, w - 38].map((x) => rect(x, h - 7, 24, 7, "#f6ecc0", { rx: 2 })),
    ],
  },
} satisfies Record<string, PropKind>;
