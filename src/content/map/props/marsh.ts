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
import { block, DARK, disc, PAPER, STEEL, strew, type PropKind } from "./kit.ts";

function duck(colour: string): Markup {
  return [
    shape("M-17 0q10-12 24-8q8 8 0 16q-14 4-24-8", colour, outline(DARK, 1)),
    stroke("M-11-1l13-4M-11 1l13 4", shade(colour, -0.45), 2),
    stroke("M15 0h6", "#d9a82a", 4),
    disc(11, 0, 6, "#1f5c3c"),
  ];
}

/** A salt marsh, and the things that gunners leave in one. */
export const MARSH = {
  reeds: {
    size: [2, 2],
    colour: "#b59a4e",
    draw: (canvas) =>
      strew(canvas, 9, () =>
        times(9, (blade) => {
          const { random, colour } = canvas;
          const length = random.between(22, 48);
          return place(
            0,
            0,
            blade * 40 + random.between(-18, 18),
            shape(
              d`M0-2Q${length / 2} -8 ${length} 3Q${length / 2} -2 0 2Z`,
              shade(colour, random.between(-0.55, 0.2)),
            ),
            blade === 0 ? stroke(d`M${length - 12} 0l10 2`, "#4a2a16", 5) : "",
          );
        }),
      ),
  },
  boardwalk: {
    size: [4, 0.9],
    colour: "#8f8268",
    layer: "ground",
    draw: ({ w, h, colour, random }) => [
      rect(5, 9, w, h, "#050a0a", { opacity: 0.45 }),
      [12, h - 20].map((y) => rect(0, y, w, 8, "#2a2018")),
      times(w / 18, (plank) =>
        random.chance(0.05)
          ? ""
          : place(
              plank * 18,
              random.between(-3, 3),
              random.between(-1.5, 1.5),
              block(0, 0, 16.5, h, shade(colour, random.between(-0.3, 0.08)), 1),
              [16, h - 16].map((y) => circle(8, y, 1.3, DARK)),
            ),
      ),
      times(w / 140 + 0.5, (post) => [-3, h + 3].map((y) => disc(12 + post * 140, y, 8, "#5c4a34"))),
    ],
  },
  skiff: {
    size: [0.95, 2.5],
    colour: "#5f7048",
    draw: ({ w, h, colour }) => {
      const hull = d`M${w / 2} 0Q${w * 1.12} ${h * 0.3} ${w * 0.9} ${h - 14}H${w * 0.1}Q${-w * 0.12} ${h * 0.3} ${w / 2} 0Z`;
      return [
        shape(hull, "#54422c", outline(DARK, 12)),
        times(7, (rib) => stroke(d`M14 ${h * (0.28 + rib * 0.1)}H${w - 14}`, "#33261a", 3)),
        [0.3, 0.55, 0.82].map((y) => block(9, h * y, w - 18, 19, "#a8895a", 1)),
        stroke(hull, colour, 9),
        stroke(hull, shade(colour, 0.3), 2),
        stroke(d`M${w * 0.3} ${h * 0.2}L${w * 0.62} ${h * 0.7}`, "#d9bc86", 4),
        stroke(d`M${w * 0.62} ${h * 0.7}l6 26`, "#d9bc86", 10),
        block(w / 2 - 13, h - 24, 26, 30, "#3a4048", 8),
      ];
    },
  },
  decoys: {
    size: [2.4, 1.8],
    colour: "#b0a08a",
    draw: (canvas) => strew(canvas, 2.2, () => duck(shade(canvas.colour, canvas.random.between(-0.5, 0.2)))),
  },
  "decoy-shelf": {
    size: [1.8, 0.46],
    colour: "#5c3e26",
    draw: ({ w, h, colour, random }) => [
      block(0, 0, w, h, colour),
      times(w / 30 - 0.5, (slot) =>
        place(
          18 + slot * 30,
          h / 2 - 2,
          random.between(75, 105),
          duck(random.pick(["#b0a08a", "#e6dcc3", "#6b4a30"])),
        ),
      ),
    ],
  },
  /** A wooden man, lying on his back with one arm raised. */
  effigy: {
    size: [0.6, 1.25],
    colour: "#c9a56a",
    draw: ({ w, h, colour, random }) =>
      place(
        w / 2,
        0,
        0,
        stroke(d`M0 ${h - 10}q-22 16 2 24t22 4`, PAPER, 1.5),
        disc(24, h + 18, 6, "#59616a"),
        [
          stroke("M-17 40L-27 80M17 40L33 26L31 0", DARK, 14),
          stroke("M-17 40L-27 80M17 40L33 26L31 0", colour, 11),
        ],
        shape(d`M-21 34Q0 26 21 34L15 ${h - 24}L0 ${h}L-15 ${h - 24}Z`, colour, outline(DARK, 1.5)),
        stroke(d`M-9 40v${h - 66}M2 38v${h - 50}M11 42v${h - 72}`, shade(colour, -0.3), 1),
        disc(0, 16, 15, "#e2c79a"),
        random.chance(0.7)
          ? [circle(-5, 13, 2.4, DARK), circle(5, 13, 2.4, DARK), circle(0, 23, 3, "#5c0a12")]
          : "",
      ),
  },
  "gun-rack": {
    size: [1.4, 0.5],
    colour: "#4a2e1c",
    draw: ({ w, h, colour }) => [
      block(0, 0, w, h, colour),
      rect(5, 5, w - 10, h - 10, "#2c4a38"),
      [15, h - 15].map((y) => [
        stroke(d`M44 ${y}H${w - 12}`, STEEL, 3.5),
        shape(d`M10 ${y - 5}l28 3l40-1v6l-40 1l-28 4z`, "#a8672f", outline(DARK, 1)),
      ]),
    ],
  },
  bell: {
    size: [0.9, 0.7],
    colour: "#c2a552",
    draw: ({ w, h, colour }) => [
      times(3, (ring) => disc(w / 2, h / 2, (h / 2) * (1 - ring * 0.24), shade(colour, ring * 0.1 - 0.15))),
      block(0, h / 2 - 6, w, 12, "#4a3420"),
      [0, w - 14].map((x) => block(x, h / 2 - 14, 14, 28, "#33241a")),
      stroke(d`M14 ${h / 2}q-14 30 4 40t-14 14`, PAPER, 2.5),
    ],
  },
  net: {
    size: [1.5, 1.2],
    colour: "#b5a980",
    layer: "ground",
    draw: ({ w, h, colour, random }) => [
      times(w / 11, (cord) =>
        stroke(d`M${cord * 11} ${random.between(0, 14)}q-20 ${h / 2} 6 ${h - 14}`, colour, 1, {
          opacity: 0.7,
        }),
      ),
      times(h / 11 - 1, (cord) =>
        stroke(d`M${random.between(-12, 0)} ${8 + cord * 11}q${w / 2} -18 ${w} 4`, colour, 1, {
          opacity: 0.7,
        }),
      ),
      times(5, (float) => disc((float * w) / 4.5, random.between(0, 12), 6, "#c9772f")),
    ],
  },
  weed: {
    size: [2, 1.5],
    colour: "#66803c",
    layer: "ground",
    draw: (canvas) =>
      strew(canvas, 45, () =>
        ellipse(
          0,
          0,
          canvas.random.between(2, 8),
          3,
          shade(canvas.colour, canvas.random.between(-0.45, 0.1)),
          { opacity: 0.8 },
        ),
      ),
  },
} satisfies Record<string, PropKind>;
