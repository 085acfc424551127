// A Universal VTT map becomes a scene.
import { WALL_KINDS } from "../../../content/map/walls.ts";
import { layOut, type Opening } from "../../../content/uvtt/layout.ts";
import type { UniversalMap } from "../../../content/uvtt/read.ts";
import { begin, type ImportedMap, type Task } from "./imported.ts";
import { openPicture, pictureWarnings, storePicture } from "./picture.ts";
import { sceneSource, writeScene } from "./write.ts";

export interface MapOptions {
  /** What portals that are not closed become; left out, it depends on the exporter. */
  opening?: Opening | undefined;
  /** Takes the place of any that the file holds or names. */
  picture?: File | undefined;
}

export async function fromUniversal(
  name: string,
  map: UniversalMap,
  options: MapOptions,
  task: Task,
): Promise<ImportedMap> {
  const layout = layOut(map, options.opening);
  const blob = options.picture ?? (map.picture && new Blob([map.picture.bytes]));
  const opened = blob && (await openPicture(blob));
  if (opened) begin("uploading", task);
  const picture = opened && (await storePicture(name, opened));
  const source = sceneSource(name, layout, picture);
  const painted = map.environment.baked_lighting ? "painted" : null;
  return {
    scene: await writeScene(source, task),
    picture,
    layout,
    wallIds: source.walls.map(({ _id }) => _id),
    warnings: opened ? pictureWarnings(opened, layout) : ["noPicture"],
    lighting: layout.lights.length > 0 ? painted : "unlit",
  };
}

/** Turns the map's windows into open doors, or back. */
export async function changeOpenings({ scene, layout, wallIds }: ImportedMap, kind: Opening): Promise<void> {
  const openings = [...layout.walls.entries()].filter(([, wall]) =>
    ["window", "openDoor"].includes(wall.kind),
  );
  const ids = openings.map(([index]) => wallIds?.[index] ?? "").filter((id) => scene.walls.has(id));
  await scene.updateEmbeddedDocuments("Wall", ids.map((_id) => ({ _id, ...WALL_KINDS[kind] })) as never);
  for (const [, wall] of openings) wall.kind = kind;
}
