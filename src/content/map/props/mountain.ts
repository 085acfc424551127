import {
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
  type Pair,
} from "../../art/svg.ts";
import { block, DARK, disc, STEEL, type PropKind } from "./kit.ts";

/** Rock, snow, and the ways up and into a mountain. */
export const MOUNTAIN = {
  boulder: {
    size: [1.3, 1.1],
    colour: "#dfe9f7",
    draw: ({ w, h, colour, random }) => {
      const rim = times(9, (corner): Pair => {
        const reach = random.between(0.38, 0.54);
        return [w * reach * Math.cos(corner * 0.7), h * reach * Math.sin(corner * 0.7)];
      });
      const peak: Pair = [-w * 0.08, -h * 0.1];
      return place(
        w / 2,
        h / 2,
        0,
        rim.map((point, index) =>
          shape(
            polygon([peak, point, rim[(index + 1) % rim.length] ?? point]),
            shade("#66708a", -0.3 - 0.3 * Math.cos(index * 0.7 - 0.6)),
            outline("#1c2030", 1),
          ),
        ),
        // The cap takes the plan's colour: snow outside, bare stone below ground.
        shape(
          polygon(
            rim.map(([x, y]): Pair => [
              peak[0] + x * random.between(0.4, 0.7),
              peak[1] + y * random.between(0.4, 0.7),
            ]),
          ),
          colour,
          { ...outline(colour, 6), "stroke-linejoin": "round" },
        ),
      );
    },
  },
  drift: {
    size: [2.4, 0.9],
    colour: "#dfe9f7",
    layer: "ground",
    draw: ({ w, h, colour }) =>
      times(6, (layer) => [
        shape(
          d`M0 ${h / 2}Q${w * 0.3} ${h * 0.2} ${w * 0.55} ${h / 2}T${w} ${h / 2}Q${w / 2} ${h * (0.8 + layer * 0.14)} 0 ${h / 2}`,
          "#33466e",
          { opacity: 0.06 },
        ),
        shape(
          d`M0 ${h / 2}Q${w * 0.3} ${h * 0.2} ${w * 0.55} ${h / 2}T${w} ${h / 2}Q${w * 0.35} ${-layer * h * 0.12} 0 ${h / 2}`,
          colour,
          { opacity: 0.22 },
        ),
      ]),
  },
  footprints: {
    size: [4, 0.6],
    colour: "#3a4c74",
    layer: "ground",
    draw: ({ w, h, colour, random }) =>
      times(w / 30, (step) =>
        place(
          step * 30,
          h / 2 + Math.sin(step / 3) * h * 0.3 + (step % 2 ? 8 : -8),
          random.between(-12, 12),
          ellipse(4, 0, 8, 4.5, colour, { opacity: 0.55 }),
          ellipse(-8, 0, 3.5, 3.5, colour, { opacity: 0.55 }),
        ),
      ),
  },
  rails: {
    size: [5, 0.6],
    colour: "#5c4630",
    layer: "ground",
    draw: ({ w, h, colour, random }) => [
      times(w / 30, (tie) =>
        block(tie * 30 + 6, random.between(-2, 2), 14, h, shade(colour, random.between(-0.3, 0.1)), 1),
      ),
      [12, h - 12].map((y) => [stroke(d`M0 ${y}H${w}`, DARK, 7), stroke(d`M0 ${y - 1}H${w}`, STEEL, 3)]),
    ],
  },
  "cable-car": {
    size: [1.9, 1.2],
    colour: "#c9322a",
    draw: ({ w, h, colour }) => [
      block(0, 0, w, h, colour, 22),
      rect(8, 8, w - 16, h - 16, "#1d3850", { rx: 16 }),
      times(4, (bar) => rect(30 + (bar * (w - 66)) / 3, 5, 6, h - 10, colour)),
      block(20, 20, w - 40, h - 40, "#dfe4ea", 12),
      block(w / 2 - 44, h / 2 - 15, 88, 30, "#4a4654"),
      [-28, 28].map((x) => disc(w / 2 + x, h / 2, 11, STEEL)),
    ],
  },
  cables: {
    size: [6, 0.16],
    colour: "#20242e",
    layer: "canopy",
    draw: ({ w, h, colour }) => [
      [0, h].map((y) => [
        stroke(d`M0 ${y}H${w}`, colour, 5),
        stroke(d`M0 ${y - 1}H${w}`, STEEL, 1.5, { "stroke-dasharray": "5 4" }),
      ]),
      disc(0, h / 2, 30, "#c79a2a"),
      times(6, (spoke) => place(0, h / 2, spoke * 60, stroke("M6 0H21", DARK, 5))),
    ],
  },
} satisfies Record<string, PropKind>;
