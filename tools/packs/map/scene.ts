import type { Actor, CastMember } from "../actors.ts";
import type { Gallery } from "../art/gallery.ts";
import type { Point } from "../art/svg.ts";
import { idFor, OWNERSHIP, stamped, SYSTEM_ID, type PackDocument } from "../documents.ts";
import type { Journal } from "../journal.ts";
import { SourceError } from "../source.ts";
import { drawMap } from "./draw.ts";
import { edgeKey, FEET, segmentsOf, SQUARE } from "./geometry.ts";
import type { Plan } from "./plan.ts";

const SOLID = { move: 20, sight: 20, light: 20, sound: 20, dir: 0, door: 0, ds: 0 };
const WALL_FIELDS = {
  wall: SOLID,
  door: { ...SOLID, door: 1 },
  locked: { ...SOLID, door: 1, ds: 2 },
  window: { ...SOLID, sight: 0, light: 0, sound: 10 },
};

export interface SceneContext {
  slug: string;
  gallery: Gallery;
  journal: Journal;
  horror: Actor;
  extras: CastMember[];
}

function pixels([x, y]: Point): { x: number; y: number } {
  return { x: Math.round(x * SQUARE), y: Math.round(y * SQUARE) };
}

function walls(plan: Plan, slug: string): object[] {
  return segmentsOf(plan).flatMap((segment) => {
    if (segment.kind === "arch") return [];
    const c = [...segment.from, ...segment.to].map((value) => value * SQUARE);
    return [{ _id: idFor(`${slug}/walls/${edgeKey(segment)}`), c, ...WALL_FIELDS[segment.kind], flags: {} }];
  });
}

function lights(plan: Plan, slug: string): object[] {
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

function pins(plan: Plan, { slug, gallery, journal }: SceneContext): object[] {
  const src = gallery.addIcon(`${slug}-pin`, { icon: "clapperboard", colour: "#b30f22" }, plan.file);
  return plan.pins.map(({ at, heading }, index) => {
    const page = journal.pages.find(({ text }) =>
      text.content.replaceAll("&#39;", "'").includes(`>${heading}</h`),
    );
    if (!page)
      throw new SourceError(plan.file, `the pin "${heading}" matches no heading in "${journal.name}"`);
    return {
      _id: idFor(`${slug}/pins/${String(index)}`),
      ...pixels(at),
      entryId: journal._id,
      pageId: page._id,
      text: heading,
      texture: { src },
      iconSize: 40,
      fontSize: 24,
      flags: {},
    };
  });
}

function tokens(plan: Plan, { slug, horror, extras }: SceneContext): object[] {
  const token = (name: string, actor: Actor, square: Point): object => ({
    ...actor.prototypeToken,
    _id: idFor(`${slug}/tokens/${name}`),
    actorId: actor._id,
    ...pixels(square),
    hidden: false,
    flags: {},
  });
  return [
    ...plan.horror.map((square, index) =>
      token(index === 0 ? "horror" : `horror-${String(index)}`, horror, square),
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
  const { src, thumb } = gallery.addMap(slug, drawMap(plan), plan.file);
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
    fog: { exploration: true },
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
    flags: { [SYSTEM_ID]: { background: src, start: pixels(plan.start) } },
  };
}
