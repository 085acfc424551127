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
  times,
  type Markup,
} from "../../art/svg.ts";
import { block, PAPER, strew, type Canvas, type PropKind } from "./kit.ts";

function blots({ w, h, colour, random }: Canvas, growth: number): Markup {
  return times(22, (index) => {
    const [x, y] = [w * (0.12 + index * 0.036), h * random.between(0.3, 0.7)];
    const girth = 0.4 + 0.6 * Math.sin((index * Math.PI) / 21);
    return ellipse(
      x,
      y,
      w * random.between(0.08, 0.2) * girth + growth,
      h * random.between(0.1, 0.3) * girth + growth,
      colour,
    );
  });
}

/** Things that lie flat on the ground. */
export const MARKS = {
  rug: {
    size: [2, 1.3],
    colour: "#7a2a34",
    layer: "ground",
    draw: ({ w, h, colour }) => [
      rect(0, 0, w, h, colour, { rx: 4, ...outline(shade(colour, -0.5), 2) }),
      rect(9, 9, w - 18, h - 18, "none", { ...outline("#c2a060", 4), "stroke-dasharray": "9 4" }),
      rect(18, 18, w - 36, h - 36, shade(colour, -0.22)),
      shape(
        d`M${w / 2} 26L${w - 32} ${h / 2}L${w / 2} ${h - 26}L32 ${h / 2}Z`,
        colour,
        outline("#c2a060", 2),
      ),
      // A runner has room for only one row of the weave.
      times(Math.max(1, (h - 60) / 36), (row) =>
        times((w - 60) / 36, (column) => {
          const [rows, columns] = [Math.max(1, Math.round((h - 60) / 36)), Math.round((w - 60) / 36)];
          const [x, y] = [w / 2 + (column - (columns - 1) / 2) * 36, h / 2 + (row - (rows - 1) / 2) * 36];
          const thread = (row + column) % 2 ? "#c2a060" : shade(colour, -0.6);
          return stroke(d`M${x} ${y - 10}l10 10l-10 10l-10-10zm0 8v4`, thread, 2.5, { opacity: 0.45 });
        }),
      ),
    ],
  },
  stain: {
    size: [0.9, 0.7],
    colour: "#0e0a10",
    layer: "ground",
    draw: (canvas) =>
      group(
        { opacity: 0.45 },
        blots(canvas, 0),
        strew(canvas, 30, () => circle(canvas.w / 4, 0, canvas.random.between(1, 4), canvas.colour)),
      ),
  },
  puddle: {
    size: [1.6, 0.9],
    colour: "#31475f",
    layer: "ground",
    draw: (canvas) => [
      group({ opacity: 0.3 }, blots({ ...canvas, colour: "#07050f" }, 8)),
      group({ opacity: 0.85 }, blots(canvas, 0)),
      stroke(
        d`M${canvas.w * 0.3} ${canvas.h * 0.45}h${canvas.w * 0.25}m-10 9h${canvas.w * 0.2}`,
        "#a9c8e0",
        2,
        { opacity: 0.4 },
      ),
    ],
  },
  crack: {
    size: [2, 0.6],
    colour: "#0e0c14",
    layer: "ground",
    draw: ({ w, h, colour, random }) => {
      const step = (): string => d`l${random.between(6, 18)} ${random.between(-11, 11)}`;
      return [0, 35].map((turn) =>
        place(
          0,
          h / 2,
          turn,
          stroke("M0 0" + times(w / (turn ? 36 : 12), step).join(""), colour, turn ? 1.2 : 2, {
            opacity: 0.7,
          }),
        ),
      );
    },
  },
  leaves: {
    size: [3, 3],
    colour: "#b5672a",
    layer: "ground",
    draw: (canvas) =>
      strew(canvas, 16, () =>
        shape("M-6 0q6-7 12 0q-6 7-12 0", shade(canvas.colour, canvas.random.between(-0.55, 0.1))),
      ),
  },
  litter: {
    size: [1.5, 1.5],
    colour: PAPER,
    layer: "ground",
    draw: (canvas) =>
      strew(canvas, 4, () =>
        rect(
          0,
          0,
          canvas.random.between(8, 18),
          11,
          shade(canvas.colour, canvas.random.between(-0.35, 0)),
          outline("#4a4238", 0.6),
        ),
      ),
  },
  glass: {
    size: [1.5, 1.5],
    colour: "#cdeefa",
    layer: "ground",
    draw: (canvas) =>
      strew(canvas, 22, () =>
        shape(
          d`M0 0h${canvas.random.between(4, 8)}v6l-5 1z`,
          shade(canvas.colour, canvas.random.between(-0.4, 0.5)),
          outline("#2c3844", 0.6),
        ),
      ),
  },
  sparkle: {
    size: [6, 4],
    colour: "#fff3e0",
    layer: "ground",
    // The spots thrown by a mirror ball: rings that stretch as they spread.
    draw: ({ w, h, colour, random }) =>
      times(7, (ring) =>
        times(12 + ring * 6, (spot) => {
          const [angle, reach] = [
            ((spot + ring * 0.4) * 2 * Math.PI) / (12 + ring * 6),
            (ring + 3 + random.between(-0.2, 0.2)) / 18,
          ];
          const mark = rect(0, 0, 7 + ring * 1.5, 6 + ring / 2, colour, {
            rx: 3,
            opacity: random.between(0.1, 0.5),
          });
          return place(
            w * (0.5 + reach * Math.cos(angle)),
            h * (0.5 + reach * Math.sin(angle)),
            (angle * 180) / Math.PI,
            mark,
          );
        }),
      ),
  },
  planks: {
    size: [1.6, 0.3],
    colour: "#8a7048",
    layer: "ground",
    draw: ({ w, h, colour, random }) =>
      times(h / 15, (row) => {
        const [x, length] = [random.between(0, 20), w - random.between(20, 36)];
        return [
          block(x, row * 15, length, 15, shade(colour, random.between(-0.15, 0.1)), 1),
          [8, length - 8].map((nail) => circle(x + nail, row * 15 + 7, 1.4, "#2a2018")),
        ];
      }),
  },
  tracks: {
    size: [3, 0.5],
    colour: "#16100e",
    layer: "ground",
    draw: ({ w, h, colour }) =>
      [0, 7, 22, 29].map((y) =>
        stroke(d`M0 ${y}C${w / 3} ${y + h} ${(w * 2) / 3} ${y - h / 2} ${w} ${y + h / 3}`, colour, 3, {
          opacity: 0.4,
          "stroke-dasharray": "70 14 30 8",
        }),
      ),
  },
  bays: {
    size: [9, 3],
    colour: "#cfc08a",
    layer: "ground",
    draw: ({ w, h, colour, random }) => [
      times(w / 180 + 1, (line) =>
        stroke(d`M${line * 180} 0V${h}`, colour, 6, {
          opacity: 0.6,
          "stroke-linecap": "butt",
          "stroke-dasharray": times(
            8,
            (n) => d`${n % 2 ? random.between(1, 7) : random.between(14, 90)}`,
          ).join(" "),
        }),
      ),
      times(w / 180, (bay) =>
        place(bay * 180 + 90, 14, random.between(-4, 4), block(-50, -7, 100, 14, "#85807c")),
      ),
    ],
  },
  drain: {
    size: [0.36, 0.36],
    colour: "#5a5860",
    layer: "ground",
    draw: ({ w, h, colour }) => [
      block(0, 0, w, h, colour),
      times(w / 7 - 1, (slot) => rect(6 + slot * 7, 6, 3.5, h - 12, "#0a0810")),
    ],
  },
} satisfies Record<string, PropKind>;
