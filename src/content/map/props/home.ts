import { circle, d, ellipse, outline, place, rect, shade, shape, stroke, times } from "../../art/svg.ts";
import { block, chair, DARK, disc, paper, PAPER, STEEL, type PropKind } from "./kit.ts";

/** The furniture of places where people sleep and eat. */
export const HOME = {
  bed: {
    size: [0.8, 1.45],
    colour: "#8c3b32",
    draw: ({ w, h, colour, random }) => [
      block(0, 0, w, h, "#5c3e26"),
      block(4, 7, w - 8, h - 12, "#d9d2c0", 6),
      place(w / 2, 24, random.between(-7, 7), block(-w / 2 + 13, -11, w - 26, 24, "#f2ecdc", 9)),
      block(2, 44, w - 4, h - 48, colour, 6),
      times((h - 70) / 20, (row) => rect(4, 66 + row * 20, w - 8, 7, DARK, { opacity: 0.22 })),
      times((w - 14) / 20, (row) => rect(11 + row * 20, 46, 7, h - 52, PAPER, { opacity: 0.16 })),
      shape(d`M2 44H${w - 2}v${random.between(10, 30)}L2 57Z`, "#e6e0d0", outline("#8a8270", 1)),
    ],
  },
  armchair: {
    size: [0.66, 0.62],
    colour: "#7a3a26",
    draw: ({ w, h, colour }) => [
      block(0, 0, w, h - 4, shade(colour, -0.22), 14),
      block(12, 16, w - 24, h - 16, colour, 8),
      times(3, (button) => circle(w / 2 + (button - 1) * 13, 8, 1.8, DARK)),
    ],
  },
  "dining-table": {
    size: [2.6, 0.85],
    overhang: [0, 0.32],
    colour: "#7a4c2a",
    draw: ({ w, h, colour, random }) => {
      const seats = times(w / 65, (seat) => ((seat + 0.5) * w) / Math.round(w / 65));
      const wood = shade(colour, -0.15);
      return [
        seats.map((x) => [
          place(x, -9, random.between(-16, 16), chair(wood)),
          place(x, h + 9, random.between(160, 200), chair(wood)),
        ]),
        block(0, 0, w, h, colour, 8),
        rect(3, h / 2 - 10, w - 6, 20, PAPER, { opacity: 0.7 }),
        seats.map((x) => [
          [16, h - 16].map((y) => [
            disc(x, y, 11, "#f2ecdc"),
            circle(x + 1, y, random.between(1, 6), "#8a4a26"),
            stroke(d`M${x + 16} ${y - 8}v16`, STEEL, 2),
          ]),
          disc(x + random.between(-20, 20), h / 2, 6, random.pick(["#2c5a38", "#e8b838", "#7a1a26"])),
        ]),
      ];
    },
  },
  "card-table": {
    size: [1, 1],
    overhang: [0.18, 0.18],
    colour: "#2c6444",
    draw: ({ w, colour, random }) =>
      place(
        w / 2,
        w / 2,
        0,
        times(4, (seat) =>
          place(0, 0, seat * 90 + random.between(25, 55), place(0, -w / 2 - 6, 0, chair("#6b4428"))),
        ),
        disc(0, 0, w / 2, "#6b4428"),
        circle(0, 0, w / 2 - 8, colour),
        times(11, (card) =>
          place(
            0,
            0,
            random.between(0, 360),
            card % 3
              ? rect(random.between(4, w / 4), 0, 9, 13, "#f2ecdc", outline("#a8242f", 0.7))
              : disc(w / 3, 0, 5, "#c98a2a"),
          ),
        ),
      ),
  },
  hearth: {
    size: [1.7, 0.75],
    colour: "#7d766c",
    draw: ({ w, h, colour, random }) => [
      times(3, (row) =>
        times(6, (stone) =>
          block((stone * w) / 6, (row * h) / 3, w / 6, h / 3, shade(colour, random.between(-0.3, 0.1)), 6),
        ),
      ),
      rect(w * 0.22, 12, w * 0.56, h - 26, "#140c0c", { rx: 8 }),
      ellipse(w / 2, h / 2, w * 0.22, h * 0.26, "#d9481a"),
      [-20, 25].map((turn) => place(w / 2, h / 2, turn, block(-30, -5, 60, 11, "#3a2418", 5))),
      times(16, () =>
        circle(
          w / 2 + random.between(-24, 24),
          h / 2 + random.between(-12, 12),
          random.between(2, 6),
          random.pick(["#ffb02a", "#ff7a1a", "#ffe28a"]),
          { opacity: 0.85 },
        ),
      ),
    ],
  },
  bookcase: {
    size: [1.6, 0.36],
    colour: "#5c3e26",
    draw: ({ w, h, colour, random }) => [
      block(0, 0, w, h, colour),
      rect(4, 6, w - 8, h - 8, DARK),
      times((w - 12) / 8, (book) =>
        rect(
          6 + book * 8,
          7,
          7,
          random.between(h - 20, h - 9),
          shade(random.pick(["#8c3b32", "#c9b27a", "#3f6280", "#3f6b4a"]), random.between(-0.3, 0.1)),
        ),
      ),
    ],
  },
  bathtub: {
    size: [0.7, 1.4],
    colour: "#6f9ea6",
    draw: ({ w, h, colour }) => [
      block(0, 0, w, h, "#e4e6df", 26),
      rect(9, 14, w - 18, h - 24, colour, { rx: 22, ...outline("#9aa6a8", 3) }),
      stroke(d`M20 40q-3 30 0 56`, "#ffffff", 3, { opacity: 0.4 }),
      stroke(d`M${w / 2} 5v16m-11-15h22`, "#a8863a", 4),
    ],
  },
  television: {
    size: [0.7, 0.45],
    colour: "#6b4428",
    draw: ({ w, h, colour }) => [
      block(6, h - 8, w - 22, 12, "#a9e2f0", 6),
      block(0, 0, w, h - 3, colour),
      stroke(d`M${w / 2 - 24} -4L${w / 2} 20l26-20`, STEEL, 2),
      disc(w / 2, 20, 6, DARK),
    ],
  },
  "side-table": {
    size: [0.45, 0.45],
    colour: "#6b4428",
    draw: ({ w, h, colour, random }) => [
      block(0, 0, w, h, colour),
      paper(w * 0.6, h * 0.58, random),
      disc(w * 0.38, h * 0.38, 13, "#f0d08a"),
      circle(w * 0.38, h * 0.38, 4, "#fffbe6"),
    ],
  },
  stairs: {
    size: [1, 1.8],
    colour: "#8a8890",
    layer: "ground",
    draw: ({ w, h, colour }) => [
      times(h / 20, (step) => block(0, step * 20, w, 20, shade(colour, -0.9 + (step * 18) / h), 1)),
      [0, w - 7].map((x) => block(x, 0, 7, h, "#4a4654")),
    ],
  },
  logs: {
    size: [1.2, 0.6],
    colour: "#7a5632",
    draw: ({ w, h, colour, random }) =>
      times(w / 17, (log) =>
        place(
          log * 17,
          random.between(-5, 5),
          random.between(-4, 4),
          block(0, 0, 17, h, shade(colour, random.between(-0.3, 0.1)), 5),
          stroke(d`M6 8v${h / 2}m5-14v${h / 2}`, shade(colour, -0.5), 1),
          ellipse(8.5, h - 4, 7.5, 4, "#d9bc86"),
        ),
      ),
  },
} satisfies Record<string, PropKind>;
