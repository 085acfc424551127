import { describe, it } from "vitest";
import { checkScene } from "./map-checks.fixture.ts";
import { scenarios } from "./shipped.fixture.ts";

const maps = scenarios.flatMap(({ scenes, actors }) =>
  scenes.map((scene) => ({
    name: scene.name,
    scene,
    menaces: actors.filter(({ type }) => ["horror", "frightsMonster"].includes(type)),
  })),
);

describe.each(maps)("$name", ({ scene, menaces }) => {
  checkScene(it, scene, menaces);
});
