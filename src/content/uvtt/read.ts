// Universal VTT: the one format behind .dd2vtt, .df2vtt and .uvtt. Coordinates are squares, y downward.
import * as v from "valibot";
import { between, dataOf, Flag, many, Numeric, readJson, shaped, type Data } from "../files/json.ts";
import { checkCounts, checkGrid } from "../files/limits.ts";
import { Problem } from "../files/problem.ts";
import { readPicture, type Picture } from "./picture.ts";

const NEWEST_FORMAT = 1;
const FAR = 1_000_000;

const Size = v.pipe(Numeric, v.minValue(1));
const PointSchema = v.object({ x: between(-FAR, FAR), y: between(-FAR, FAR) });

const MapSchema = v.object({
  format: v.nullish(Numeric, 0),
  resolution: v.object({
    map_origin: v.nullish(PointSchema, { x: 0, y: 0 }),
    map_size: v.object({ x: Size, y: Size }),
    pixels_per_grid: Size,
  }),
  line_of_sight: many(v.array(PointSchema)),
  objects_line_of_sight: many(v.array(PointSchema)),
  portals: many(v.object({ bounds: v.tuple([PointSchema, PointSchema]), closed: v.nullish(Flag, true) })),
  lights: many(
    v.object({
      position: PointSchema,
      range: between(0, FAR),
      intensity: v.nullish(between(0, FAR), 1),
      color: v.nullish(v.string(), ""),
      shadows: v.nullish(Flag, true),
    }),
  ),
  environment: v.nullish(
    v.object({ baked_lighting: v.nullish(Flag, false), ambient_light: v.nullish(v.string(), "") }),
    {},
  ),
  image: v.nullish(v.string(), ""),
});

export interface UniversalMap extends Omit<v.InferOutput<typeof MapSchema>, "image"> {
  picture: Picture | null;
}

function lengthOf(list: unknown): number {
  return Array.isArray(list) ? list.length : 0;
}

function segmentsIn(lines: unknown): number {
  if (!Array.isArray(lines)) return 0;
  return lines.reduce<number>((sum, line) => sum + Math.max(lengthOf(line) - 1, 0), 0);
}

export function readMap(bytes: Uint8Array): UniversalMap {
  return mapFrom(readJson(bytes, "notAMap"));
}

export function mapFrom(json: Data): UniversalMap {
  const format = v.safeParse(Numeric, json.format);
  if (format.success && format.output > NEWEST_FORMAT && "resolution" in json) {
    throw new Problem("newerMap", { version: format.output, known: NEWEST_FORMAT.toFixed(1) });
  }
  if (!("map_size" in dataOf(json.resolution)) && !("line_of_sight" in json)) throw new Problem("notAMap");
  const walls = segmentsIn(json.line_of_sight) + segmentsIn(json.objects_line_of_sight);
  checkCounts(walls + lengthOf(json.portals), lengthOf(json.lights));

  const { image, ...map } = shaped(MapSchema, json);
  const { map_size, pixels_per_grid } = map.resolution;
  checkGrid(Math.max(map_size.x, map_size.y), pixels_per_grid);
  return { ...map, picture: readPicture(image) };
}
