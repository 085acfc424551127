import {
  circle,
  d,
  group,
  outline,
  place,
  polygon,
  rect,
  shade,
  shape,
  stroke,
  times,
  type Markup,
  type Pair,
} from "../../art/svg.ts";
import { floor } from "../floors.ts";
import { block, BRIGHTS, DARK, disc, PAPER, STEEL, type PropKind } from "./kit.ts";

function oval(w: number, h: number, inset: number): string {
  const r = h / 2 - inset;
  return d`M${h / 2} ${inset}H${w - h / 2}a${r} ${r} 0 0 1 0 ${r * 2}H${h / 2}a${r} ${r} 0 0 1 0 ${-r * 2}Z`;
}

function star(outer: number, inner: number, points: number): string {
  return polygon(
    times(points * 2, (index): Pair => {
      const [r, angle] = [index % 2 ? inner : outer, (index * Math.PI) / points];
      return [r * Math.sin(angle), -r * Math.cos(angle)];
    }),
  );
}

function skate(colour: string): Markup {
  return [
    [-10, 5].map((y) => rect(-8, y, 16, 6, "#e2782f", { rx: 2, ...outline(DARK, 0.8) })),
    rect(-5.5, -15, 11, 30, colour, { rx: 5.5, ...outline(DARK, 1) }),
    circle(0, -8, 3.4, DARK),
    stroke("M-2 0h4m-4 3h4m-4 3h4", shade(colour, -0.5), 1),
  ];
}

export const AMUSEMENTS = {
  rink: {
    size: [15, 7],
    colour: "#b98c55",
    layer: "ground",
    draw: ({ w, h, colour, random }) => {
      // The rail leaves a gate in the middle of each side and each end.
      const r = h / 2;
      const quarter = d`M${w / 2 - 100} 0H${r}A${r} ${r} 0 0 0 ${r - Math.sqrt(r * r - 60 * 60)} ${r - 60}`;
      const rail = (colourOf: string, width: number, opacity = 1): Markup =>
        [
          [1, 1],
          [-1, 1],
          [1, -1],
          [-1, -1],
        ].map(([sx = 1, sy = 1]) =>
          stroke(quarter, colourOf, width, {
            opacity,
            transform: d`translate(${sx < 0 ? w : 0} ${sy < 0 ? h : 0}) scale(${sx} ${sy})`,
          }),
        );
      return [
        floor("maple", colour, oval(w, h, 0)),
        stroke(oval(w, h, 0), "#5c4626", 4),
        ["#b8325c", "#d9742f", "#e3b23c"].map((paint, band) =>
          stroke(oval(w, h, 42 + band * 13), paint, 9, { opacity: 0.75 }),
        ),
        stroke(oval(w, h, 205), "#f2e6c8", 4, { opacity: 0.5, "stroke-dasharray": "34 26" }),
        place(
          w / 2,
          h / 2,
          0,
          group(
            { opacity: 0.82 },
            circle(0, 0, 118, "#2c2260", outline("#e3b23c", 6)),
            circle(-8, 0, 78, "#ecdcae"),
            circle(22, -14, 68, "#2c2260"),
            place(34, -14, 0, shape(star(32, 9, 4), "#e3b23c")),
            place(70, 36, 0, shape(star(14, 4, 4), "#ecdcae")),
          ),
        ),
        times(110, () =>
          stroke(
            oval(w, h, random.between(20, 250)),
            random.pick(["#2e1c10", "#f6e6c4"]),
            random.between(0.8, 2.2),
            {
              "stroke-opacity": random.between(0.1, 0.26),
              "stroke-dasharray": d`${random.between(60, 300)} ${random.between(900, 2400)}`,
              "stroke-dashoffset": random.between(0, 3000),
            },
          ),
        ),
        [44, 34, 26].map((width) => rail("#07050f", width, 0.16)),
        rail(DARK, 19),
        rail("#a8244a", 15),
        rail("#f08aa2", 3),
      ];
    },
  },
  skates: {
    size: [0.4, 0.35],
    colour: PAPER,
    draw: ({ w, h, colour, random }) =>
      [-10, 10].map((x) => place(w / 2 + x, h / 2, random.between(-25, 25), skate(colour))),
  },
  "skate-rack": {
    size: [2, 0.44],
    colour: "#4a3524",
    draw: ({ w, h, colour, random }) => [
      block(0, 0, w, h, colour),
      times(w / 40, (bay) => {
        const leather = random.pick(["#b98a52", "#b98a52", PAPER]);
        const pair = [11, 29].map((x) => place(bay * 40 + x, h / 2, random.between(-5, 5), skate(leather)));
        return [rect(bay * 40, 0, 2, h, shade(colour, 0.25)), random.chance(0.85) ? pair : ""];
      }),
    ],
  },
  cabinet: {
    size: [0.62, 0.72],
    colour: "#2fb7c9",
    draw: ({ w, h, colour, random }) => [
      block(0, 0, w, h, "#26202f"),
      [0, w - 5].map((x) => rect(x, 0, 5, h, shade(colour, -0.25))),
      rect(6, 13, w - 12, 8, shade(colour, 0.45)),
      rect(9, 25, w - 18, 25, "#08202c", { rx: 4, ...outline(colour, 1.5) }),
      times(9, () => rect(random.between(13, w - 17), random.between(28, 44), 4, 3, random.pick(BRIGHTS))),
      block(3, h - 18, w - 6, 18, shade(colour, -0.3), 2),
      disc(18, h - 9, 5, "#e02a2a"),
      [34, 44].map((x) => circle(x, h - 9, 3, "#f2d24a")),
    ],
  },
  pinball: {
    size: [0.6, 1.2],
    colour: "#e0408f",
    draw: ({ w, h, colour, random }) => [
      block(0, 0, w, h, STEEL),
      rect(5, 20, w - 10, h - 30, shade(colour, -0.55)),
      block(-3, 0, w + 6, 20, colour),
      stroke(d`M10 ${h - 30}V44a20 18 0 0 1 ${w - 20} 0V${h - 30}`, "#f2d24a", 1.5),
      [
        [22, 48],
        [39, 52],
        [29, 68],
      ].map(([x = 0, y = 0]) => [disc(x, y, 7, random.pick(BRIGHTS)), circle(x, y, 2.5, "#fff")]),
      stroke(d`M14 ${h - 26}l11 7M${w - 14} ${h - 26}l-11 7`, "#fff", 4),
    ],
  },
  "air-hockey": {
    size: [1.7, 0.95],
    colour: "#2f6fc9",
    draw: ({ w, h, colour }) => [
      block(0, 0, w, h, colour, 14),
      rect(9, 9, w - 18, h - 18, "#d5e2e6", { rx: 10 }),
      stroke(
        d`M${w / 2} 10V${h - 10}M10 ${h / 2 - 20}a20 20 0 0 1 0 40M${w - 10} ${h / 2 - 20}a20 20 0 0 0 0 40`,
        "#c22b3a",
        2,
      ),
      circle(w / 2, h / 2, 15, "none", outline(colour, 2)),
      disc(36, 36, 8, "#c22b3a"),
      disc(w - 40, 60, 8, "#c22b3a"),
      circle(w * 0.62, 30, 5, DARK),
    ],
  },
  decks: {
    size: [1.8, 0.6],
    colour: "#3a3046",
    draw: ({ w, h, colour, random }) => [
      block(0, 0, w, h, colour),
      [34, w - 34].map((x) => [
        block(x - 28, 5, 56, h - 10, STEEL),
        circle(x - 3, h / 2, 21, "#0e0c12"),
        [12, 17].map((r) => circle(x - 3, h / 2, r, "none", outline("#3c3844", 1))),
        circle(x - 3, h / 2, 6.5, random.pick(BRIGHTS)),
        stroke(d`M${x + 21} 11v20l-10 9`, "#f0f0f0", 2),
      ]),
      times(4, (fader) => [
        stroke(d`M${w / 2 - 15 + fader * 10} 20v28`, "#0e0c12", 2.5),
        rect(w / 2 - 19 + fader * 10, random.between(20, 42), 8, 4, PAPER),
        circle(w / 2 - 15 + fader * 10, 11, 2.2, "#6cf08a"),
      ]),
    ],
  },
  speaker: {
    size: [0.65, 0.5],
    colour: "#2c2733",
    draw: ({ w, h, colour }) => [
      block(0, 0, w, h, colour),
      rect(w / 2 - 11, h / 2 - 8, 22, 7, "#0e0c12", { rx: 3 }),
      rect(4, h - 11, w - 8, 9, "#5a5264"),
      [2, w - 8].map((x) => rect(x, 2, 6, 6, STEEL)),
    ],
  },
  balloons: {
    size: [0.6, 0.6],
    colour: PAPER,
    draw: ({ w, h, random }) =>
      times(5, (index) =>
        place(
          w / 2,
          h / 2,
          index * 75,
          circle(index === 4 ? 2 : 17, 0, 14, random.pick(BRIGHTS), outline(DARK, 0.8)),
          circle(index === 4 ? -2 : 13, -4, 3.5, "#fff", { opacity: 0.6 }),
        ),
      ),
  },
} satisfies Record<string, PropKind>;
