// A Universal VTT map as the walls and lights of a Foundry scene. The rules are in docs/maps.md.
import manifest from "../../../system.json" with { type: "json" };
import type { Point } from "../../rules/scene/types.ts";
import type { Tally } from "../files/problem.ts";
import type { WALL_KINDS } from "../map/walls.ts";
import { clip, isInside, joinOutlinedDoors, segmentsOf, type Segment } from "./geometry.ts";
import type { UniversalMap } from "./read.ts";

/** The format knows no locks. */
export type WallKind = Exclude<keyof typeof WALL_KINDS, "locked">;

/** What a portal that is not closed becomes. */
export type Opening = "window" | "openDoor";

export interface Wall {
  kind: WallKind;
  c: [number, number, number, number];
}

export interface Light extends Point {
  walls: boolean;
  config: { dim: number; bright: number; color: string | null; alpha: number };
}

export interface Layout {
  width: number;
  height: number;
  grid: { type: number; size: number; distance: number; units: string };
  environment: { darknessLevel: number; globalLight: { enabled: boolean } };
  walls: Wall[];
  lights: Light[];
  leftOut: Tally<"Map.LeftOut">[];
}

const LEFT_OUT = ["wallsOutside", "portalsOutside", "lightsOutside", "needless"] as const;

const SMALLEST_SQUARE = 50;
const DARKNESS = { painted: 0.3, least: 0.6 };
const TINT = { perIntensity: 0.2, most: 0.5 };

/** Colours are AARRGGBB. */
function colourOf(text: string): string | null {
  const digits = /^#?(?:[\da-f]{2})?([\da-f]{6})$/i.exec(text.trim())?.[1];
  return digits ? `#${digits.toLowerCase()}` : null;
}

function darknessOf({ baked_lighting, ambient_light }: UniversalMap["environment"]): number {
  if (baked_lighting) return DARKNESS.painted;
  const channels = (colourOf(ambient_light) ?? "#ffffff").match(/\w\w/g) ?? [];
  const brightness = Math.max(...channels.map((channel) => parseInt(channel, 16))) / 255;
  return Math.max(DARKNESS.least, Number((1 - brightness).toFixed(2)));
}

export function sceneGrid(pixels: number): Layout["grid"] {
  const { type, distance, units } = manifest.grid;
  return { type, size: Math.max(SMALLEST_SQUARE, Math.round(pixels)), distance, units };
}

/** A scene with no lights is lit throughout. */
export function environmentOf(lights: Light[], darkness = DARKNESS.least): Layout["environment"] {
  const isLit = lights.length > 0;
  return { darknessLevel: isLit ? darkness : 0, globalLight: { enabled: !isLit } };
}

function pieces(map: UniversalMap, opening: Opening | undefined): [WallKind, Segment[]][] {
  // Only Arkenforge writes format 1. Its open portals are doors, and its walls may all be "objects".
  const isArkenforge = map.format >= 1;
  const portals = isArkenforge ? joinOutlinedDoors(map.portals) : map.portals;
  const portalsThatAre = (closed: boolean): Segment[] =>
    portals.filter((portal) => portal.closed === closed).map(({ bounds }) => bounds);
  // Portals come first, so that a wall drawn exactly over one is the duplicate.
  return [
    ["door", portalsThatAre(true)],
    [opening ?? (isArkenforge ? "openDoor" : "window"), portalsThatAre(false)],
    ["wall", segmentsOf(map.line_of_sight)],
    [
      isArkenforge && map.line_of_sight.length === 0 ? "wall" : "object",
      segmentsOf(map.objects_line_of_sight),
    ],
  ];
}

export function layOut(map: UniversalMap, opening?: Opening): Layout {
  const { map_origin: origin, map_size: squares, pixels_per_grid } = map.resolution;
  const grid = sceneGrid(pixels_per_grid);
  const { size, distance } = grid;
  const [width, height] = [Math.round(squares.x * size), Math.round(squares.y * size)];
  const onPicture = ({ x, y }: Point): Point => ({ x: x - origin.x, y: y - origin.y });
  const pixel = (value: number, most: number): number =>
    Math.min(Math.max(Math.round(value * size), 0), most);
  const pixels = ({ x, y }: Point): [number, number] => [pixel(x, width), pixel(y, height)];
  const leftOut = { wallsOutside: 0, portalsOutside: 0, lightsOutside: 0, needless: 0 };

  const walls = new Map<string, Wall>();
  for (const [kind, segments] of pieces(map, opening)) {
    for (const [from, to] of segments) {
      const inside = clip([onPicture(from), onPicture(to)], squares);
      if (!inside) {
        leftOut[kind === "wall" || kind === "object" ? "wallsOutside" : "portalsOutside"]++;
        continue;
      }
      const [start, end] = [pixels(inside[0]), pixels(inside[1])];
      const ends = [start.join(), end.join()].sort();
      if (ends[0] === ends[1] || walls.has(ends.join())) leftOut.needless++;
      else walls.set(ends.join(), { kind, c: [...start, ...end] });
    }
  }

  const lights: Light[] = [];
  for (const { position, range, intensity, color, shadows } of map.lights) {
    if (!isInside(onPicture(position), squares)) {
      leftOut.lightsOutside++;
      continue;
    }
    const [x, y] = pixels(onPicture(position));
    // A light that is painted in already only lets tokens see, so that it is not there twice.
    const tint = map.environment.baked_lighting
      ? { color: null, alpha: 0 }
      : { color: colourOf(color), alpha: Math.min(intensity * TINT.perIntensity, TINT.most) };
    const dim = range * distance;
    lights.push({ x, y, walls: shadows, config: { dim, bright: dim / 2, ...tint } });
  }

  return {
    width,
    height,
    grid,
    environment: environmentOf(lights, darknessOf(map.environment)),
    walls: [...walls.values()],
    lights,
    leftOut: LEFT_OUT.map((key) => ({ key, count: leftOut[key] })).filter(({ count }) => count > 0),
  };
}
