// What the GM is told, and shown, of an imported map.
import { WALL_KINDS } from "../../../content/map/walls.ts";
import { t } from "../../../foundry/i18n.ts";
import { tallyText } from "../words.ts";
import type { ImportedMap } from "./import.ts";
import type { Opening, WallKind } from "../../../content/uvtt/layout.ts";

/** The opening that a map's present ones can be turned into, if it has any. */
export function otherOpening({ layout }: ImportedMap): Opening | null {
  if (layout.walls.some(({ kind }) => kind === "window")) return "openDoor";
  return layout.walls.some(({ kind }) => kind === "openDoor") ? "window" : null;
}

export function summaryOf(map: ImportedMap): object {
  const { scene, picture, layout, warnings, painted } = map;
  const { width, height, grid, lights } = layout;
  const strokes = (Object.keys(WALL_KINDS) as WallKind[]).flatMap((key) => {
    const walls = layout.walls.filter(({ kind }) => kind === key);
    const path = walls.map(({ c }) => `M${c.join(" ")}`).join("");
    return path ? [{ key, count: walls.length, path }] : [];
  });
  const lamps = {
    key: "light" as const,
    count: lights.length,
    path: lights.map(({ x, y }) => `M${x} ${y}h0`).join(""),
  };
  const drawn = lamps.count > 0 ? [...strokes, lamps] : strokes;
  const opening = otherOpening(map);
  return {
    name: scene.name,
    size: t("Scenarios.Map.size", {
      across: Math.round(width / grid.size),
      down: Math.round(height / grid.size),
      pixels: grid.size,
    }),
    picture,
    width,
    height,
    drawn: drawn.map((each) => ({ ...each, text: tallyText("Map.Imported", each) })),
    leftOut: layout.leftOut.map((tally) => tallyText("Map.LeftOut", tally)),
    warnings: warnings.map((key) => t(`Scenarios.Map.Warning.${key}`)),
    lighting: painted ? t("Scenarios.Map.painted") : lamps.count === 0 && t("Scenarios.Map.unlit"),
    change: opening && t(`Scenarios.Map.Change.${opening}`),
  };
}
