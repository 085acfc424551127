// Tells which kind of map a file is, by its content, and makes it a scene.
import { readJson } from "../../../content/files/json.ts";
import { checkFileSize } from "../../../content/files/limits.ts";
import { Problem } from "../../../content/files/problem.ts";
import { mistakenForMap } from "../../../content/scenario/mistakes.ts";
import { isSceneFile, readSceneFile, type SceneFile } from "../../../content/scene-file/read.ts";
import { guessGrid } from "../../../content/sketch/grid.ts";
import { blankSketch } from "../../../content/sketch/sketch.ts";
import { mapFrom, type UniversalMap } from "../../../content/uvtt/read.ts";
import { t, warn } from "../../../foundry/i18n.ts";
import { collectionOf } from "../documents.ts";
import { cleanHtml } from "../shelf/listings.ts";
import { failure, type Failed } from "../words.ts";
import { fromSceneFile } from "./from-scene-file.ts";
import { fromSketch } from "./from-sketch.ts";
import { fromUniversal, type MapOptions } from "./from-universal.ts";
import { begin, nameFor, type ImportedMap, type Task } from "./imported.ts";
import { kindOfPicture, openPicture, type OpenPicture } from "./picture.ts";

export type { MapOptions };
export type MapResult = { ok: true; id: string } | Failed;

export type MapFile = { file: File; name: string } & (
  | { kind: "picture"; picture: OpenPicture }
  | { kind: "scene"; scene: SceneFile }
  | { kind: "universal"; map: UniversalMap }
);

/** Writes nothing. */
export async function readMapFile(file: File, task: Task = {}): Promise<MapFile> {
  if (!game.user.isGM) throw new Problem("gmOnly");
  checkFileSize(file.size);
  begin("reading", task);
  const name = nameFor(file);
  if (await kindOfPicture(file)) return { kind: "picture", file, name, picture: await openPicture(file) };

  const bytes = new Uint8Array(await file.arrayBuffer());
  const mistake = await mistakenForMap(bytes);
  if (mistake) throw mistake;
  const json = readJson(bytes, "notAMap");
  if (!isSceneFile(json)) return { kind: "universal", file, name, map: mapFrom(json) };
  const scene = readSceneFile(json, bytes.length, {
    core: game.release.version,
    has: (kind, id) => typeof id === "string" && collectionOf(kind).has(id),
    cleanHtml,
  });
  return { kind: "scene", file, name: scene.source.name || name, scene };
}

export async function createMap(read: MapFile, options: MapOptions, task: Task = {}): Promise<ImportedMap> {
  const { name } = read;
  if (read.kind === "universal") return fromUniversal(name, read.map, options, task);
  if (read.kind === "scene") return fromSceneFile(name, read.scene, options.picture, task);
  if (options.picture) throw new Problem("twoPictures");
  const { picture } = read;
  return fromSketch(name, picture, blankSketch(picture, guessGrid(name, picture).grid), task);
}

/** Not `instanceof`: a file from a detached window has that window's File. */
function isFile(value: unknown): value is File {
  return Object.prototype.toString.call(value) === "[object File]";
}

/** For macros, whose arguments may be anything. */
export async function importMapFile(file: unknown, options?: MapOptions): Promise<MapResult> {
  try {
    if (!isFile(file)) throw new Problem("notAFile");
    const [opening, picture] = [options?.opening, options?.picture ?? undefined];
    if (![undefined, "window", "openDoor"].includes(opening)) throw new Problem("badOpening");
    if (picture !== undefined && !isFile(picture)) throw new Problem("badPicture");
    const { scene, warnings } = await createMap(await readMapFile(file), { opening, picture });
    for (const key of warnings) warn(t(`Scenarios.Map.Warning.${key}`));
    return { ok: true, id: scene.id ?? "" };
  } catch (error) {
    return failure(error);
  }
}
