import { DEFAULT_LEVEL } from "./catalogue.ts";
import { type Data, dataOf, listOf } from "./objects.ts";

/** Every v14 Scene has a Level. It is born without a picture. */
export function ensureLevel(scene: Data): void {
  if (listOf(scene.levels).length === 0) {
    const background = { src: null, color: "#999999" };
    scene.levels = [{ _id: DEFAULT_LEVEL, name: scene.name, background, foreground: { src: null } }];
  }
  scene.initialLevel ??= listOf(scene.levels)[0]?._id;
}

/** What launching a v13 world on v14 does to its Scenes: here, and only here, the picture moves along. */
export function migrateScene(scene: Data): void {
  const background = { src: dataOf(scene.background).src, color: scene.backgroundColor };
  scene.levels = [
    { _id: DEFAULT_LEVEL, name: scene.name, background, foreground: { src: scene.foreground } },
  ];
  scene.initialLevel = DEFAULT_LEVEL;
  delete scene.background;
  delete scene.backgroundColor;
  delete scene.foreground;
}
