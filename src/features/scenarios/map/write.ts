// A map's documents, written all or none.
import type { Data } from "../../../content/files/json.ts";
import { Problem } from "../../../content/files/problem.ts";
import { WALL_KINDS } from "../../../content/map/walls.ts";
import type { Entry, Source } from "../../../content/scenario/scenario.ts";
import type { Layout } from "../../../content/uvtt/layout.ts";
import { pictureData, restorePicture } from "../../../foundry/compat.ts";
import { SYSTEM_ID } from "../../../rules/shared/system.ts";
import { createAll, deleteAll, inWorld } from "../documents.ts";
import { begin, type Task } from "./imported.ts";

export function sceneSource(
  name: string,
  layout: Layout,
  picture: string | null,
  flags: Data = {},
): Source & { walls: { _id: string }[] } {
  const { width, height, grid, environment, lights } = layout;
  const walls = layout.walls.map(({ kind, c }) => ({
    _id: foundry.utils.randomID(),
    c,
    ...WALL_KINDS[kind],
  }));
  return {
    _id: foundry.utils.randomID(),
    ...{ name, width, height, grid, environment, walls, lights, padding: 0, active: false },
    ...(picture && {
      ...pictureData(name, picture),
      flags: { [SYSTEM_ID]: { ...flags, background: picture } },
    }),
  };
}

export async function writeScene(source: Source, task: Task, journal?: Source): Promise<Scene> {
  begin("building", task);
  const entries: Entry[] = [{ kind: "scenes", source }];
  if (journal) entries.push({ kind: "journal", source: journal });
  // Sent together, so that a tab which closes does not stop between the two.
  const results = await Promise.allSettled(entries.map((entry) => createAll([entry])));
  try {
    for (const result of results) if (result.status === "rejected") throw result.reason;
    const scene = game.scenes.get(source._id);
    if (!scene || !entries.every(inWorld)) throw new Problem("notCreated", { name: source.name });
    await restorePicture(scene);
    task.signal?.throwIfAborted();
    return scene;
  } catch (error) {
    await deleteAll(entries);
    throw error;
  }
}
