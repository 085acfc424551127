// The walls, lights, pins and settings of a scene from any version of Foundry, each read into the shape that 13 has.
import * as v from "valibot";
import manifest from "../../../system.json" with { type: "json" };
import { between, Flag, many, Numeric, type Data } from "../files/json.ts";

/** In pixels. */
const FAR = 100_000_000;
const SMALLEST_SQUARE = 20;
const NORMAL = 20;
/** Until Foundry 9, 1 was normal and 2 limited. */
const OLD_RESTRICTIONS: Partial<Record<number, number>> = { 1: NORMAL, 2: 10 };

const Pixel = v.pipe(between(-FAR, FAR), v.transform(Math.round));
const Length = v.pipe(between(1, FAR), v.transform(Math.round));
const Share = v.nullish(between(0, 1));
const Radius = v.nullish(between(-FAR, FAR));
const Path = v.nullish(v.string());
const Rest = v.nullish(v.looseObject({}));
const oneOf = (...values: number[]) => v.nullish(v.pipe(Numeric, v.values(values)));
const Sense = oneOf(0, 1, 2, 10, 20, 30, 40);
/** A colour that Foundry would refuse is no reason to refuse the map. */
const Colour = v.fallback(v.nullish(v.pipe(v.string(), v.regex(/^#[\da-f]{6}$/i), v.toLowerCase())), null);

function restriction(value: number | null | undefined): number {
  return OLD_RESTRICTIONS[value ?? NORMAL] ?? value ?? NORMAL;
}

const Wall = v.pipe(
  v.looseObject({
    c: v.strictTuple([Pixel, Pixel, Pixel, Pixel]),
    move: oneOf(0, 1, NORMAL),
    sense: Sense,
    sight: Sense,
    light: Sense,
    sound: Sense,
    dir: oneOf(0, 1, 2),
    door: oneOf(0, 1, 2),
    ds: oneOf(0, 1, 2),
  }),
  v.transform(({ sense, ...wall }) => ({
    ...wall,
    move: restriction(wall.move),
    sight: restriction(wall.sight ?? sense),
    light: restriction(wall.light ?? wall.sight ?? sense),
    sound: restriction(wall.sound ?? sense),
    dir: wall.dir ?? 0,
    door: wall.door ?? 0,
    ds: wall.ds ?? 0,
  })),
);

const Light = v.pipe(
  v.looseObject({
    x: Pixel,
    y: Pixel,
    config: v.nullish(v.looseObject({ dim: Radius, bright: Radius, color: Colour, alpha: Share })),
    walls: v.nullish(Flag),
    // Until Foundry 9, a light had no `config`.
    t: v.nullish(v.string()),
    dim: Radius,
    bright: Radius,
    angle: v.nullish(between(0, 360)),
    tintColor: Colour,
    tintAlpha: Share,
    lightAnimation: Rest,
  }),
  v.transform(({ t, dim, bright, angle, tintColor, tintAlpha, lightAnimation, ...light }) => {
    const config = light.config ?? {
      dim,
      bright,
      angle: angle === 0 ? 360 : (angle ?? 360),
      color: tintColor,
      alpha: tintAlpha ?? 0.25,
      animation: lightAnimation?.type ? lightAnimation : undefined,
    };
    const radii = [config.dim ?? 0, config.bright ?? 0] as const;
    return {
      ...light,
      // A "universal" light shone through walls.
      walls: light.walls ?? t !== "u",
      // Darkness used to be a light with a negative radius.
      config: {
        ...config,
        dim: Math.abs(radii[0]),
        bright: Math.abs(radii[1]),
        ...(Math.min(...radii) < 0 && { negative: true }),
      },
    };
  }),
);

const Note = v.looseObject({ x: Pixel, y: Pixel, text: v.nullish(v.string(), ""), entryId: Path });

const Backdrop = v.nullish(
  v.looseObject({ src: Path, color: Colour, offsetX: v.nullish(Pixel), offsetY: v.nullish(Pixel) }),
);
const Square = v.pipe(between(SMALLEST_SQUARE, FAR), v.transform(Math.round));
const Distance = v.nullish(v.pipe(Numeric, v.gtValue(0)));
const GridType = oneOf(0, 1, 2, 3, 4, 5);
const Grid = v.looseObject({ size: v.nullish(Square), type: GridType, distance: Distance, units: Path });

export const SceneSchema = v.pipe(
  v.looseObject({
    name: v.nullish(v.pipe(v.string(), v.trim()), ""),
    width: Length,
    height: Length,
    padding: v.nullish(between(0, 0.5), 0.25),
    background: Backdrop,
    levels: many(v.looseObject({ _id: v.string(), background: Backdrop })),
    environment: v.nullish(v.looseObject({ darknessLevel: v.nullish(between(0, 1), 0), globalLight: Rest })),
    walls: many(Wall),
    lights: many(Light),
    notes: many(Note),
    shiftX: v.nullish(Pixel),
    shiftY: v.nullish(Pixel),
    // Until Foundry 10, `grid` was the size of a square, and the picture was `img`.
    grid: v.nullish(v.lazy((grid) => (typeof grid === "object" ? Grid : Square))),
    gridType: GridType,
    gridDistance: Distance,
    gridUnits: Path,
    gridColor: Colour,
    gridAlpha: Share,
    img: Path,
    // Until Foundry 12, there was no `environment`.
    darkness: Share,
    globalLight: v.nullish(Flag),
  }),
  v.transform(
    ({ gridType, gridDistance, gridUnits, gridColor, gridAlpha, img, darkness, globalLight, ...scene }) => {
      const grid: v.InferOutput<typeof Grid> =
        typeof scene.grid === "number" ? { size: scene.grid } : (scene.grid ?? {});
      return {
        ...scene,
        background: { ...scene.background, src: scene.background?.src ?? img },
        grid: {
          color: gridColor ?? undefined,
          alpha: gridAlpha ?? undefined,
          ...grid,
          size: grid.size ?? 100,
          type: grid.type ?? gridType ?? manifest.grid.type,
          distance: grid.distance ?? gridDistance ?? manifest.grid.distance,
          units: grid.units ?? gridUnits ?? manifest.grid.units,
        },
        environment: scene.environment ?? {
          darknessLevel: darkness ?? 0,
          globalLight: { enabled: globalLight ?? false },
        },
      };
    },
  ),
);

export type SceneShape = v.InferOutput<typeof SceneSchema> & Data;
