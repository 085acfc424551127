import { Random } from "../art/random.ts";
import {
  circle,
  d,
  ellipse,
  place,
  rect,
  shade,
  shape,
  stroke,
  tag,
  times,
  type Markup,
} from "../art/svg.ts";

/** Every floor is a seamless tile of this many pixels. */
const TILE = 400;

/** The chances for one tile, and the length of the side over which its marks are scattered. */
class Grain extends Random {
  readonly side: number;

  constructor(seed: string, side: number) {
    super(seed);
    this.side = side;
  }
}

type Floor = (colour: string, random: Grain) => Markup;

/** Marks at random places, repeated across the tile's edges so that no seam shows. */
function scatter(count: number, random: Grain, mark: () => string, reach = 20): Markup {
  const { side } = random;
  const copies = (at: number): number[] =>
    [at - side, at, at + side].filter((n) => n > -reach && n < side + reach);
  return times(count * (side / TILE) ** 2, () => {
    const [xs, ys] = [copies(random.between(0, side)), copies(random.between(0, side))];
    const [turn, drawn] = [random.between(0, 360), mark()];
    return xs.map((x) => ys.map((y) => place(x, y, turn, drawn)));
  });
}

function specks(count: number, size: number, contrast: number, colour: string, random: Grain): Markup {
  return scatter(count, random, () =>
    ellipse(
      0,
      0,
      size * random.between(0.5, 1.4),
      size * random.between(0.4, 0.9),
      shade(colour, random.between(-contrast * 1.5, contrast)),
    ),
  );
}

function slabs(size: number, gap: number, fill: (x: number, y: number) => string): Markup {
  return times(TILE / size, (y) =>
    times(TILE / size, (x) =>
      rect(x * size + gap / 2, y * size + gap / 2, size - gap, size - gap, fill(x, y), { rx: gap }),
    ),
  );
}

function ground(colour: string): string {
  return rect(0, 0, TILE, TILE, colour);
}

function boards(width: number): Floor {
  return (colour, random) => [
    ground(shade(colour, -0.45)),
    times(TILE / width, (row) => {
      const start = random.between(0, TILE / 2);
      return times(2, (board) => {
        const tone = shade(colour, random.between(-0.16, 0.08));
        const grain = times(
          width / 6,
          () =>
            d`M${random.between(0, 70)} ${random.between(2, width - 2)}q50 ${random.between(-2, 2)} 120 0`,
        );
        const plank =
          rect(0.6, 0.4, TILE / 2 - 1.2, width - 0.8, tone) + stroke(grain.join(""), shade(tone, -0.14), 0.8);
        return [0, -TILE].map((wrap) => place(start + (board * TILE) / 2 + wrap, row * width, 0, plank));
      });
    }),
  ];
}

/** Courses of uneven stones, each course shifted along from the last. */
function courses(length: number, depth: number, round: number): Floor {
  return (colour, random) => [
    ground(shade(colour, -0.55)),
    times(TILE / depth, (row) => {
      const shift = (row % 2) * (length / 2) + random.between(0, length / 5);
      return times(TILE / length, (column) => {
        const tone = shade(colour, random.between(-0.22, 0.1));
        return [0, -TILE].map((wrap) =>
          rect(column * length + shift + wrap + 1, row * depth + 1, length - 2, depth - 2, tone, {
            rx: round,
          }),
        );
      });
    }),
    specks(500, 1.4, 0.2, colour, random),
  ];
}

/** Broad, faint patches of light and shade. */
function mottle(count: number, size: number, colour: string, random: Grain): Markup {
  const patch = (): string =>
    ellipse(
      0,
      0,
      size * random.between(0.5, 1),
      size * random.between(0.25, 0.6),
      shade(colour, random.between(-0.3, 0.2)),
      { opacity: 0.16 },
    );
  return scatter(count, random, patch, size);
}

/** Short waves that all lie one way, as the wind leaves them on water or snow. */
function ripples(count: number, colour: string, random: Grain): Markup {
  return times(count, () => {
    const [x, y, half] = [random.between(0, TILE), random.between(6, TILE - 6), random.between(8, 26)];
    const style = { opacity: random.between(0.12, 0.45) };
    return [0, -TILE].map((wrap) =>
      stroke(d`M${x + wrap} ${y}q${half / 2} -5 ${half} 0t${half} 0`, colour, 1.6, style),
    );
  });
}

const CONFETTI = [
  "M-9 7L0-9L9 7Z",
  "M-14 0l7-7l7 10l7-10l7 7",
  "M-7 0a7 7 0 1 0 14 0a7 7 0 1 0-14 0",
  "M-14 0q7-12 14 0t14 0",
  "M-6 0h12M0-6v12",
] as const;

const FLOORS = {
  grass: (colour, random) => [
    ground(colour),
    specks(420, 9, 0.05, colour, random),
    scatter(1500, random, () =>
      stroke("M0 0q1-5 4-9M3 1q2-3 6-5", shade(colour, random.between(-0.4, 0.16)), 1.2),
    ),
  ],
  gravel: (colour, random) => [ground(shade(colour, -0.18)), specks(3000, 3.2, 0.2, colour, random)],
  asphalt: (colour, random) => [ground(colour), specks(3000, 1.3, 0.14, colour, random)],
  concrete: (colour, random) => [
    ground(shade(colour, -0.4)),
    slabs(100, 2, () => shade(colour, random.between(-0.1, 0.04))),
    specks(1200, 1.2, 0.13, colour, random),
  ],
  water: (colour, random) => [
    ground(colour),
    mottle(70, 70, colour, random),
    ripples(70, shade(colour, -0.6), random),
    ripples(60, shade(colour, 0.45), random),
  ],
  mud: (colour, random) => [
    ground(colour),
    mottle(160, 34, colour, random),
    specks(500, 1.8, 0.18, colour, random),
  ],
  sedge: (colour, random) => [
    ground(shade(colour, -0.2)),
    mottle(80, 50, colour, random),
    scatter(900, random, () =>
      stroke("M0 0q2-9 8-16M2 1q5-6 13-9M-2 0q-1-8 1-15", shade(colour, random.between(-0.5, 0.22)), 1.2),
    ),
  ],
  snow: (colour, random) => [
    ground(colour),
    mottle(50, 80, shade(colour, 0.12), random),
    ripples(50, shade(colour, -0.25), random),
    scatter(500, random, () => circle(0, 0, 1.1, shade(colour, 0.7))),
  ],
  rock: (colour, random) => [
    ground(shade(colour, -0.3)),
    scatter(
      260,
      random,
      () => {
        const [tone, r] = [shade(colour, random.between(-0.35, 0.06)), random.between(12, 36)];
        return shape(
          d`M${-r} 0l${r * 0.5} ${-r * 0.6}l${r} ${-r * 0.1}L${r} 4L${r * 0.2} ${r * 0.6}Z`,
          tone,
          { stroke: shade(tone, -0.35) },
        );
      },
      40,
    ),
    specks(500, 1.4, 0.15, colour, random),
  ],
  furrows: (colour, random) => [
    ground(colour),
    times(8, (row) => [
      rect(0, row * 50, TILE, 14, shade(colour, -0.35), { opacity: 0.6 }),
      rect(0, row * 50 + 22, TILE, 12, shade(colour, 0.1), { opacity: 0.5 }),
    ]),
    specks(900, 2.4, 0.18, colour, random),
  ],
  linoleum: (colour, random) => [
    ground(shade(colour, -0.25)),
    slabs(50, 1, (x, y) => shade(colour, ((x + y) % 2 ? -0.1 : 0.03) + random.between(-0.03, 0.03))),
    specks(500, 1.6, 0.1, colour, random),
  ],
  parquet: (colour, random) => [
    ground(shade(colour, -0.45)),
    times(64, (cell) => {
      const [column, row] = [cell % 8, Math.floor(cell / 8)];
      const strips = times(4, (strip) =>
        rect(-24.6, strip * 12.5 - 24.6, 49.2, 11.7, shade(colour, random.between(-0.18, 0.08))),
      );
      return place(column * 50 + 25, row * 50 + 25, ((column + row) % 2) * 90, strips);
    }),
  ],
  flagstone: courses(80, 50, 7),
  brick: courses(40, 20, 2),
  planks: boards(25),
  maple: boards(10),
  tile: (colour, random) => [
    ground(shade(colour, -0.4)),
    slabs(25, 1.6, () => shade(colour, random.between(-0.14, 0.1))),
  ],
  checker: (colour, random) => [
    ground(shade(colour, -0.5)),
    slabs(TILE / 12, 0.8, (x, y) => shade((x + y) % 2 ? colour : "#cfc6b0", random.between(-0.12, 0.03))),
  ],
  terrazzo: (colour, random) => [
    ground("#8a6f3a"),
    slabs(100, 2, (x, y) => shade(colour, (x + y) % 2 ? -0.12 : 0)),
    scatter(1500, random, () =>
      shape("M-2-1L1-2L3 1L-1 2Z", random.pick(["#e8dcc4", "#3a2c30", "#a8604c"]), { opacity: 0.55 }),
    ),
  ],
  carpet: (colour, random) => [ground(colour), specks(3000, 1.8, 0.09, colour, random)],
  confetti: (colour, random) => [
    ground(colour),
    times(64, (cell) => {
      const ink = random.pick(["#e0408f", "#2fb7c9", "#e0b23a", "#8d5fe0"]);
      const [x, y] = [
        (cell % 8) * 50 + random.between(16, 34),
        Math.floor(cell / 8) * 50 + random.between(16, 34),
      ];
      return place(x, y, random.between(0, 360), stroke(random.pick(CONFETTI), ink, 2.6, { opacity: 0.7 }));
    }),
    scatter(500, random, () => circle(0, 0, 1.1, shade(colour, 0.25))),
  ],
} satisfies Record<string, Floor>;

export type FloorKind = keyof typeof FLOORS;
export const FLOOR_KINDS = Object.keys(FLOORS) as FloorKind[];

/** The floors of many marks that are as seamless on a smaller tile. */
const SMALL_TILES: Partial<Record<FloorKind, number>> = {
  grass: 200,
  gravel: 200,
  asphalt: 100,
  carpet: 100,
  concrete: 200,
  terrazzo: 200,
  linoleum: 200,
  furrows: 200,
  mud: 200,
  sedge: 200,
};

/** A path filled with a floor. */
export function floor(kind: FloorKind, colour: string, path: string, repeats = false): Markup {
  const side = (repeats ? SMALL_TILES[kind] : undefined) ?? TILE;
  const id = `${kind}-${colour.slice(1)}`;
  return [
    tag(
      "pattern",
      { id, width: side, height: side, patternUnits: "userSpaceOnUse" },
      FLOORS[kind](colour, new Grain(id, side)),
    ),
    shape(path, `url(#${id})`),
  ];
}
