import { Random } from "../art/random.ts";
import { ellipse, place, shade, stroke, times, type Markup, type Pair } from "../art/svg.ts";
import { DIRECTIONS, SQUARE, squaresOf } from "./geometry.ts";
import type { Plan } from "./plan.ts";

/** The marks along one side of a square. */
export interface Verge {
  square: Pair;
  /** In squares: the offsets at which the same marks are drawn again. */
  copies: Pair[];
  /** They share one run of chances, so each is to be drawn once, and in order. */
  draw: () => Markup;
}

/** In squares: how soon a verge comes round again, on a plan that repeats. */
const PERIOD = 3;

/** Grass and gravel spill over their outdoor neighbours, so that the ground does not show the grid. */
export function vergesOf(plan: Plan): Verge[] {
  const random = new Random("verges");
  const firsts = new Map<string, Verge>();
  const wave = plan.repeats ? (2 * Math.PI) / PERIOD : 2.3;
  const spill = (kind: string, count: number, mark: (colour: string) => Markup): Verge[] =>
    squaresOf(plan).flatMap(([x, y]) =>
      DIRECTIONS.flatMap(([dx, dy]): Verge[] => {
        const [here, there] = [plan.areaAt([x, y]), plan.areaAt([x + dx, y + dy])];
        if (
          here?.floor !== kind ||
          !here.outdoors ||
          !there?.outdoors ||
          there === here ||
          (plan.repeats && there.floor === kind && there.colour === here.colour) ||
          there.floor === "grass"
        )
          return [];
        const look = [kind, here.colour, dx, dy, (x + y) % PERIOD].join();
        const first = firsts.get(look);
        if (first) {
          first.copies.push([x - first.square[0], y - first.square[1]]);
          return [];
        }
        const draw = (): Markup =>
          times(count, () => {
            const along = random.between(-0.6, 0.6);
            const depth = 0.26 + 0.16 * Math.sin((x + y + along) * wave);
            const out = 0.44 + random.between(0, 1) * random.between(0, 1.6) * depth;
            const [left, top] = [x + 0.5 + dx * out + dy * dy * along, y + 0.5 + dy * out + dx * dx * along];
            return place(left * SQUARE, top * SQUARE, random.between(0, 360), mark(here.colour));
          });
        const verge: Verge = { square: [x, y], copies: [], draw };
        if (plan.repeats) firsts.set(look, verge);
        return [verge];
      }),
    );
  return [
    ...spill("gravel", 200, (colour) =>
      ellipse(0, 0, random.between(2, 4), 2, shade(colour, random.between(-0.3, 0.15))),
    ),
    ...spill("grass", 70, (colour) => [
      ellipse(0, 0, 9, 6, shade(colour, random.between(-0.1, 0.03))),
      stroke("M0 0q1-7 5-13M3 1q3-4 9-7M-2 0q-2-6-6-9", shade(colour, random.between(-0.35, 0.15)), 1.3),
    ]),
  ];
}
