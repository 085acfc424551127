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
import { block, BRIGHTS, DARK, disc, PAPER, STEEL, type PropKind } from "./kit.ts";

const PLASTIC = "#ecd2bc";

function limb(path: string, colour: string, width: number): Markup {
  return [stroke(path, shade(colour, -0.7), width + 3), stroke(path, colour, width)];
}

/** What shops sell, and what they show it on. */
export const SHOPS = {
  mannequin: {
    size: [0.66, 0.66],
    colour: "#e0408f",
    draw: ({ w, h, colour, random }) =>
      place(
        w / 2,
        h / 2,
        0,
        circle(0, 0, w * 0.36, "#5c6470", outline(DARK, 1.5)),
        [-1, 1].map((side) =>
          limb(
            d`M${side * 21} 0l${side * 8} 12l${random.between(-12, 8) * side} ${random.between(10, 22)}`,
            PLASTIC,
            7,
          ),
        ),
        ellipse(0, 0, 27, 13, colour, outline(shade(colour, -0.7), 1.5)),
        shape("M-4 12l4 7l4-7z", PLASTIC, outline(DARK, 1)),
        disc(0, 1, 12.5, PLASTIC),
      ),
  },
  "fallen-mannequin": {
    size: [0.7, 1.3],
    colour: "#d9d4d0",
    draw: ({ w, h, colour, random }) =>
      place(
        w / 2,
        0,
        0,
        [-1, 1].map((side) => [
          limb(
            d`M${side * 8} 70l${side * random.between(2, 12)} 28L${side * random.between(6, 26)} ${h - 6}`,
            "#34303c",
            13,
          ),
          limb(d`M${side * 17} 34l${side * 14} 14l${side * 4} ${random.pick([-24, 22])}`, PLASTIC, 8),
        ]),
        rect(-18, 27, 36, 46, colour, { rx: 8, ...outline(DARK, 1.5) }),
        stroke("M-11 30v41M0 30v41M11 30v41", DARK, 5),
        disc(random.between(-10, 10), 11, 13, PLASTIC),
      ),
  },
  "clothes-rail": {
    size: [1.8, 0.55],
    colour: STEEL,
    draw: ({ w, h, colour, random }) => [
      times((w - 20) / 10, (hanger) =>
        place(
          14 + hanger * 10,
          h / 2,
          random.between(-9, 9),
          rect(-4.5, -h / 2, 9, h, shade(random.pick(BRIGHTS), random.between(-0.35, 0.4)), {
            rx: 4.5,
            ...outline(DARK, 0.8),
          }),
        ),
      ),
      limb(d`M2 ${h / 2}H${w - 2}M2 10V${h - 10}M${w - 2} 10V${h - 10}`, colour, 3),
    ],
  },
  "round-rail": {
    size: [1.2, 1.2],
    colour: "#2fb7c9",
    draw: ({ w, colour, random }) =>
      place(
        w / 2,
        w / 2,
        0,
        times(26, (hanger) =>
          place(
            0,
            0,
            (hanger * 360) / 26,
            rect(w * 0.14, -4.5, w * 0.36, 9, shade(colour, random.between(-0.5, 0.5)), {
              rx: 4.5,
              ...outline(DARK, 0.8),
            }),
          ),
        ),
        circle(0, 0, w * 0.32, "none", outline("#d9dee6", 3)),
        disc(0, 0, w * 0.17, "#b9dce6"),
      ),
  },
  "record-bins": {
    size: [2, 0.55],
    colour: "#2c2733",
    draw: ({ w, h, colour, random }) => [
      block(0, 0, w, h, colour),
      times((w - 8) / 38, (bin) =>
        place(
          7 + bin * 38,
          5,
          0,
          times(5, (sleeve) => rect(0, sleeve * 3.4, 33, 2.4, shade(random.pick(BRIGHTS), 0.3))),
          rect(0, 17, 33, h - 27, shade(random.pick(BRIGHTS), -0.15)),
          circle(16.5, h / 2 + 3, 10, random.pick([DARK, DARK, PAPER])),
          circle(16.5, h / 2 + 3, 3.5, random.pick(BRIGHTS)),
        ),
      ),
    ],
  },
  showcase: {
    size: [1.8, 0.5],
    colour: "#d9b04a",
    draw: ({ w, h, colour, random }) => [
      block(0, 0, w, h, colour, 8),
      rect(6, 6, w - 12, h - 12, "#35566b", { rx: 5 }),
      times((w - 24) / 17, (bottle) =>
        disc(
          19 + bottle * 17,
          h / 2 + random.between(-8, 8),
          random.between(4, 7),
          shade(random.pick(BRIGHTS), 0.45),
        ),
      ),
      shape(d`M${w * 0.3} 6h26l-20 ${h - 12}h-26zM${w * 0.3 + 34} 6h8l-20 ${h - 12}h-8z`, "#fff", {
        opacity: 0.25,
      }),
    ],
  },
  gifts: {
    size: [0.9, 0.7],
    colour: "#f2e2b0",
    draw: ({ w, h, colour, random }) =>
      times(5, (index) => {
        const half = 21 - index * 2;
        const ribbon = d`M${-half + 2} 0H${half - 2}M0 ${-half + 2}V${half - 2}M-6-6L6 6M6-6L-6 6`;
        return place(
          random.between(16, w - 16),
          random.between(16, h - 16),
          random.between(0, 90),
          block(-half, -half, half * 2, half * 2, random.pick(BRIGHTS)),
          stroke(ribbon, colour, 3.5),
        );
      }),
  },
  "exercise-mat": {
    size: [0.6, 1.3],
    colour: "#e0408f",
    layer: "ground",
    draw: ({ w, h, colour, random }) => [
      block(0, 0, w, h, colour, 8),
      stroke(d`M5 ${h / 3}H${w - 5}M5 ${(h * 2) / 3}H${w - 5}`, shade(colour, -0.3), 1.5),
      place(
        w / 2,
        random.between(20, h - 20),
        random.between(0, 180),
        limb("M-10 0H10", STEEL, 3),
        [-16, 8].map((x) => block(x, -7, 9, 14, "#3a3046")),
      ),
    ],
  },
  "seed-bench": {
    size: [2, 0.7],
    colour: "#7a6248",
    draw: ({ w, h, colour, random }) => [
      block(0, 0, w, h, colour),
      times((w - 10) / 31, (column) => {
        const bloom = random.pick(["#f2c14e", "#e2562f", "#f08ab8", "#b08af0", PAPER]);
        return [0.28, 0.72].map((row) =>
          place(
            22 + column * 31,
            h * row,
            random.between(0, 70),
            disc(0, 0, 13, "#b5603a"),
            times(5, (leaf) =>
              place(
                0,
                0,
                leaf * 72,
                ellipse(8, 0, 8, 4, shade("#4c9a52", random.between(-0.4, 0.1))),
                circle(4, 3, 3.4, bloom),
              ),
            ),
          ),
        );
      }),
    ],
  },
  monitors: {
    size: [2.6, 0.85],
    colour: "#4a505c",
    draw: ({ w, h, colour, random }) => [
      block(0, 0, w, h, colour),
      times((w - 10) / 50, (screen) =>
        place(
          7 + screen * 50,
          5,
          0,
          block(0, 0, 46, 44, "#26202f"),
          rect(5, 12, 36, 27, shade("#8fe8d0", random.between(-0.45, 0)), { rx: 5 }),
          stroke("M7 36l11-11h10l11 11M18 25V14M28 25V14", "#12302c", 1.2),
          random.chance(0.4) ? stroke("M23 24v9", DARK, 4) : "",
        ),
      ),
      times((w - 30) / 14, (button) =>
        circle(20 + button * 14, h - 20, 3.4, random.pick(["#6cf08a", "#e02a2a", PAPER, DARK])),
      ),
    ],
  },
} satisfies Record<string, PropKind>;
