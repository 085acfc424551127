// A scene's JSON, as Foundry or Dungeon Alchemist exports it, made fit for this world. The rules are in docs/maps.md.
import { SYSTEM_ID } from "../../rules/shared/system.ts";
import { CORE_VERSION } from "../documents/document.ts";
import { dataOf, listOf, rewrite, shaped, type Data } from "../files/json.ts";
import { checkCounts, checkDataSize, checkGrid } from "../files/limits.ts";
import { checkNesting } from "../files/nesting.ts";
import { Problem, type Tally } from "../files/problem.ts";
import { cleanData, type CleanHtml } from "../scenario/clean.ts";
import type { WallKind } from "../uvtt/layout.ts";
import { SceneSchema, type SceneShape } from "./shapes.ts";

/** What reading needs to know of the world. */
export interface Destination {
  /** Foundry's version, such as "13.351". */
  core: string;
  has: (kind: "actors" | "journal" | "playlists", id: unknown) => boolean;
  cleanHtml: CleanHtml;
}

export interface SceneFile {
  /** Stamped with the version whose shape it has, for `fromImport`. */
  source: Pick<SceneShape, "name" | "width" | "height" | "grid" | "walls" | "lights" | "notes"> & Data;
  /** The path that the file gives for its picture. */
  picture: string | null;
  leftOut: Tally<"Map.LeftOut">[];
}

/** Foundry is left to migrate a scene from this generation on. */
const FIRST_MIGRATED = 13;
const FIRST_WITH_LEVELS = 14;
/** These change shape between versions in ways that only Foundry knows. */
const EXTRAS = ["tiles", "drawings", "sounds", "regions", "templates"] as const;

export function isSceneFile(json: Data): boolean {
  if ("line_of_sight" in json || "map_size" in dataOf(json.resolution)) return false;
  return "width" in json && ("walls" in json || "grid" in json);
}

function partsOf(version: string): [generation: number, build: number] {
  const [generation = 0, build = 0] = version.split(".").map(Number);
  return [generation, build];
}

function versionOf({ _stats, flags, levels }: Data): string {
  const stamps = [_stats, dataOf(_stats).exportSource, dataOf(flags).exportSource];
  const stated = stamps
    .map((stamp) => dataOf(stamp).coreVersion)
    .find((version): version is string => typeof version === "string" && /^\d+\.\d/.test(version));
  return stated ?? (listOf(levels).length > 0 ? `${FIRST_WITH_LEVELS}.0` : "0.0");
}

function firstLevel<Level extends Data>(levels: Level[], initialLevel: unknown): Level | undefined {
  return levels.find(({ _id }) => _id === initialLevel) ?? levels[0];
}

/** What every version has, in the shape of 13. Of a scene with Levels, that is the first. */
function essentials(scene: SceneShape): SceneFile["source"] {
  const { name, width, height, padding, grid, environment, tokenVision, flags } = scene;
  const level = firstLevel(scene.levels, scene.initialLevel);
  const onLevel = <Placed extends Data>(placed: Placed[]): Placed[] =>
    placed
      .filter(({ levels }) => !Array.isArray(levels) || levels.length === 0 || levels.includes(level?._id))
      .map((each) => ({ ...each, levels: undefined }));
  const fog = dataOf(scene.fog);
  return {
    ...{ name, width, height, padding, grid, environment, tokenVision, flags },
    background: {
      offsetX: scene.background.offsetX ?? scene.shiftX ?? 0,
      offsetY: scene.background.offsetY ?? scene.shiftY ?? 0,
    },
    backgroundColor: level?.background?.color ?? scene.backgroundColor,
    fog: { exploration: fog.exploration ?? scene.fogExploration ?? fog.mode !== 0 },
    walls: onLevel(scene.walls),
    lights: onLevel(scene.lights),
    notes: onLevel(scene.notes),
  };
}

/** `bytes` is the size of the file that `json` came from. */
export function readSceneFile(json: Data, bytes: number, world: Destination): SceneFile {
  checkDataSize(bytes);
  checkCounts(listOf(json.walls).length, listOf(json.lights).length);
  checkNesting(json);
  const version = versionOf(json);
  const [[generation, build], [running, runningBuild]] = [partsOf(version), partsOf(world.core)];
  if (generation > Math.max(running, FIRST_WITH_LEVELS)) {
    throw new Problem("newerScene", { version, running: world.core });
  }
  const scene: SceneShape = shaped(SceneSchema, cleanData(json, world.cleanHtml));
  checkGrid(Math.ceil(Math.max(scene.width, scene.height) / scene.grid.size), scene.grid.size);

  const isWhole = generation >= FIRST_MIGRATED && generation <= running;
  const kept: SceneFile["source"] = isWhole ? scene : essentials(scene);
  const tokens = listOf(kept.tokens).filter(({ actorId }) => !actorId || world.has("actors", actorId));
  // A pin that has lost its page still names a room, if it has a label.
  const notes = kept.notes
    .map((note) => (world.has("journal", note.entryId) ? note : { ...note, entryId: null, pageId: null }))
    .filter(({ entryId, text }) => entryId ?? text);
  // Foundry refuses a stamp that is later than itself, even by a build.
  const ownStamp = generation === running && build > runningBuild ? world.core : version;
  const stamp = { coreVersion: isWhole ? ownStamp : CORE_VERSION, systemId: SYSTEM_ID };
  const source = {
    ...kept,
    ...(!world.has("journal", kept.journal) && { journal: null, journalEntryPage: null }),
    ...(!world.has("playlists", kept.playlist) && { playlist: null, playlistSound: null }),
    ...{ tokens, notes, _id: undefined, thumb: null, folder: null, ownership: undefined, active: false },
    levels: isWhole && generation >= FIRST_WITH_LEVELS ? scene.levels : undefined,
    _stats: stamp,
  };

  const lost = (...kinds: readonly string[]): number =>
    kinds.reduce((sum, kind) => sum + listOf(scene[kind]).length - listOf(kept[kind]).length, 0);
  const leftOut: SceneFile["leftOut"] = [
    { key: "otherLevels", count: lost("walls", "lights", "notes") },
    { key: "tokens", count: listOf(scene.tokens).length - tokens.length },
    { key: "pins", count: kept.notes.length - notes.length },
    { key: "extras", count: lost(...EXTRAS) },
  ];
  const picture = firstLevel(scene.levels, scene.initialLevel)?.background?.src ?? scene.background.src;
  return {
    source: rewrite(source, (value, key) => (key === "_stats" ? stamp : value)),
    picture: picture === "" ? null : (picture ?? null),
    leftOut: leftOut.filter(({ count }) => count > 0),
  };
}

/** The scene's data with this as its picture, wherever its shape keeps one. */
export function withPicture(source: Data, src: string | null): Data {
  const shown = (holder: Data): Data => ({ ...holder, background: { ...dataOf(holder.background), src } });
  const flags = dataOf(source.flags);
  // The flag is for `restorePicture`.
  const ours = { ...dataOf(flags[SYSTEM_ID]), background: src ?? "" };
  const { background, ...flagged }: Data = { ...source, flags: { ...flags, [SYSTEM_ID]: ours } };
  const levels = listOf(source.levels);
  const first = firstLevel(levels, source.initialLevel);
  if (!first) return shown({ ...flagged, background });
  return { ...flagged, levels: levels.map((level) => (level === first ? shown(level) : level)) };
}

/** The kind that a wall's settings come nearest to, for drawing it. */
export function kindOf({ door, ds, sight }: SceneShape["walls"][number]): WallKind {
  if (door !== 0) return ds === 1 ? "openDoor" : "door";
  if (sight === 10) return "object";
  return sight === 20 ? "wall" : "window";
}
