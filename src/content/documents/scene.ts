import type { Point } from "../../rules/scene/types.ts";
import { soundFile } from "../../rules/shared/sounds.ts";
import { SYSTEM_ID } from "../../rules/shared/system.ts";
import type { Pictures } from "../art/gallery.ts";
import type { Pair } from "../art/svg.ts";
import type { Data } from "../files/json.ts";
import { SourceError } from "../files/sources.ts";
import { drawMap } from "../map/draw.ts";
import { edgeKey, FEET, segmentsOf, SQUARE } from "../map/geometry.ts";
import type { Plan } from "../map/plan.ts";
import { WALL_KINDS, type WallSettings } from "../map/walls.ts";
import type { ActorData, CastMember, PrototypeTokenData } from "./actors.ts";
import { idFor, OWNERSHIP, stamped, type PackDocument } from "./document.ts";
import type { JournalData } from "./journal.ts";

export const PIN = { icon: "clapperboard", colour: "#b30f22" };

/** Whatever is placed on a scene. */
interface Placed {
  _id: string;
  flags: Data;
}

interface WallData extends Placed, WallSettings {
  c: number[];
}

interface LightData extends Placed, Point {
  rotation: number;
  walls: boolean;
  vision: boolean;
  hidden: boolean;
  config: {
    dim: number;
    bright: number;
    angle: number;
    color: string;
    alpha: number;
    animation: { type: "torch" | null; speed: number; intensity: number };
  };
}

interface NoteData extends Placed, Point {
  entryId: string;
  pageId: string;
  text: string;
  texture: { src: string };
  iconSize: number;
  fontSize: number;
}

interface TokenData extends Placed, Point, PrototypeTokenData {
  actorId: string;
  hidden: boolean;
}

export interface SceneContext {
  slug: string;
  gallery: Pictures;
  journal: JournalData;
  horror?: ActorData;
  extras: CastMember[];
}

function pixels([x, y]: Pair): Point {
  return { x: Math.round(x * SQUARE), y: Math.round(y * SQUARE) };
}

function walls(plan: Plan, slug: string): WallData[] {
  return segmentsOf(plan).flatMap((segment) => {
    if (segment.kind === "arch") return [];
    const c = [...segment.from, ...segment.to].map((value) => value * SQUARE);
    return [{ _id: idFor(`${slug}/walls/${edgeKey(segment)}`), c, ...WALL_KINDS[segment.kind], flags: {} }];
  });
}

function lights(plan: Plan, slug: string): LightData[] {
  return plan.lights.map(({ at, radius, colour, flicker }, index) => ({
    _id: idFor(`${slug}/lights/${String(index)}`),
    ...pixels(at),
    rotation: 0,
    walls: true,
    vision: false,
    hidden: false,
    config: {
      dim: radius * FEET,
      bright: (radius * FEET) / 2,
      angle: 360,
      color: colour,
      // Faint, because the picture already carries some of each lamp's colour.
      alpha: 0.2,
      animation: { type: flicker ? "torch" : null, speed: 3, intensity: 3 },
    },
    flags: {},
  }));
}

function pins(plan: Plan, { slug, gallery, journal }: SceneContext): NoteData[] {
  const src = gallery.addIcon(`${slug}-pin`, PIN, plan.file);
  return plan.pins.map(({ at, heading, label }, index) => {
    const page = journal.pages.find(({ name }) => name === heading);
    if (!page)
      throw new SourceError(plan.file, `the pin "${heading}" matches no heading in "${journal.name}"`);
    return {
      _id: idFor(`${slug}/pins/${String(index)}`),
      ...pixels(at),
      entryId: journal._id,
      pageId: page._id,
      text: label ?? heading,
      texture: { src },
      iconSize: 40,
      fontSize: 24,
      flags: {},
    };
  });
}

function tokens(plan: Plan, { slug, horror, extras }: SceneContext): TokenData[] {
  const token = (name: string, actor: ActorData, square: Pair): TokenData => ({
    ...actor.prototypeToken,
    _id: idFor(`${slug}/tokens/${name}`),
    actorId: actor._id,
    ...pixels(square),
    // Nobody is to walk in on a menace before it has been revealed.
    hidden: actor.type === "horror" || actor.type === "frightsMonster",
    flags: {},
  });
  return [
    ...plan.horror.flatMap((square, index) =>
      horror ? token(index === 0 ? "horror" : `horror-${String(index)}`, horror, square) : [],
    ),
    ...Object.entries(plan.extras).map(([name, square]) => {
      const extra = extras.find((candidate) => candidate.slug === name);
      if (!extra) throw new SourceError(plan.file, `"${name}" is not one of the extras`);
      return token(name, extra.actor, square);
    }),
  ];
}

/** A v13 Scene whose picture, walls, lights and pins all come from one plan. */
export function sceneFor(plan: Plan, context: SceneContext): PackDocument {
  const { slug, gallery } = context;
  const { src, thumb } = gallery.addMap(slug, () => drawMap(plan), plan.file);
  return {
    ...stamped(slug),
    name: plan.name,
    active: false,
    navigation: true,
    width: plan.width * SQUARE,
    height: plan.height * SQUARE,
    padding: 0,
    background: { src },
    backgroundColor: "#0a0814",
    thumb,
    grid: { type: 1, size: SQUARE, distance: FEET, units: "ft", color: "#000000", alpha: 0.12 },
    tokenVision: true,
    // Foundry would keep a room that has been seen dimly visible after its lights are out.
    fog: { exploration: false },
    environment: { darknessLevel: plan.darkness, globalLight: { enabled: false } },
    walls: walls(plan, slug),
    lights: lights(plan, slug),
    notes: pins(plan, context),
    tokens: tokens(plan, context),
    drawings: [],
    regions: [],
    sounds: [],
    templates: [],
    tiles: [],
    folder: null,
    sort: 0,
    ownership: { default: OWNERSHIP.none },
    // v14 keeps the picture on a Level; this copy lets the system restore it if an import drops it.
    flags: {
      [SYSTEM_ID]: { background: src, start: pixels(plan.start), ambience: soundFile(plan.ambience) },
    },
  };
}
