import type { Random } from "../../art/random.ts";
import {
  circle,
  d,
  ellipse,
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
import { block, DARK, disc, STEEL, type Canvas, type PropKind } from "./kit.ts";

const GLASS = "#16283a";

function bough(length: number, random: Random): string {
  const side = (sign: number): Pair[] =>
    times(7, (barb): Pair[] => {
      const [x, spread] = [(length * (barb + 1)) / 8, length * 0.2 * Math.sin(((barb + 2) / 9.6) * Math.PI)];
      return [
        [x - length * 0.04, sign * spread * 0.45],
        [x + length * 0.07, sign * spread * random.between(0.8, 1.25)],
      ];
    }).flat();
  return polygon([[0, 0], ...side(1), [length * 1.06, 0], ...side(-1).reverse()]);
}

function foliage({ w, colour, random }: Canvas): Markup {
  const r = w / 2;
  return [
    circle(r, r, r * 0.78, shade(colour, -0.72)),
    // Each tier is smaller, lighter and nearer the moon than the one under it.
    times(4, (tier) =>
      times((r * r) / 420 / (1 + tier * 0.45) + 4, () => {
        const [angle, out] = [
          random.between(0, 2 * Math.PI),
          Math.sqrt(random.between(0, 1)) * r * (0.86 - tier * 0.13),
        ];
        const tone = shade(colour, -0.58 + tier * 0.18 + random.between(-0.07, 0.07));
        const leaves = times(11, () =>
          place(
            random.between(-17, 17),
            random.between(-17, 17),
            random.between(0, 180),
            shape("M-8 0q8-9 16 0q-8 9-16 0", shade(tone, random.between(-0.15, 0.07))),
          ),
        );
        return place(
          r - tier * r * 0.05 + out * Math.cos(angle),
          r - tier * r * 0.06 + out * Math.sin(angle),
          0,
          circle(3, 4, 16, shade(tone, -0.4)),
          leaves,
        );
      }),
    ),
  ];
}

/** `nose` and `tail` are the lengths of the bonnet and the boot. */
function vehicle({ w, h, colour }: Canvas, nose: number, tail: number): Markup {
  const [back, front] = [tail + (tail > 20 ? 26 : 8), h - nose - 36];
  return [
    [h * 0.14, h * 0.7].map((y) => rect(-4, y, w + 8, 44, "#0e0c12", { rx: 6 })),
    block(3, -5, w - 6, h + 10, STEEL, 9),
    block(0, 0, w, h, colour, 15),
    rect(7, 6, 12, h - 14, "#fff", { opacity: 0.12, rx: 6 }),
    shape(
      d`M13 ${tail}Q${w / 2} ${tail - 8} ${w - 13} ${tail}L${w - 8} ${h - nose}Q${w / 2} ${h - nose + 18} 8 ${h - nose}Z`,
      GLASS,
      outline(shade(colour, -0.6), 2),
    ),
    shape(d`M34 ${front}l-12 38l20 4l14-42z`, "#9fd0e8", { opacity: 0.25 }),
    stroke(
      d`M13 ${tail}L21 ${back}M${w - 13} ${tail}L${w - 21} ${back}M8 ${h - nose}L21 ${front}M${w - 8} ${h - nose}L${w - 21} ${front}M10 ${(back + front) / 2}H${w - 10}`,
      colour,
      5,
    ),
    block(19, back, w - 38, front - back, shade(colour, 0.08), 9),
    stroke(
      d`M20 ${h - nose + 14}L25 ${h - 8}M${w - 20} ${h - nose + 14}L${w - 25} ${h - 8}M${w / 2} ${h - nose + 16}V${h - 8}`,
      shade(colour, -0.35),
      1.5,
    ),
    [-9, w - 3].map((x) => block(x, h - nose - 14, 12, 8, colour)),
    [9, w - 33].map((x) => [
      rect(x, h - 7, 24, 7, "#f6ecc0", { rx: 2 }),
      rect(x, 0, 24, 5, "#d21f2a", { rx: 2 }),
    ]),
  ];
}

export const OUTDOORS = {
  pine: {
    size: [2.6, 2.6],
    colour: "#356b55",
    layer: "canopy",
    draw: ({ w, colour, random }) =>
      times(5, (tier) =>
        times(16 - tier * 2, (index) => {
          const turn = (index * 360) / (16 - tier * 2) + tier * 17 + random.between(-8, 8);
          const moonlight = Math.cos(((turn - 230) * Math.PI) / 180) * 0.14;
          const tone = shade(colour, -0.58 + tier * 0.14 + moonlight);
          const length = (w / 2) * (1 - tier * 0.18) * random.between(0.82, 1);
          return place(
            w / 2,
            w / 2,
            turn,
            shape(bough(length, random), tone, outline(shade(tone, -0.4), 1)),
            stroke(d`M0 0H${length * 0.9}`, shade(tone, 0.08), 1.2),
          );
        }),
      ),
  },
  tree: { size: [3, 3], colour: "#a85f26", layer: "canopy", draw: foliage },
  bush: { size: [0.9, 0.9], colour: "#4c7a42", draw: foliage },
  car: { size: [1.25, 2.8], colour: "#a8242f", draw: (canvas) => vehicle(canvas, 84, 52) },
  van: {
    size: [1.35, 3],
    colour: "#c9b98f",
    draw: (canvas) => [
      vehicle(canvas, 44, 8),
      times(5, (rib) =>
        stroke(
          d`M${36 + (rib * (canvas.w - 72)) / 4} 30V${canvas.h - 130}`,
          shade(canvas.colour, -0.22),
          2.5,
        ),
      ),
      block(canvas.w / 2 - 26, canvas.h - 122, 52, 28, GLASS),
    ],
  },
  dumpster: {
    size: [1.4, 0.85],
    colour: "#2f6b55",
    draw: ({ w, h, colour, random }) => [
      block(0, 0, w, h, colour),
      rect(w / 2, 7, w / 2 - 7, h - 14, "#0e0c12"),
      times(6, () =>
        disc(
          random.between(w / 2 + 16, w - 22),
          random.between(22, h - 22),
          14,
          random.pick(["#33303c", "#4a4654", "#8a8270"]),
        ),
      ),
      block(4, 4, w / 2 - 4, h - 8, "#34303a"),
      times(5, (rib) => stroke(d`M${14 + rib * 11} 12V${h - 12}`, DARK, 3)),
    ],
  },
  "lamp-post": {
    size: [0.3, 1],
    colour: "#ffd98a",
    layer: "canopy",
    draw: ({ w, h, colour }) => [
      disc(w / 2, 10, 12, "#6a6470"),
      block(w / 2 - 4, 8, 8, h - 40, STEEL),
      [30, 24, 18].map((r) => ellipse(w / 2, h - 22, r, r + 8, colour, { opacity: 0.2 })),
      block(w / 2 - 11, h - 44, 22, 42, "#6a6470", 10),
    ],
  },
  "phone-booth": {
    size: [0.8, 0.8],
    colour: "#2f6fc9",
    draw: ({ w, h, colour }) => [
      block(0, 0, w, h, STEEL),
      rect(5, 5, w - 10, h - 10, "#bfeaf2"),
      block(11, 11, w - 22, h - 22, colour),
      place(
        w / 2,
        h / 2,
        -40,
        stroke("M-14 4q14-14 28 0", "#fff", 6),
        stroke("M-15 5l3 3M15 5l-3 3", "#fff", 10),
      ),
    ],
  },
  fence: {
    size: [4, 0.12],
    colour: STEEL,
    draw: ({ w, h, colour }) => [
      stroke(`M0 0${times(w / 12, () => d`l6 ${h}l6 ${-h}`).join("")}`, shade(colour, -0.3), 1.2),
      stroke(d`M0 ${h / 2}H${w}`, colour, 3),
      times(w / 100 + 1, (post) => disc((post * w) / Math.round(w / 100), h / 2, 7, colour)),
    ],
  },
  tyres: {
    size: [0.8, 0.7],
    colour: "#2a2730",
    draw: ({ w, h, colour }) =>
      [
        [24, 24],
        [w - 22, 30],
        [w / 2, h - 22],
      ].map(([x = 0, y = 0]) => [disc(x, y, 24, colour), circle(x, y, 11, "#0a0810", outline("#4a4654", 2))]),
  },
} satisfies Record<string, PropKind>;
