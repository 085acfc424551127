import type * as v from "valibot";
import { SourceError, validate, type Sources } from "../files/sources.ts";
import { checkPlan } from "./check.ts";
import { PlanSource, type Plan } from "./plan.ts";

/** Reads a floor plan, and refuses one that would spoil play. */
export function loadPlan(sources: Sources, file: string): Plan {
  return layOut(sources.data(file, PlanSource), file);
}

/** The same for plain data, as the file would parse. `file` names it in errors. */
export function planFrom(data: unknown, file: string): Plan {
  return layOut(validate(file, PlanSource, data), file);
}

function layOut({ grid, areas, ...source }: v.InferOutput<typeof PlanSource>, file: string): Plan {
  const rows = grid.split("\n").map((row) => row.trim().split(/ +/));
  const width = rows[0]?.length ?? 0;
  const squares = rows.map((letters, y) => {
    const row = `grid row ${String(y)}`;
    if (letters.length !== width) {
      throw new SourceError(
        file,
        `${row} has ${String(letters.length)} squares, but row 0 has ${String(width)}`,
      );
    }
    return letters.map((letter) => {
      const area = areas[letter];
      if (!area) throw new SourceError(file, `${row} uses "${letter}", which is not in areas`);
      return area;
    });
  });
  const plan: Plan = {
    ...source,
    file,
    width,
    height: rows.length,
    areas: Object.values(areas),
    areaAt: ([x, y]) => squares[Math.floor(y)]?.[Math.floor(x)],
  };
  checkPlan(plan);
  return plan;
}
