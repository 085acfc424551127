/** Foundry's rules for what one user sees of a scene. */
import type { Polygon } from "visibility-polygon";
import { DOOR_STATES, DOOR_TYPES } from "../core/constants.ts";
import type { DarknessRange, LightData } from "../documents/light-data.ts";
import { type Area, type Barrier, barriersNear, contains, outlineFrom, type Point } from "./areas.ts";
import { memo } from "./memo.ts";

export interface SceneWall {
  c: Barrier["c"];
  sight: number;
  light: number;
  door: number;
  ds: number;
}

export interface SceneLight extends Point {
  hidden: boolean;
  rotation: number;
  walls: boolean;
  config: LightData;
}

export interface SceneToken extends Point {
  width: number;
  height: number;
  hidden: boolean;
  rotation: number;
  sight: { enabled: boolean; range: number | null; angle: number };
  light: LightData;
}

export interface Surroundings {
  tokenVision: boolean;
  dimensions: { width: number; height: number; size: number; distance: number };
  environment: { darknessLevel: number; globalLight: { enabled: boolean; darkness: DarknessRange } };
  walls: SceneWall[];
  lights: SceneLight[];
  tokens: SceneToken[];
}

export interface Viewer {
  isGM: boolean;
  controlled: SceneToken[];
  /** The tokens that they own or observe. */
  observed: SceneToken[];
}

export interface Light extends Area, Pick<LightData, "color" | "alpha"> {
  bright: number;
}

/** Its area is the line of sight. Within `range` it needs no light. */
export interface Eye extends Area {
  range: number;
}

export interface Vision {
  seesAll: boolean;
  globalLight: boolean;
  /** Both are keyed by the document that they come from. */
  lights: Map<object, Light>;
  eyes: Map<SceneToken, Eye>;
}

const SENSES = { NONE: 0, LIMITED: 10 };
const OFFSETS = [0, -1, 1];

const lightOutlines = memo<Polygon>();
const sightOutlines = memo<Polygon>();

function barriersTo(sense: "sight" | "light", walls: SceneWall[]): Barrier[] {
  const isOpen = ({ door, ds }: SceneWall): boolean => door !== DOOR_TYPES.NONE && ds === DOOR_STATES.OPEN;
  return walls
    .filter((wall) => wall[sense] !== SENSES.NONE && !isOpen(wall))
    .map((wall) => ({ c: wall.c, limited: wall[sense] === SENSES.LIMITED }));
}

function shinesIn({ environment: { darknessLevel } }: Surroundings, { min, max }: DarknessRange): boolean {
  return min <= darknessLevel && darknessLevel <= max;
}

type Origin = Pick<Area, "x" | "y" | "rotation" | "body">;

function originOf({ x, y, width, height, rotation }: SceneToken, size: number): Origin {
  const body = (Math.min(width, height) * size) / 2;
  return { x: x + (width * size) / 2, y: y + (height * size) / 2, rotation, body };
}

/** A token's distances are measured from its edge. */
function pixels(units: number, { body }: Origin, { dimensions: { size, distance } }: Surroundings): number {
  return units > 0 ? (units * size) / distance + body : 0;
}

function lightsOf(scene: Surroundings): Vision["lights"] {
  const lights: Vision["lights"] = new Map();
  const walls = barriersTo("light", scene.walls);
  const add = (owner: object, origin: Origin, data: LightData, barriers: Barrier[]): void => {
    const { dim, angle, color, alpha } = data;
    const bright = pixels(data.bright, origin, scene);
    const radius = Math.max(bright, pixels(dim, origin, scene));
    if (radius === 0 || !shinesIn(scene, data.darkness)) return;
    const near = barriersNear(origin, radius, barriers);
    const outline = lightOutlines(owner, [origin.x, origin.y, radius, near], () =>
      outlineFrom(origin, radius, near),
    );
    lights.set(owner, { ...origin, radius, bright, angle, color, alpha, outline });
  };
  for (const light of scene.lights) {
    const { x, y, rotation, hidden, config } = light;
    if (!hidden) add(light, { x, y, rotation, body: 0 }, config, light.walls ? walls : []);
  }
  for (const token of scene.tokens) {
    if (!token.hidden) add(token, originOf(token, scene.dimensions.size), token.light, walls);
  }
  return lights;
}

function sourcesFor({ isGM, controlled, observed }: Viewer): SceneToken[] {
  const givesSight = ({ sight, hidden }: SceneToken): boolean => sight.enabled && (isGM || !hidden);
  const chosen = controlled.filter(givesSight);
  return chosen.length > 0 || isGM ? chosen : observed.filter(givesSight);
}

function eyeOf(token: SceneToken, scene: Surroundings, walls: Barrier[]): Eye {
  const { width, height, size } = scene.dimensions;
  const origin = originOf(token, size);
  const radius = Math.hypot(width, height);
  const outline = sightOutlines(token, [origin.x, origin.y, radius, walls], () =>
    outlineFrom(origin, radius, walls),
  );
  const { range, angle } = token.sight;
  return { ...origin, radius, angle, outline, range: range === null ? radius : pixels(range, origin, scene) };
}

export function visionOf(scene: Surroundings, viewer: Viewer): Vision {
  const sources = scene.tokenVision ? sourcesFor(viewer) : [];
  const walls = barriersTo("sight", scene.walls);
  const { enabled, darkness } = scene.environment.globalLight;
  return {
    seesAll: !scene.tokenVision || (viewer.isGM && sources.length === 0),
    globalLight: enabled && shinesIn(scene, darkness),
    lights: lightsOf(scene),
    eyes: new Map(sources.map((token) => [token, eyeOf(token, scene, walls)])),
  };
}

/** True if the point is seen, or one of the eight that lie `tolerance` to its sides. */
export function sees({ seesAll, globalLight, lights, eyes }: Vision, point: Point, tolerance = 2): boolean {
  const isLit = (spot: Point): boolean =>
    globalLight || [...lights.values()].some((light) => contains(light, spot));
  const isSeen = (spot: Point): boolean =>
    [...eyes.values()].some(
      (eye) => contains(eye, spot) && (Math.hypot(spot.x - eye.x, spot.y - eye.y) < eye.range || isLit(spot)),
    );
  return (
    seesAll ||
    OFFSETS.some((dx) =>
      OFFSETS.some((dy) => isSeen({ x: point.x + dx * tolerance, y: point.y + dy * tolerance })),
    )
  );
}

export function seesToken(vision: Vision, viewer: Viewer, token: SceneToken, size: number): boolean {
  if (token.hidden && !viewer.isGM) return false;
  const origin = originOf(token, size);
  return viewer.controlled.includes(token) || vision.eyes.has(token) || sees(vision, origin, origin.body / 2);
}
