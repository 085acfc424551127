import * as v from "valibot";
import { describe, it } from "vitest";
import { loadPlan } from "../../src/content/map/load.ts";
import type { Plan } from "../../src/content/map/plan.ts";
import { checkRooms } from "./map-checks.fixture.ts";
import { scenarios } from "./shipped.fixture.ts";
import { SourceFiles } from "./source-files.ts";

const sources = new SourceFiles();
const plans = sources
  .data("packs/scenarios.yaml", v.array(v.string()))
  .flatMap((slug) =>
    sources
      .data(`packs/${slug}/adventure.yaml`, v.object({ maps: v.array(v.string()) }))
      .maps.map((map) => loadPlan(sources, `packs/${slug}/${map}.yaml`)),
  );

describe.each(scenarios.flatMap(({ scenes }) => scenes))("$name", (scene) => {
  checkRooms(it, scene, plans.find(({ name }) => name === scene.name) as Plan);
});
