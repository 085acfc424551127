import { circle, d, outline, place, rect, shade, shape, stroke, times } from "../../art/svg.ts";
import { block, BRIGHTS, DARK, disc, PAPER, STEEL, type PropKind } from "./kit.ts";

/** A miniature golf course, on the theme of the moon. */
export const GOLF = {
  fairway: {
    size: [4, 1.6],
    colour: "#2f9a6a",
    layer: "ground",
    draw: ({ w, h, colour, random }) => {
      const [bend, lane, cut] = [w * random.between(0.3, 0.55), h * 0.48, 26];
      const course = d`M8 8H${w - 8 - cut}l${cut} ${cut}V${h - 8 - cut}l${-cut} ${cut}H${bend + lane}L${bend} ${lane}H8Z`;
      const [x, y] = [w - h * 0.42, h * 0.66];
      const kerb = random.pick(["#d9cfb8", "#c9a23a", "#b5562f"]);
      return [
        shape(course, "#07050f", { opacity: 0.5, transform: "translate(7 10)" }),
        shape(course, colour),
        times(w, () =>
          circle(
            random.between(12, w - 30),
            random.between(12, lane),
            random.between(0.6, 2),
            shade(colour, random.between(-0.4, 0.2)),
          ),
        ),
        times(w / 2, () =>
          circle(
            random.between(bend + lane, w - 20),
            random.between(lane, h - 18),
            random.between(0.6, 2),
            shade(colour, random.between(-0.4, 0.2)),
          ),
        ),
        stroke(course, DARK, 26, { opacity: 0.25 }),
        stroke(course, shade(kerb, -0.6), 14),
        stroke(course, kerb, 10, { "stroke-linecap": "butt", "stroke-dasharray": "28 2" }),
        times(3, (bumper) => disc(bend + 10 + bumper * 30, 30 + (bumper % 2) * 30, 9, random.pick(BRIGHTS))),
        place(x - 44, y - 14, 35, block(-6, -24, 12, 48, kerb)),
        rect(24, lane / 2 - 9, 22, 26, DARK, { rx: 3 }),
        disc(35, lane / 2 + 4, 4.5, "#ffffff"),
        circle(x, y, 8, "#07050f", outline(PAPER, 2)),
        stroke(d`M${x} ${y}l16-34`, PAPER, 2.5),
        shape(d`M${x + 16} ${y - 34}l22 14l-29 2z`, "#e2323c"),
      ];
    },
  },
  rocket: {
    size: [1.2, 2.6],
    colour: "#d9d6dc",
    draw: ({ w, h, colour }) =>
      place(
        w / 2,
        0,
        0,
        shape(
          d`M0 ${h * 0.5}L${w / 2} ${h * 0.82}V${h}L0 ${h * 0.82}L${-w / 2} ${h}V${h * 0.82}Z`,
          "#c22b3a",
          outline(DARK, 2),
        ),
        shape(
          d`M0 0Q${w * 0.52} ${h * 0.3} ${w * 0.2} ${h * 0.9}H${-w * 0.2}Q${-w * 0.52} ${h * 0.3} 0 0`,
          colour,
          outline(DARK, 2),
        ),
        shape(d`M0 0Q${w * 0.52} ${h * 0.3} ${w * 0.2} ${h * 0.9}H8Q${w * 0.26} ${h * 0.3} 0 0`, DARK, {
          opacity: 0.3,
        }),
        shape(d`M0 0q18 14 26 40h-52q8-26 26-40`, "#c22b3a"),
        [0.32, 0.52].map((y) => [disc(0, h * y, 15, STEEL), circle(0, h * y, 9, "#2fb7c9")]),
        block(-5, h * 0.68, 10, h * 0.32, "#c22b3a"),
      ),
  },
  saucer: {
    size: [1.5, 1.5],
    colour: "#a9a3c9",
    draw: ({ w, colour }) =>
      place(
        w / 2,
        w / 2,
        0,
        disc(0, 0, w / 2, colour),
        times(12, (lamp) =>
          place(
            0,
            0,
            lamp * 30,
            stroke(d`M${w / 5} 0H${w / 2 - 2}`, shade(colour, -0.4), 1.2),
            disc(w * 0.41, w * 0.11, 5, lamp % 2 ? "#e8b838" : "#e0408f"),
          ),
        ),
        disc(0, 0, w / 4.5, "#58d6a0"),
        stroke(d`M${-w / 8} -4q2-14 16-16`, "#ffffff", 4, { opacity: 0.7 }),
      ),
  },
  crater: {
    size: [1, 1],
    colour: "#a39fae",
    draw: ({ w, colour, random }) =>
      place(
        w / 2,
        w / 2,
        0,
        times(18, (lump) =>
          place(
            0,
            0,
            lump * 20,
            circle(
              w * 0.36,
              0,
              w * random.between(0.11, 0.16),
              shade(colour, -0.25 - 0.25 * Math.cos(lump * 0.35 - 0.8)),
            ),
          ),
        ),
        circle(0, 0, w * 0.33, shade(colour, -0.7), outline(shade(colour, 0.15), 4)),
        circle(w * 0.05, w * 0.06, w * 0.23, shade(colour, -0.45)),
      ),
  },
} satisfies Record<string, PropKind>;
