import type { Random } from "../../art/random.ts";
import {
  circle,
  d,
  group,
  outline,
  place,
  rect,
  shade,
  shape,
  stroke,
  times,
  type Markup,
} from "../../art/svg.ts";
import { block, DARK, disc, paper, PAPER, STEEL, strew, type PropKind } from "./kit.ts";

const BRASS = "#c2a552";

/** A glass negative: black stars on a clear sky. */
function plate(x: number, y: number, random: Random): string {
  return place(
    x,
    y,
    random.between(-14, 14),
    rect(-15, -15, 30, 30, "#c4d2d6", outline("#3a4850", 1.2)),
    times(9, () => circle(random.between(-12, 12), random.between(-12, 12), random.between(0.6, 2), DARK)),
  );
}

function graduations(r: number, count: number, colour: string): Markup {
  return times(count, (mark) =>
    place(0, 0, (mark * 360) / count, stroke(d`M${r} 0h${mark % 6 ? -7 : -16}`, colour, 2)),
  );
}

/** The instruments of an observatory that still works on glass. */
export const OBSERVATORY = {
  "dome-track": {
    size: [7.6, 7.6],
    colour: "#8a6844",
    layer: "ground",
    draw: ({ w, colour, random }) =>
      place(
        w / 2,
        w / 2,
        0,
        circle(0, 0, w / 2, DARK),
        times(72, (board) =>
          place(
            0,
            0,
            board * 5,
            shape(
              d`M0 0L${w / 2 - 30} 0l-1.4 ${(w / 2 - 30) * 0.085}Z`,
              shade(colour, random.between(-0.3, 0.05)),
            ),
          ),
        ),
        [0.16, 0.3].map((r) => circle(0, 0, w * r, "none", outline(BRASS, 3))),
        circle(0, 0, w / 2 - 16, "none", outline("#66707c", 24)),
        graduations(w / 2 - 32, 72, PAPER),
        times(16, (wheel) => place(0, 0, wheel * 22.5, block(w / 2 - 26, -16, 20, 32, "#a83a2a"))),
      ),
  },
  telescope: {
    size: [1.9, 4.6],
    colour: "#dfe2e0",
    draw: ({ w, h, colour }) =>
      place(
        w / 2,
        0,
        0,
        block(-w * 0.42, h * 0.42, w * 0.84, h * 0.3, "#38506b", 20),
        block(-w / 2 - 20, h * 0.55, w + 40, 24, STEEL),
        [0, 18, 36].map((x) => block(w / 2 - 20 + x, h * 0.55 - 26, 17, 76, "#3a4048", 5)),
        place(-w / 2 - 6, h * 0.575, 0, disc(0, 0, 34, BRASS), graduations(30, 24, DARK)),
        block(-46, 0, 92, h - 44, colour, 8),
        rect(-34, 4, 15, h - 52, "#ffffff", { opacity: 0.6 }),
        rect(16, 2, 29, h - 48, "#1c2848", { opacity: 0.32 }),
        [0.2, 0.48, 0.62, 0.84].map((y) => block(-50, h * y, 100, 11, BRASS)),
        block(-54, -4, 108, 50, "#2a3040", 6),
        block(-72, h * 0.64, 17, h * 0.28, BRASS, 4),
        block(-24, h - 46, 48, 28, "#2a3040"),
        block(-8, h - 20, 16, 22, BRASS),
      ),
  },
  dish: {
    size: [1.8, 1.8],
    colour: "#dfe4ea",
    draw: ({ w, colour }) =>
      place(
        w / 2,
        w / 2,
        0,
        disc(0, 0, w / 2, STEEL),
        times(6, (ring) =>
          circle(ring * 2, ring * 2.5, w * (0.47 - ring * 0.06), shade(colour, -0.35 + ring * 0.07)),
        ),
        times(12, (rib) => place(0, 0, rib * 30, stroke(d`M8 0H${w * 0.47}`, shade(colour, -0.45), 1))),
        stroke(d`M0 ${-w * 0.47}L-12 -14L${w * 0.41} ${w * 0.24}M-12 -14L${-w * 0.41} ${w * 0.24}`, DARK, 4),
        disc(-12, -14, 10, "#a83a2a"),
      ),
  },
  cogwheel: {
    size: [1.4, 1.4],
    colour: BRASS,
    draw: ({ w, colour }) =>
      place(
        w / 2,
        w / 2,
        0,
        times(24, (tooth) => place(0, 0, tooth * 15, block(w / 2 - 14, -w / 30, 14, w / 15, colour, 1))),
        disc(0, 0, w / 2 - 8, colour),
        circle(0, 0, w * 0.32, DARK),
        times(6, (spoke) => place(0, 0, spoke * 60, block(0, -5, w * 0.34, 10, colour, 1))),
        disc(0, 0, w / 9, STEEL),
      ),
  },
  console: {
    size: [2, 0.65],
    colour: "#7d8c94",
    draw: ({ w, h, colour, random }) => [
      block(0, 0, w, h, colour),
      times(w / 66, (bay) =>
        place(
          6 + bay * 65,
          6,
          0,
          rect(0, 0, 56, 28, "#10201c", { rx: 6, ...outline(DARK, 2) }),
          bay % 2
            ? [14, 42].map((x) => [disc(x, 14, 11, STEEL), circle(x, 14, 3, DARK)])
            : stroke(
                `M5 14${times(7, (n) => d`L${11 + n * 6.5} ${random.between(5, 23)}`).join("")}`,
                "#6bff9c",
                1.5,
              ),
          times(14, (key) =>
            rect(
              1 + (key % 7) * 8,
              35 + Math.floor(key / 7) * 9,
              6,
              6,
              random.pick([DARK, DARK, PAPER, "#e2562f", "#e8b838"]),
            ),
          ),
        ),
      ),
    ],
  },
  "plate-rack": {
    size: [2.4, 0.5],
    colour: "#46605c",
    draw: ({ w, h, colour, random }) => [
      block(0, 0, w, h, colour),
      rect(4, 5, w - 8, h - 10, DARK),
      times((w - 12) / 5, (slot) =>
        random.chance(0.1)
          ? ""
          : rect(
              6 + slot * 5,
              random.between(6, 10),
              3.6,
              h - 16,
              shade("#d2bc84", random.between(-0.4, 0.2)),
            ),
      ),
      times(w / 60 - 1, (bay) => rect(58 + bay * 60, 2, 5, h - 4, colour)),
    ],
  },
  "light-table": {
    size: [1.6, 0.8],
    colour: "#f2fbff",
    draw: ({ w, h, colour, random }) => [
      block(0, 0, w, h, "#4a5460", 5),
      rect(8, 8, w - 16, h - 16, colour),
      times(w / 42 - 1, (slot) => plate(32 + slot * 42, h / 2 + random.between(-10, 10), random)),
      paper(w - 20, h - 20, random),
      circle(w * 0.4, h * 0.4, 10, "none", outline(DARK, 4)),
    ],
  },
  trays: {
    size: [2, 0.62],
    colour: "#55505a",
    draw: ({ w, h, colour, random }) => [
      block(0, 0, w, h, colour),
      times(w / 62, (tray) => [
        block(7 + tray * 62, 7, 54, h - 14, "#e4e6df", 6),
        rect(12 + tray * 62, 12, 44, h - 24, random.pick(["#8a5a2a", "#6b8078", "#7a2a2a"]), { rx: 4 }),
        plate(34 + tray * 62, h / 2, random),
      ]),
    ],
  },
  plates: {
    size: [2, 1.5],
    colour: PAPER,
    layer: "ground",
    draw: (canvas) => strew(canvas, 3, () => plate(0, 0, canvas.random)),
  },
  /** A dish of mercury, closed in by the blades of an iris. */
  "mirror-pool": {
    size: [4.4, 4.4],
    colour: "#e6ecf5",
    draw: ({ w, colour, random }) =>
      place(
        w / 2,
        w / 2,
        0,
        disc(0, 0, w / 2, "#59616a"),
        circle(0, 0, w * 0.46, "none", outline(BRASS, 16)),
        graduations(w * 0.478, 72, DARK),
        times(8, (ring) =>
          circle(0, 0, w * (0.43 - ring * 0.04), shade(colour, -0.4 + ring * 0.07), outline(colour, 1)),
        ),
        times(130, () =>
          place(
            0,
            0,
            random.between(0, 360),
            circle(w * 0.3 * Math.sqrt(random.between(0, 1)), 0, random.between(0.7, 3), DARK),
          ),
        ),
        times(9, (blade) =>
          place(
            0,
            0,
            blade * 40,
            shape(
              d`M${w * 0.435} 0A${w * 0.435} ${w * 0.435} 0 0 1 ${w * 0.11} ${w * 0.42}Q${w * 0.28} ${w * 0.24} ${w * 0.3} ${-w * 0.04}Z`,
              shade("#3a4258", (blade % 3) * -0.18),
              outline(STEEL, 1.5),
            ),
          ),
        ),
        circle(0, 0, w * 0.05, "#07050f"),
      ),
  },
  /** What is left of someone who stood still. */
  silhouette: {
    size: [0.8, 1.5],
    colour: "#f2f6ff",
    layer: "ground",
    draw: ({ w, h, colour }) =>
      group(
        { opacity: 0.7, transform: d`scale(${w / 80} ${h / 150})` },
        circle(40, 16, 13, colour),
        stroke("M40 42V80", colour, 28),
        stroke("M26 38L8 56L14 26M54 38L70 62L74 86M33 84L27 144M47 84L57 112L52 144", colour, 11),
      ),
  },
} satisfies Record<string, PropKind>;
