import { idFrom } from "../../src/content/files/names.ts";
import { WALL_KINDS } from "../../src/content/map/walls.ts";
import type { Source } from "../../src/content/scenario/scenario.ts";

/** A scene whose walls have the fields that Foundry stores for one. */
export function sceneWith(walls: number, number = 0): Source {
  return {
    _id: idFrom(`scene ${number}`),
    name: `Scene ${number}`,
    walls: Array.from({ length: walls }, (_, index) => ({
      _id: String(index).padStart(16, "0"),
      c: [index, 100, index + 100, 200],
      ...WALL_KINDS.wall,
      dir: 0,
      threshold: { light: null, sight: null, sound: null, attenuation: false },
      animation: null,
      flags: {},
    })),
  };
}
