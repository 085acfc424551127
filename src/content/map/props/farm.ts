import { circle, d, ellipse, outline, place, rect, shade, shape, stroke, times } from "../../art/svg.ts";
import { block, DARK, disc, PAPER, STEEL, strew, type PropKind } from "./kit.ts";

export const FARM = {
  corn: {
    size: [0.9, 0.7],
    colour: "#a8a04a",
    draw: ({ w, h, colour, random }) =>
      times(w / 30, (stalk) =>
        place(
          15 + stalk * 30,
          h / 2 + random.between(-7, 7),
          random.between(0, 360),
          times(7, (leaf) => {
            const long = random.between(26, 46);
            return place(
              0,
              0,
              leaf * 137,
              shape(
                d`M0 0Q${long / 2} -13 ${long} 4Q${long / 2} 0 0 3Z`,
                shade(colour, random.between(-0.55, 0.15)),
              ),
            );
          }),
          circle(0, 0, 3.5, "#e8d27a"),
        ),
      ),
  },
  scarecrow: {
    size: [1.1, 0.6],
    colour: "#7a3a32",
    draw: ({ w, h, colour }) => [
      block(0, h / 2 - 4, w, 8, "#6b5434", 1),
      [12, w - 12].map((x) =>
        times(7, (straw) => place(x, h / 2, straw * 51, stroke("M0 0h13", "#d9bc62", 2))),
      ),
      shape(
        d`M14 ${h / 2 - 10}H${w - 14}v20l-18 2l-4 20l-9-8l-10 12l-9-12l-9 8l-4-20L14 ${h / 2 + 10}Z`,
        colour,
        outline(DARK, 1.5),
      ),
      disc(w / 2, h / 2 - 3, 22, "#b59a52"),
      disc(w / 2, h / 2 - 3, 11, "#8a7038"),
    ],
  },
  hay: {
    size: [0.9, 0.55],
    colour: "#c2a24e",
    draw: ({ w, h, colour, random }) => [
      block(0, 0, w, h, colour, 6),
      times(30, () =>
        stroke(
          d`M${random.between(-2, w - 16)} ${random.between(3, h - 3)}l18 ${random.between(-4, 4)}`,
          shade(colour, random.between(-0.35, 0.3)),
          1.3,
        ),
      ),
      stroke(d`M${w * 0.28} 0V${h}M${w * 0.72} 0V${h}`, "#5c3e26", 2),
    ],
  },
  straw: {
    size: [2.2, 1.8],
    colour: "#c2a24e",
    layer: "ground",
    draw: (canvas) =>
      strew(canvas, 45, () =>
        stroke("M0 0q9-3 20 0", shade(canvas.colour, canvas.random.between(-0.4, 0.2)), 1.5),
      ),
  },
  tractor: {
    size: [1.3, 2.1],
    colour: "#b0322a",
    draw: ({ w, h, colour }) => [
      [40, h - 36].map((y) => rect(14, y, w - 28, 9, "#38343e")),
      [0, w - 30].map((x) => [
        block(x, 0, 30, 92, "#2a2730", 9),
        times(7, (tread) => stroke(d`M${x + 4} ${9 + tread * 12}l22 5`, "#0e0c12", 4)),
      ]),
      [12, w - 29].map((x) => block(x, h - 56, 17, 50, "#2a2730", 7)),
      block(30, 14, w - 60, 70, shade(colour, -0.25), 6),
      block(w / 2 - 23, 78, 46, h - 80, colour, 12),
      disc(w / 2, 36, 18, "#c9b27a"),
      circle(w / 2, 70, 15, "none", outline(DARK, 4)),
      disc(w / 2 + 10, 130, 7, "#38343e"),
      stroke(d`M${w / 2 - 12} ${h - 12}h24m-24-7h24`, DARK, 2),
    ],
  },
  trough: {
    size: [1.4, 0.45],
    colour: "#31575f",
    draw: ({ w, h, colour }) => [
      block(0, 0, w, h, "#7d858c", h / 2),
      rect(6, 6, w - 12, h - 12, colour, { rx: h / 2 - 6 }),
      stroke(d`M24 ${h * 0.4}h${w * 0.3}`, "#a9c8e0", 2, { opacity: 0.5 }),
    ],
  },
  nests: {
    size: [1.5, 0.5],
    colour: "#7a5c38",
    draw: ({ w, h, colour, random }) =>
      times(w / 50, (box) => [
        block(box * 50, 0, 50, h, colour, 1),
        circle(box * 50 + 25, h / 2, 15, "#6b5426", { ...outline("#c2a24e", 7), "stroke-dasharray": "5 2" }),
        times(random.between(0, 3), () =>
          ellipse(box * 50 + random.between(19, 31), random.between(19, 31), 4, 5.5, PAPER),
        ),
      ]),
  },
  well: {
    size: [1.1, 1.1],
    colour: "#85807a",
    draw: ({ w, colour, random }) => [
      circle(w / 2, w / 2, w / 2 - 6, "#070a12"),
      times(12, (stone) =>
        place(
          w / 2,
          w / 2,
          stone * 30,
          block(w / 2 - 20, -13, 20, 26, shade(colour, random.between(-0.3, 0.1)), 5),
        ),
      ),
      block(-4, w / 2 - 5, w + 8, 10, "#6b4428"),
      block(w / 2 - 12, w / 2 - 8, 24, 16, "#c9b27a"),
      disc(w - 18, w - 16, 11, STEEL),
    ],
  },
  "rail-fence": {
    size: [4, 0.12],
    colour: "#8a7450",
    draw: ({ w, h, colour, random }) => [
      times(w / 100, (rail) =>
        place(
          rail * 100,
          h / 2,
          random.between(-2.5, 2.5),
          block(0, -4, 100, 8, shade(colour, random.between(-0.2, 0.1)), 2),
        ),
      ),
      times(w / 100 + 1, (post) => block(post * 100 - 7, h / 2 - 7, 14, 14, shade(colour, -0.15), 2)),
    ],
  },
  clothesline: {
    size: [2.6, 0.45],
    colour: "#e4e6df",
    draw: ({ w, h, colour, random }) => [
      times(w / 62 - 0.6, (sheet) =>
        shape(
          d`M${18 + sheet * 62} 8h50q6 ${h / 2} 2 ${random.between(20, h - 8)}q-26-8-50 2z`,
          random.pick([colour, colour, "#9fb8c9", "#c98aa0"]),
          outline("#5d6468", 1),
        ),
      ),
      stroke(d`M4 8H${w - 4}`, PAPER, 1.5),
      [0, w - 7].map((x) => block(x, -8, 7, 32, STEEL)),
    ],
  },
} satisfies Record<string, PropKind>;
