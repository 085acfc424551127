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
  tag,
  times,
  type Markup,
} from "../../art/svg.ts";
import { block, chair, DARK, disc, PAPER, STEEL, type Canvas, type PropKind } from "./kit.ts";

const BRASS = "#d9b04a";
const PINK = "#d9628f";
const BOARD = 14;

/** The moon from the middle of the rink, sawn into strips and put back not quite straight. */
function sawnMoon({ random }: Canvas): Markup {
  const moon = [
    circle(0, 0, 150, "#2c2260", outline("#e3b23c", 8)),
    circle(-10, 0, 100, "#ecdcae"),
    circle(28, -18, 87, "#2c2260"),
    shape(
      "M44-58l8 32l32 8l-32 8l-8 32l-8-32l-32-8l32-8zM90 28l4 14l14 4l-14 4l-4 14l-4-14l-14-4l14-4z",
      "#e3b23c",
    ),
  ];
  return times(12, (strip) => {
    const id = d`moon-strip-${strip}`;
    return [
      tag("clipPath", { id }, rect(-200, (strip - 6) * BOARD * 2, 400, BOARD * 2 - 1, DARK)),
      group({ "clip-path": `url(#${id})`, opacity: 0.88 }, place(random.between(-9, 9), 0, 0, moon)),
    ];
  });
}

/** Boards relaid in any order, so that scraps of the rink's painted lines turn up all over. */
function salvage({ w, h, colour, random }: Canvas): Markup {
  return times(h / BOARD + 1, (row) => {
    const shift = random.between(-130, 0);
    return times(w / 130 + 2, (column) => {
      const [x, y] = [shift + column * 130, row * BOARD];
      const tone = shade(colour, random.chance(0.04) ? -0.55 : random.between(-0.18, 0.1));
      const paint = random.pick(["#b8325c", "#d9742f", "#e3b23c"]);
      const scrap = d`M${x + random.between(2, 60)} ${y + 1}h${random.between(14, 50)}l16 ${BOARD - 2}h-34z`;
      return [
        rect(x, y, 130, BOARD, tone, outline(shade(colour, -0.45), 0.8)),
        random.chance(0.2) ? shape(scrap, paint, { opacity: 0.7 }) : "",
      ];
    });
  });
}

function frond(length: number, colour: string): Markup {
  const leaflets = times(11, (index) => {
    const [x, reach] = [length * (0.14 + index * 0.072), length * 0.19 * Math.sin((index + 2) / 4.4)];
    return d`M${x + reach * 0.8} ${-reach}L${x} 0L${x + reach * 0.8} ${reach}`;
  }).join("");
  return [
    stroke(leaflets, shade(colour, -0.55), 6.5),
    stroke(leaflets, colour, 4),
    stroke(d`M0 0H${length}`, shade(colour, 0.3), 2),
  ];
}

/** The public parts of a shopping mall. */
export const MALL = {
  "salvaged-floor": {
    size: [9, 7],
    colour: "#c4955a",
    layer: "ground",
    draw: (canvas) => {
      const { w, h } = canvas;
      const oval = (fill: string, more = {}): string => rect(0, 0, w, h, fill, { rx: h / 2, ...more });
      const id = d`salvage-${w}-${h}`;
      return [
        oval("none", outline("#1f6f78", 46)),
        oval("none", { ...outline(PAPER, 28), "stroke-dasharray": "14 14" }),
        tag("clipPath", { id }, oval(DARK)),
        group({ "clip-path": `url(#${id})` }, salvage(canvas)),
        oval("none", outline(BRASS, 5)),
        place(w / 2, h / 2, 0, sawnMoon(canvas)),
      ];
    },
  },
  inlay: {
    size: [4, 0.4],
    colour: "#1f6f78",
    layer: "ground",
    draw: ({ w, h, colour }) => [
      rect(0, 0, w, h, colour, outline(BRASS, 2)),
      times(w / h, (tile) =>
        shape(
          d`M${tile * h + 4} ${h / 2}l${h / 2 - 4} ${4 - h / 2}l${h / 2 - 4} ${h / 2 - 4}l${4 - h / 2} ${h / 2 - 4}z`,
          tile % 2 ? PINK : PAPER,
        ),
      ),
    ],
  },
  neon: {
    size: [2, 0.2],
    colour: "#ff4fa0",
    layer: "ground",
    draw: ({ w, h, colour }) => {
      const tube = d`M0 ${h / 2}q10 ${-h * 0.7} 20 0` + "t20 0".repeat(Math.round(w / 20) - 1);
      return [
        [52, 36, 22].map((width) => stroke(d`M0 ${h / 2}H${w}`, colour, width, { opacity: 0.14 })),
        stroke(tube, colour, 7),
        stroke(tube, shade(colour, 0.8), 2.5),
      ];
    },
  },
  escalator: {
    size: [1.1, 3.4],
    colour: "#7d8794",
    draw: ({ w, h, colour }) => {
      const steps = Math.round((h - 50) / 20);
      return [
        block(0, 0, w, h, STEEL, 14),
        times(steps, (step) => [
          rect(
            18,
            8 + step * 20,
            w - 36,
            20,
            shade(colour, 0.25 - (step / steps) * 0.75),
            outline(DARK, 1.5),
          ),
          rect(19, 24 + step * 20, w - 38, 2.5, "#e8c23a"),
        ]),
        times((w - 40) / 6, (groove) =>
          stroke(d`M${23 + groove * 6} 8V${h - 40}`, DARK, 0.8, { opacity: 0.5 }),
        ),
        block(18, h - 42, w - 36, 36, BRASS),
        [10, w - 10].map((x) => [
          stroke(d`M${x} 10V${h - 12}`, DARK, 11),
          stroke(d`M${x - 2} 12V${h - 14}`, "#6a6a80", 2),
        ]),
      ];
    },
  },
  fountain: {
    size: [2.6, 2.6],
    colour: "#2a9ab0",
    draw: ({ w, colour, random }) => {
      const r = w / 2;
      const around = (out: number, mark: Markup): string =>
        place(0, 0, random.between(0, 360), place(out, 0, 0, mark));
      return place(
        r,
        r,
        0,
        disc(0, 0, r, "#d9c4b4"),
        circle(0, 0, r - 13, "none", { ...outline(PINK, 12), "stroke-dasharray": "16 3" }),
        circle(0, 0, r - 24, shade(colour, -0.4), outline(DARK, 2)),
        circle(3, 4, r - 31, colour),
        times(26, () =>
          around(random.between(40, r - 36), circle(0, 0, 2.6, random.pick([BRASS, "#d9dee6"]))),
        ),
        times(4, (ring) =>
          circle(0, 0, 48 + ring * 14, "none", {
            ...outline("#d9fbff", 2),
            "stroke-dasharray": "38 14 16 22",
            opacity: 0.55 - ring * 0.1,
          }),
        ),
        disc(0, 0, 34, "#d9c4b4"),
        circle(0, 0, 24, shade(colour, 0.25)),
        times(10, (jet) =>
          place(
            0,
            0,
            jet * 36,
            stroke("M6 0Q34-9 60 0", "#f0feff", 3, { opacity: 0.8 }),
            circle(64, 1, 4, "#f0feff"),
          ),
        ),
        disc(0, 0, 9, BRASS),
      );
    },
  },
  palm: {
    size: [1.7, 1.7],
    colour: "#3f9a5c",
    draw: ({ w, colour, random }) =>
      place(
        w / 2,
        w / 2,
        0,
        disc(0, 0, w * 0.27, PINK),
        circle(0, 0, w * 0.2, "#2a1c16"),
        [8, 5].map((count, tier) =>
          times(count, (index) =>
            place(
              0,
              0,
              (index * 360) / count + random.between(-12, 12) + tier * 20,
              frond(w * (0.5 - tier * 0.15), shade(colour, tier * 0.28 - 0.2)),
            ),
          ),
        ),
      ),
  },
  turntable: {
    size: [3.2, 3.2],
    colour: "#4a2a7a",
    layer: "ground",
    draw: ({ w, colour }) =>
      place(
        w / 2,
        w / 2,
        0,
        circle(0, 0, w / 2, colour, outline(BRASS, 6)),
        times(12, (ray) => place(0, 0, ray * 30, shape(d`M0 0L${w / 2 - 22} -18v36Z`, shade(colour, 0.22)))),
        times(36, (bulb) => place(0, 0, bulb * 10, circle(w / 2 - 12, 0, 4, "#fff3c4"))),
      ),
  },
  bow: {
    size: [0.9, 0.7],
    colour: "#f2c14e",
    draw: ({ w, h, colour }) =>
      place(
        w / 2,
        h / 2,
        0,
        [1, -1].map((side) => [
          shape(
            d`M0 0l${side * w * 0.4} ${h * 0.5}l${-side * 14} -2l${-side * 4} 14Z`,
            shade(colour, -0.2),
            outline(shade(colour, -0.6), 1.5),
          ),
          shape(
            d`M0 0C${side * w * 0.6} ${-h * 0.8} ${side * w * 0.7} ${h * 0.4} 0 0Z`,
            colour,
            outline(shade(colour, -0.6), 1.5),
          ),
        ]),
        disc(0, 0, 8, colour),
      ),
  },
  "cafe-table": {
    size: [1.3, 1.3],
    colour: "#2fb7c9",
    draw: ({ w, colour, random }) =>
      place(
        w / 2,
        w / 2,
        random.between(0, 90),
        times(4, (seat) =>
          place(0, 0, seat * 90, place(0, -w * 0.34, random.between(-14, 14), chair(colour))),
        ),
        disc(0, 0, w * 0.27, "#ece2d4"),
        random.chance(0.6)
          ? [block(-17, -12, 30, 22, "#c9502f"), ellipse(-6, -1, 7, 6, "#e0a850"), disc(17, 12, 5, PAPER)]
          : disc(0, 0, 6, PINK),
      ),
  },
  "mirror-ball": {
    size: [0.9, 0.9],
    colour: "#a9c4dc",
    draw: ({ w, colour, random }) =>
      place(
        w / 2,
        w / 2,
        0,
        circle(0, 0, w / 2, DARK),
        times(5, (ring) => {
          const edge = (step: number): number => (w / 2 - 1) * Math.sin((step * Math.PI) / 10);
          const [inner, outer, count] = [edge(ring), edge(ring + 1), 6 + ring * 5];
          const half = Math.PI / count;
          const tile = d`M${inner} ${-inner * half}L${outer} ${-outer * half}V${outer * half}L${inner} ${inner * half}Z`;
          return times(count, (index) =>
            place(
              0,
              0,
              (index * 360) / count,
              shape(tile, shade(colour, random.between(-0.6, 0.8)), outline(DARK, 0.8)),
            ),
          );
        }),
      ),
  },
} satisfies Record<string, PropKind>;
