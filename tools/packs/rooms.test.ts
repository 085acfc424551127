import * as v from "valibot";
import { describe, expect, it } from "vitest";
import type { Pair } from "../../src/content/art/svg.ts";
import { edgesAlong, sidesOf, SQUARE, squaresOf } from "../../src/content/map/geometry.ts";
import { loadPlan } from "../../src/content/map/load.ts";
import type { Plan } from "../../src/content/map/plan.ts";
import { findRooms } from "../../src/rules/scene/rooms/find.ts";
import type { Room, Rooms } from "../../src/rules/scene/rooms/types.ts";
import type { Point } from "../../src/rules/scene/types.ts";
import { scenarios, type Scene } from "./shipped.fixture.ts";
import { SourceFiles } from "./source-files.ts";

const sources = new SourceFiles();
const plans = sources
  .data("packs/scenarios.yaml", v.array(v.string()))
  .flatMap((slug) =>
    sources
      .data(`packs/${slug}/adventure.yaml`, v.object({ maps: v.array(v.string()) }))
      .maps.map((map) => loadPlan(sources, `packs/${slug}/${map}.yaml`)),
  );

function roomsOn({ width, height, walls, notes }: Scene): Rooms {
  return findRooms({
    bounds: { x: 0, y: 0, width, height },
    gridSize: SQUARE,
    walls: walls.map(({ c, door }) => ({
      id: c.join(),
      from: { x: c[0], y: c[1] },
      to: { x: c[2], y: c[3] },
      door: door ? "closed" : null,
    })),
    pins: notes.map(({ x, y, text }) => ({ x, y, name: text })),
  });
}

function inSquares({ x, y }: Point): Pair {
  return [x / SQUARE, y / SQUARE];
}

describe.each(scenarios.flatMap(({ scenes }) => scenes))("$name", (scene) => {
  const plan = plans.find(({ name }) => name === scene.name) as Plan;
  const rooms = roomsOn(scene);
  /** A plan divides open ground by what it is made of, and rooms divide it by its pins. */
  const planned = (point: Pair): string | undefined => {
    const area = plan.areaAt(point);
    return area?.outdoors && !area.solid ? "outdoors" : area?.name;
  };
  const found = (room: Room | undefined): string | undefined => room && planned(inSquares(room.spot));

  it("has every light in the room that its plan says", () => {
    expect(scene.lights.map((light) => found(rooms.at(light)))).toEqual(
      plan.lights.map(({ at }) => planned(at)),
    );
  });

  it("has every door between the rooms that its plan says", () => {
    for (const door of plan.openings.filter(({ kind }) => kind === "door" || kind === "locked")) {
      const id = [...door.from, ...door.to].map((squares) => squares * SQUARE).join();
      const sides = edgesAlong(door).flatMap(sidesOf).map(planned);
      expect(new Set(rooms.sidesOf(id).map(found)), id).toEqual(new Set(sides));
    }
  });

  it("has every square but rock in the room that its plan says, and a pin to name it", () => {
    const wrong = squaresOf(plan).filter(([x, y]) => {
      const room = rooms.at({ x: (x + 0.5) * SQUARE, y: (y + 0.5) * SQUARE });
      return !plan.areaAt([x, y])?.solid && (!room?.pin || found(room) !== planned([x, y]));
    });
    expect(wrong).toEqual([]);
  });

  it("has every pin in a room of its name", () => {
    expect(scene.notes.map((pin) => rooms.at(pin)?.pin)).toEqual(scene.notes.map(({ text }) => text));
  });
});
