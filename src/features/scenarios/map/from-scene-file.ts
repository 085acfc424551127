// A scene's JSON becomes a scene.
import type { Source } from "../../../content/scenario/scenario.ts";
import { kindOf, withPicture, type SceneFile } from "../../../content/scene-file/read.ts";
import type { Point } from "../../../rules/scene/types.ts";
import { migrated } from "../documents.ts";
import { begin, type ImportedMap, type Task } from "./imported.ts";
import { openPicture, pictureWarnings, storePicture } from "./picture.ts";
import { writeScene } from "./write.ts";

/** A scene's own coordinates count its padding. */
function overPicture({ source, leftOut }: SceneFile, { dimensions }: Scene): ImportedMap["layout"] {
  const { width, height, grid } = source;
  const { sceneX, sceneY } = dimensions;
  const moved = ({ x, y }: Point): Point => ({ x: x - sceneX, y: y - sceneY });
  return {
    ...{ width, height, grid, leftOut },
    walls: source.walls.map((wall) => {
      const [x0, y0, x1, y1] = wall.c;
      return { kind: kindOf(wall), c: [x0 - sceneX, y0 - sceneY, x1 - sceneX, y1 - sceneY] };
    }),
    lights: source.lights.map(moved),
    pins: source.notes.map(moved),
  };
}

export async function fromSceneFile(
  name: string,
  file: SceneFile,
  given: File | undefined,
  task: Task,
): Promise<ImportedMap> {
  const showing = async (src: string | null): Promise<Source> => {
    const source = { ...withPicture(file.source, src), _id: foundry.utils.randomID(), name };
    const [entry] = await migrated([{ kind: "scenes", source }]);
    return entry?.source ?? source;
  };
  // Foundry has its say before the upload, which cannot be taken back.
  const asNamed = await showing(file.picture);
  const opened = given && (await openPicture(given));
  if (opened) begin("uploading", task);
  const picture = opened ? await storePicture(name, opened) : null;
  const scene = await writeScene(picture ? await showing(picture) : asNamed, task);
  return {
    scene,
    picture,
    layout: overPicture(file, scene),
    warnings: opened ? pictureWarnings(opened, file.source) : [file.picture ? "namedPicture" : "noPicture"],
    lighting: null,
  };
}
