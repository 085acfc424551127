// What the GM is told, and shown, of an imported map.
import { WALL_KINDS } from "../../../content/map/walls.ts";
import type { Opening, WallKind } from "../../../content/uvtt/layout.ts";
import { plural, t } from "../../../foundry/i18n.ts";
import type { ImportedMap } from "./imported.ts";

export interface MapSummary {
  name: string;
  size: string;
  picture: string | null;
  width: number;
  height: number;
  drawn: { key: string; path: string; text: string }[];
  leftOut: string[];
  warnings: string[];
  lighting: string | null;
  change: string | null;
}

/** The opening that a map's present ones can be turned into, if it has any. */
export function otherOpening({ layout, wallIds }: ImportedMap): Opening | null {
  if (!wallIds) return null;
  if (layout.walls.some(({ kind }) => kind === "window")) return "openDoor";
  return layout.walls.some(({ kind }) => kind === "openDoor") ? "window" : null;
}

export function summaryOf(map: ImportedMap): MapSummary {
  const { scene, picture, layout, warnings, lighting } = map;
  const { width, height, grid, lights, pins = [] } = layout;
  const strokes = (Object.keys(WALL_KINDS) as WallKind[]).map((key) => {
    const walls = layout.walls.filter(({ kind }) => kind === key);
    const path = walls.map(({ c }) => `M${c.join(" ")}`).join("");
    return { key, count: walls.length, path };
  });
  const dots = (
    [
      ["light", lights],
      ["pin", pins],
    ] as const
  ).map(([key, points]) => ({
    key,
    count: points.length,
    path: points.map(({ x, y }) => `M${x} ${y}h0`).join(""),
  }));
  const drawn = [...strokes, ...dots].filter(({ count }) => count > 0);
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
    drawn: drawn.map((each) => ({ ...each, text: plural(`Scenarios.Map.Imported.${each.key}`, each.count) })),
    leftOut: layout.leftOut.map(({ key, count }) => plural(`Scenarios.Map.LeftOut.${key}`, count)),
    warnings: warnings.map((key) => t(`Scenarios.Map.Warning.${key}`)),
    lighting: lighting && t(`Scenarios.Map.${lighting}`),
    change: opening && t(`Scenarios.Map.Change.${opening}`),
  };
}
