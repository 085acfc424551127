import { circle, d, outline, place, rect, shade, shape, stroke, times } from "../../art/svg.ts";
import { block, BRIGHTS, chair, DARK, disc, paper, PAPER, STEEL, type PropKind } from "./kit.ts";

function telephone(x: number, y: number): string {
  return place(
    x,
    y,
    12,
    block(-11, -9, 22, 22, "#b3202c", 5),
    circle(0, 5, 5, PAPER),
    block(-16, -11, 32, 9, "#d2323c", 4),
  );
}

export const FURNITURE = {
  chair: {
    size: [0.4, 0.4],
    colour: "#c9772f",
    draw: ({ w, h, colour }) => place(w / 2, h / 2, 0, chair(colour)),
  },
  stool: {
    size: [0.34, 0.34],
    colour: "#c22b3a",
    draw: ({ w, colour }) => [disc(w / 2, w / 2, w / 2, STEEL), disc(w / 2, w / 2, w / 2 - 3, colour)],
  },
  bench: {
    size: [1.8, 0.36],
    colour: "#c9772f",
    draw: ({ w, h, colour }) => [
      [14, w - 22].map((x) => rect(x, -2, 8, h + 4, DARK)),
      times(3, (slat) => block(0, (slat * h) / 3, w, h / 3, colour, 2)),
    ],
  },
  sofa: {
    size: [1.5, 0.62],
    colour: "#7a6a2f",
    draw: ({ w, h, colour }) => [
      block(0, 0, w, h - 4, shade(colour, -0.2), 9),
      times(3, (seat) => block(13 + (seat * (w - 26)) / 3, 16, (w - 26) / 3, h - 16, colour, 7)),
    ],
  },
  counter: {
    size: [2, 0.55],
    colour: "#2f9c9c",
    draw: ({ w, h, colour, random }) => [
      block(0, 0, w, h, STEEL, 6),
      rect(4, 4, w - 8, h - 8, colour, { rx: 4 }),
      times(w / 70, () =>
        circle(
          random.between(14, w - 14),
          random.between(14, h - 14),
          6,
          "none",
          outline(shade(colour, -0.25), 1.5),
        ),
      ),
      paper(w * 0.3, h / 2, random),
      block(w - 58, 7, 38, h - 16, "#b9ad92"),
      rect(w - 53, 11, 28, 8, "#1d3b2a"),
      times(8, (key) => rect(w - 52 + (key % 4) * 7, 23 + Math.floor(key / 4) * 7, 5, 5, DARK)),
    ],
  },
  desk: {
    size: [1.5, 0.72],
    colour: "#7a4c2a",
    draw: ({ w, h, colour, random }) => [
      block(0, 0, w, h, colour),
      rect(w / 2 - 34, 18, 68, h - 26, "#2c4a38", { rx: 2 }),
      times(4, () => paper(random.between(40, w - 50), random.between(22, h - 20), random)),
      telephone(w - 24, 26),
      disc(20, 20, 13, "#3f9a62"),
      disc(22, h - 16, 6, PAPER),
    ],
  },
  booth: {
    size: [1.6, 1.05],
    colour: "#c22b3a",
    draw: ({ w, h, colour, random }) => [
      [0, w - 42].map((x) => [
        block(x, 0, 42, h, colour, 7),
        times(5, (seam) => stroke(d`M${x + 4} ${((seam + 1) * h) / 6}h34`, shade(colour, -0.3), 1.2)),
      ]),
      [0, w - 14].map((x) => block(x, 0, 14, h, shade(colour, -0.2), 6)),
      block(48, 0, w - 96, h - 8, STEEL, 7),
      rect(51, 3, w - 102, h - 14, "#e2cf9c", { rx: 5 }),
      disc(w / 2 - 6, 13, 4.5, "#c8201f"),
      disc(w / 2 + 6, 13, 4.5, "#e8b838"),
      [38, 72].map((y) => {
        const x = w / 2 + random.between(-13, 13);
        return [disc(x, y, 12, "#f2ecdc"), shape(d`M${x - 6} ${y - 6}l14 4l-10 10z`, "#d1702a")];
      }),
    ],
  },
  "party-table": {
    size: [2.2, 0.8],
    overhang: [0, 0.32],
    colour: "#d98fb4",
    draw: ({ w, h, colour, random }) => {
      const seats = times(4, (seat) => ((seat + 0.5) * w) / 4);
      return [
        seats.map((x) => [
          place(x, -8, random.between(-14, 14), chair(random.pick(BRIGHTS))),
          place(x, h + 8, random.between(160, 200), chair(random.pick(BRIGHTS))),
        ]),
        block(0, 0, w, h, colour, 5),
        rect(3, h / 2 - 11, w - 6, 22, PAPER, { opacity: 0.55 }),
        seats.map((x) => [
          disc(x, 14, 9, "#f2ecdc"),
          disc(x, h - 14, 9, "#f2ecdc"),
          disc(x + 16, 13, 4, random.pick(BRIGHTS)),
        ]),
        disc(w / 2, h / 2, 21, "#fbe9ef"),
        times(7, (candle) =>
          circle(w / 2 + 12 * Math.cos(candle * 0.9), h / 2 + 12 * Math.sin(candle * 0.9), 2.4, "#e2562f"),
        ),
      ];
    },
  },
  shelves: {
    size: [1.6, 0.4],
    colour: "#5c4630",
    draw: ({ w, h, colour, random }) => [
      block(0, 0, w, h, colour),
      times(w / 27 - 0.5, (slot) => {
        const tone = random.pick(["#b08a52", "#8c3b32", "#c9c0a4", "#4c7080"]);
        return random.chance(0.5)
          ? disc(17 + slot * 27, h / 2, random.between(8, 12), tone)
          : block(6 + slot * 27, 6, 23, random.between(18, h - 10), tone, 1);
      }),
    ],
  },
  lockers: {
    size: [1.8, 0.38],
    colour: "#3f7fa8",
    draw: ({ w, h, colour, random }) =>
      times(w / 30, (index) => [
        block(index * 30, 0, 30, h, shade(colour, random.between(-0.2, 0.08)), 1),
        stroke(d`M${index * 30 + 8} 10h14m-14 5h14m-14 5h14`, shade(colour, -0.5), 1.4),
        rect(index * 30 + 19, h - 2, 6, 5, "#e8b838"),
      ]),
  },
  safe: {
    size: [0.6, 0.55],
    colour: "#46554c",
    draw: ({ w, h, colour }) => [
      block(w / 2 - 9, h - 4, 18, 10, STEEL),
      block(0, 0, w, h, colour, 5),
      rect(8, 8, w - 16, h - 16, "none", outline("#c2a552", 1.2)),
    ],
  },
  box: {
    size: [0.55, 0.48],
    colour: "#a8814d",
    draw: ({ w, h, colour }) => [
      block(0, 0, w, h, colour, 1),
      rect(0, h / 2 - 4, w, 8, shade(colour, 0.25)),
      stroke(d`M1 ${h / 2}H${w - 1}`, shade(colour, -0.5), 1),
      rect(7, 6, 14, 9, PAPER),
    ],
  },
  drum: {
    size: [0.5, 0.5],
    colour: "#a83a2a",
    draw: ({ w, colour }) => [
      disc(w / 2, w / 2, w / 2, colour),
      circle(w / 2, w / 2, w / 2 - 7, "none", outline(shade(colour, -0.4), 1.5)),
      disc(w * 0.66, w * 0.38, 4, STEEL),
    ],
  },
  plant: {
    size: [0.7, 0.7],
    colour: "#3f7d45",
    draw: ({ w, colour, random }) => [
      disc(w / 2, w / 2, w / 4, "#a5562f"),
      times(15, (leaf) =>
        place(
          w / 2,
          w / 2,
          leaf * 137,
          shape(
            d`M0 0q${w / 5} -11 ${w / 2 - leaf} 0q${-w / 4} 10 ${leaf - w / 2} 0`,
            shade(colour, random.between(-0.3, 0.2)),
            outline("#15301c", 0.8),
          ),
        ),
      ),
    ],
  },
} satisfies Record<string, PropKind>;
