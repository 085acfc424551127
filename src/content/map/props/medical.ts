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
import { block, CHINA, DARK, disc, paper, STEEL, type Canvas, type PropKind } from "./kit.ts";

/** A sheet with somebody under it. */
function shroud({ w, h, colour }: Canvas): Markup {
  const [lit, dim] = [shade(colour, 0.3), outline(shade(colour, -0.28), 2)];
  return [
    block(3, 5, w - 6, h - 10, colour, 9),
    shape(d`M${w / 2 - 19} 44q19-12 38 0L${w / 2 + 11} ${h - 20}h-22Z`, lit, {
      ...dim,
      "stroke-linejoin": "round",
    }),
    ellipse(w / 2, 25, 11, 13, lit, dim),
    stroke(d`M${w / 2} ${h * 0.6}V${h - 22}`, shade(colour, -0.28), 2),
  ];
}

export const MEDICAL = {
  "hospital-bed": {
    size: [0.8, 1.5],
    colour: "#8fb8b0",
    draw: ({ w, h, colour, random }) => [
      block(3, 0, w - 6, h, STEEL),
      block(7, 7, w - 14, h - 14, CHINA, 6),
      place(w / 2, 25, random.between(-7, 7), block(-24, -11, 48, 24, "#f7f4ea", 9)),
      block(6, 54, w - 12, h - 62, colour, 5),
      shape(d`M6 52H${w - 6}v${random.between(10, 34)}L6 64Z`, "#f2f0e6", outline("#8a8a80", 1)),
      [0, w - 5].map((x) => block(x, 34, 5, 62, "#c6ccd2", 2)),
      block(w / 2 - 10, h - 9, 20, 13, "#d9bc86", 1),
    ],
  },
  gurney: {
    size: [0.62, 1.45],
    colour: "#c9d2cf",
    draw: (canvas) => [
      [12, canvas.h - 26].map((y) => rect(-3, y, canvas.w + 6, 14, DARK, { rx: 3 })),
      block(0, 0, canvas.w, canvas.h, STEEL, 7),
      canvas.random.chance(0.5)
        ? shroud(canvas)
        : [
            block(5, 6, canvas.w - 10, canvas.h - 12, "#3f6a68", 6),
            [0.35, 0.7].map((y) => rect(2, canvas.h * y, canvas.w - 4, 6, "#5c3e26")),
          ],
    ],
  },
  slab: {
    size: [0.75, 1.6],
    overhang: [0.15, 0.1],
    colour: "#c9d2cf",
    draw: (canvas) => [
      block(0, 0, canvas.w, canvas.h, "#b4bcc2", 12),
      circle(canvas.w / 2, canvas.h - 9, 3.5, DARK),
      place(5, 2, 0, shroud({ ...canvas, w: canvas.w - 10, h: canvas.h - 14 })),
    ],
  },
  "operating-table": {
    size: [0.7, 1.6],
    overhang: [0.35, 0.1],
    colour: "#3f7d74",
    draw: ({ w, h, colour }) => [
      block(-26, 44, w + 52, 16, shade(colour, -0.2), 6),
      block(0, 0, w, h, STEEL, 9),
      [
        [5, 26],
        [33, 62],
        [97, h - 102],
      ].map(([y = 0, long = 0]) => block(6, y, w - 12, long, colour, 6)),
      ellipse(w / 2, 72, 13, 17, "#5c0a12", { opacity: 0.7 }),
      stroke(d`M${w + 26} 2L${w + 8} 104`, "#c6ccd2", 6),
      disc(w + 6, 108, 27, CHINA),
      times(6, (bulb) => place(w + 6, 108, bulb * 60, circle(14, 0, 6, "#fffbe6", outline(STEEL, 1.5)))),
    ],
  },
  drip: {
    size: [0.3, 0.3],
    colour: "#cdeefa",
    draw: ({ w, colour }) => [
      times(5, (leg) =>
        place(w / 2, w / 2, leg * 72, stroke(d`M0 0H${w / 2}`, STEEL, 3), circle(w / 2, 0, 2.5, DARK)),
      ),
      block(w / 2 - 11, w / 2 - 5, 22, 11, colour, 5),
    ],
  },
  trolley: {
    size: [0.62, 0.42],
    colour: "#7fb0a8",
    draw: ({ w, h, colour, random }) => [
      block(0, 0, w, h, STEEL, 5),
      rect(5, 5, w - 24, h - 11, colour),
      times(4, (tool) =>
        stroke(d`M${11 + tool * 8} 10l${random.between(-2, 2)} ${random.between(13, 22)}`, "#f2f6f8", 2),
      ),
      disc(w - 11, 12, 5, "#8a4a26"),
      disc(w - 11, h - 13, 6, CHINA),
    ],
  },
  wheelchair: {
    size: [0.56, 0.62],
    colour: "#3f5a70",
    draw: ({ w, h, colour }) => [
      [0, w - 7].map((x) => block(x, 2, 7, h - 16, "#38343e", 3)),
      [12, w - 12].map((x) => [stroke(d`M${x} -3V${h - 6}`, "#c6ccd2", 3), rect(x - 6, h - 8, 12, 8, STEEL)]),
      block(13, 10, w - 26, 34, colour),
      block(11, 6, w - 22, 8, shade(colour, -0.25)),
    ],
  },
  curtain: {
    size: [0.12, 1.5],
    colour: "#9fc9b4",
    draw: ({ w, h, colour }) =>
      [shade(colour, -0.5), colour].map((cloth, coat) =>
        stroke(d`M${w / 2} 0q9 5 0 10${"t0 10".repeat(Math.round(h / 10) - 1)}`, cloth, 6 - coat * 2.5),
      ),
  },
  "medicine-shelves": {
    size: [1.4, 0.38],
    colour: "#cfd6d2",
    draw: ({ w, h, colour, random }) => [
      block(0, 0, w, h, colour),
      rect(4, 4, w - 8, h - 9, "#4c6064"),
      times((w - 14) / 13, (slot) =>
        [12, h - 13].map((y) =>
          random.chance(0.8)
            ? disc(
                12 + slot * 13,
                y,
                random.between(3.5, 6),
                random.pick(["#b5672a", CHINA, "#5f9ac9", "#b5672a"]),
              )
            : "",
        ),
      ),
    ],
  },
  "cold-drawers": {
    size: [2.1, 0.8],
    colour: "#a4aeb4",
    draw: (canvas) => {
      const { w, h, colour, random } = canvas;
      const ajar = Math.floor(random.between(0, w / 70));
      return times(w / 70, (drawer) => [
        drawer === ajar
          ? [
              block(drawer * 70 + 8, h - 6, 54, 38, "#59616a", 1),
              block(drawer * 70 + 13, h - 10, 44, 32, CHINA, 8),
              [27, 43].map((x) => ellipse(drawer * 70 + x, h + 20, 5, 8, "#b9b4a8", outline(DARK, 0.8))),
            ]
          : rect(drawer * 70 + 22, h - 1, 26, 6, "#59616a"),
        block(drawer * 70, 0, 70, h, shade(colour, random.between(-0.1, 0.05)), 1),
        rect(drawer * 70 + 26, h - 17, 18, 9, "#e6dcc3"),
        stroke(d`M${drawer * 70 + 14} 44l26-30m-12 34l20-24`, "#ffffff", 3, { opacity: 0.2 }),
      ]);
    },
  },
  "x-ray": {
    size: [1.7, 1.05],
    colour: "#c9c6b0",
    draw: ({ w, h, colour, random }) => [
      block(10, 0, w - 20, 14, "#59616a"),
      block(0, h - 68, w, 68, colour, 8),
      rect(9, h - 60, w - 18, 50, "#2f3a44", { rx: 5 }),
      paper(w - 30, h - 34, random),
      block(w / 2 - 24, 4, 20, 52, colour),
      disc(w / 2 - 14, h - 38, 25, colour),
      circle(w / 2 - 14, h - 38, 13, "#e8b838"),
      times(3, (blade) => place(w / 2 - 14, h - 38, blade * 120, shape("M0 0L11-6v12Z", DARK))),
    ],
  },
} satisfies Record<string, PropKind>;
