import { circle, d, ellipse, outline, place, rect, shade, stroke, times } from "../../art/svg.ts";
import { block, CHINA, DARK, disc, STEEL, type PropKind } from "./kit.ts";

export const FITTINGS = {
  stall: {
    size: [0.9, 1.15],
    colour: "#c76a8c",
    draw: ({ w, h, colour, random }) => [
      ellipse(w / 2, 38, 16, 21, CHINA, outline("#5d6468", 1.5)),
      ellipse(w / 2, 40, 9, 13, "#6f9ea6"),
      block(w / 2 - 20, 2, 40, 18, CHINA, 4),
      [0, w].map((x) => block(x - 3.5, 0, 7, h, colour, 1)),
      place(2, h - 3, random.between(-35, 12), block(0, -3.5, w - 12, 7, colour, 1)),
    ],
  },
  sinks: {
    size: [1.6, 0.45],
    colour: "#b9b2a0",
    draw: ({ w, h, colour }) => [
      block(0, 0, w, h, colour),
      rect(4, -1, w - 8, 5, "#a9e2f0"),
      times(w / 54, (basin) => {
        const x = ((basin + 0.5) * w) / Math.round(w / 54);
        return [
          ellipse(x, 26, 18, 13, CHINA, outline("#5d6468", 1.5)),
          ellipse(x, 27, 12, 8, "#aab6b8"),
          circle(x, 28, 2, DARK),
          stroke(d`M${x} 9v10M${x - 8} 9h16`, "#59616a", 3),
        ];
      }),
    ],
  },
  range: {
    size: [2, 0.65],
    colour: STEEL,
    draw: ({ w, h, colour }) => [
      block(0, 0, w, h, colour),
      rect(7, 7, 62, h - 16, DARK, { rx: 3 }),
      times(4, (ring) =>
        [10, 5].map((r) =>
          circle(23 + (ring % 2) * 30, 19 + Math.floor(ring / 2) * 25, r, "none", outline("#6a6470", 2)),
        ),
      ),
      rect(76, 7, w - 146, h - 16, "#38323a", { rx: 2 }),
      [0, 1, 2].map((patty) => disc(90 + patty * 13, 20 + (patty % 2) * 20, 8, "#6b3a22")),
      [w - 62, w - 33].map((x) => [
        rect(x, 7, 25, h - 24, "#b9822a", outline(DARK, 2)),
        stroke(d`M${x + 8} 8v38m9 0v-38M${x} 20h25m0 12h-25`, "#5a4420", 1),
        stroke(d`M${x + 12} ${h - 18}v22`, "#b3202c", 5),
      ]),
    ],
  },
  freezer: {
    size: [1.3, 0.62],
    colour: "#d5dcdc",
    draw: ({ w, h, colour }) => [
      block(0, 0, w, h, colour, 6),
      rect(8, 8, w - 16, h - 18, "none", { rx: 4, ...outline(shade(colour, -0.2), 1.5) }),
      block(w / 2 - 16, h - 6, 32, 8, STEEL),
    ],
  },
  workbench: {
    size: [2.2, 0.65],
    colour: "#8a6a40",
    draw: ({ w, h, colour, random }) => [
      times(3, (plank) => block(0, (plank * h) / 3, w, h / 3, shade(colour, random.between(-0.15, 0.05)), 1)),
      block(10, 8, 50, 26, "#b3202c"),
      stroke("M24 21h22", DARK, 4),
      times(4, (tool) =>
        place(
          78 + tool * 22,
          h / 2,
          random.between(-30, 30),
          stroke("M0-17V6", "#c6ccd2", 3.5),
          tool % 2 ? stroke("M-7-16h14", "#59616a", 7) : "",
          stroke("M0 4v13", "#43281a", 6),
        ),
      ),
      times(6, () => disc(random.between(w - 56, w - 14), random.between(10, 34), 5, "#e2782f")),
      block(w - 44, h - 16, 28, 26, "#3f6280"),
      stroke(d`M${w - 46} ${h + 14}h32`, STEEL, 3),
    ],
  },
  boiler: {
    size: [1.5, 1.5],
    colour: "#6b4a3c",
    draw: ({ w, colour, random }) => {
      const r = w / 2;
      return [
        block(r - 28, w - 22, 56, 30, "#2e2a30"),
        times(5, (slot) => rect(r - 21 + slot * 9, w - 1, 5, 7, "#ff8a2a")),
        disc(r, r, r, colour),
        times(26, () =>
          circle(
            r + random.between(-0.55, 0.55) * r,
            r + random.between(-0.55, 0.55) * r,
            random.between(4, 13),
            "#a3562a",
            { opacity: 0.22 },
          ),
        ),
        times(22, (rivet) => place(r, r, (rivet * 360) / 22, disc(r * 0.88, 0, 2.8, "#9c8778"))),
        disc(r, r, r * 0.36, "#4a4448"),
        circle(r, r, r * 0.22, DARK),
        disc(r * 1.42, r * 1.35, 10, CHINA),
        stroke(d`M${r * 1.42} ${r * 1.35}l5-5`, "#b3202c", 2),
      ];
    },
  },
  pipe: {
    size: [2, 0.14],
    colour: "#96623c",
    draw: ({ w, h, colour }) => [
      block(0, 0, w, h, colour, h / 2),
      times(w / 70, (joint) => block(20 + joint * 70, -3, 9, h + 6, shade(colour, -0.25), 1)),
      circle(w * 0.62, h / 2, 12, "none", outline("#c22b3a", 4)),
      stroke(d`M${w * 0.62 - 11} ${h / 2}h22m-11-11v22`, "#c22b3a", 2.5),
    ],
  },
  generator: {
    size: [1.3, 0.8],
    colour: "#c79a2a",
    draw: ({ w, h, colour }) => [
      rect(0, 0, w, h, "#2a262e", { rx: 8, ...outline("#6a6470", 5) }),
      block(8, 8, w * 0.5, h - 16, colour, 8),
      disc(26, 26, 8, DARK),
      block(w * 0.58, 12, w * 0.35, h - 24, "#707880"),
      times(6, (fin) => stroke(d`M${w * 0.61} ${19 + fin * 8}h${w * 0.28}`, DARK, 2.5)),
    ],
  },
} satisfies Record<string, PropKind>;
