import { Random } from "../art/random.ts";
import { d, shade, shape, stroke, times, type Markup } from "../art/svg.ts";
import { floor, type FloorKind } from "./floors.ts";
import { DIRECTIONS, SQUARE, squaresOf } from "./geometry.ts";
import type { Area, Plan } from "./plan.ts";

const BANKED: FloorKind[] = ["mud", "sedge", "snow"];

/** Overlapping discs along an area's edge. They wind as its squares do, so that the two fill as one. */
function lobes(plan: Plan, area: Area): string {
  const random = new Random(area.name);
  const discs = squaresOf(plan, area).flatMap(([x, y]) =>
    DIRECTIONS.flatMap(([dx, dy]) => {
      const neighbour = plan.areaAt([x + dx, y + dy]);
      if (neighbour === area || !neighbour?.outdoors || neighbour.solid) return [];
      return times(5, (step) => {
        const along = step / 5 - 0.4;
        const [left, top] = [x + 0.5 + dx * 0.2 + dy * dy * along, y + 0.5 + dy * 0.2 + dx * dx * along];
        const r = 54 + 22 * Math.sin(left * 1.7 + Math.cos(top * 1.3) * 2) + random.between(-5, 5);
        return d`M${left * SQUARE - r} ${top * SQUARE}a${r} ${r} 0 1 1 ${2 * r} 0a${r} ${r} 0 1 1 ${-2 * r} 0z`;
      });
    }),
  );
  return discs.join("");
}

/** Outdoor ground. Soft ground is banked over whatever was listed before it, so that no shore follows the grid. */
export function drawGround(plan: Plan, area: Area, squares: string): Markup {
  if (!BANKED.includes(area.floor)) return floor(area.floor, area.colour, squares, plan.repeats);
  const edge = lobes(plan, area);
  return [
    [44, 22].map((width) => stroke(edge, area.colour, width, { opacity: 0.2 })),
    shape(edge, shade(area.colour, -0.6), { transform: "translate(3 6)", opacity: 0.55 }),
    floor(area.floor, area.colour, squares + edge, plan.repeats),
  ];
}
