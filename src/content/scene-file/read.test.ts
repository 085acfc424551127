import { describe, expect, test } from "vitest";
import { cabin } from "../files/samples.fixture.ts";
import { isSceneFile, kindOf, readSceneFile, withPicture } from "./read.ts";
import { boathouse, cellar13, house14 } from "./scenes.fixture.ts";

const read = (json, core = "13.351", ids = []) =>
  readSceneFile(json, 1000, { core, has: (_kind, id) => ids.includes(id), cleanHtml: () => "clean" });

test("a scene is told from a Universal VTT map and from other documents", () => {
  expect([boathouse(), cellar13(), house14()].map(isSceneFile)).toEqual([true, true, true]);
  expect([cabin(), { name: "Ana", type: "character" }].map(isSceneFile)).toEqual([false, false]);
});

describe("in the old field names", () => {
  test("walls get today's restrictions, and whole pixels", () => {
    const { walls } = read(boathouse()).source;
    expect(walls).toMatchObject([
      { move: 20, sight: 20, light: 20, sound: 20, door: 0 },
      { sight: 20, door: 1, ds: 0 },
      { move: 20, sight: 0, light: 0 },
      { c: [450, 300, 450, 600], sight: 10, light: 10, sound: 0 },
    ]);
    expect(walls.map(kindOf)).toEqual(["wall", "door", "window", "object"]);
  });

  test("the grid, the darkness and the lights move to where 13 keeps them", () => {
    expect(read(boathouse(), "14.366").source).toMatchObject({
      padding: 0.25,
      grid: { size: 150, type: 1, distance: 5, units: "ft" },
      environment: { darknessLevel: 0.2, globalLight: { enabled: true } },
      lights: [{ x: 600, walls: true, config: { dim: 15, bright: 7.5, color: "#ffc080", alpha: 0.05 } }],
      _stats: { coreVersion: "13.351" },
    });
  });

  test("a negative radius is darkness, and a colour that is none is dropped", () => {
    const lights = [{ x: 1, y: 1, dim: -10, bright: 0, tintColor: "warm", t: "u" }];
    expect(read(boathouse({ lights })).source.lights).toMatchObject([
      { walls: false, config: { dim: 10, negative: true, color: null } },
    ]);
  });

  test("quoted numbers are numbers", () => {
    expect(read(boathouse({ width: "900", grid: "150" }))).toEqual(read(boathouse()));
  });
});

describe("from Foundry's own export", () => {
  test("it loses its id, is not active, and names its picture", () => {
    const { source, picture } = read(cellar13({ folder: "folder0000000000", journal: "goneJournal00000" }));
    expect(source).toMatchObject({ active: false, folder: null, journal: null, walls: [{ door: 1, ds: 2 }] });
    expect(source).not.toHaveProperty("_id");
    expect(picture).toBe("worlds/old/cellar.webp");
  });

  test("a darkness of null is none", () => {
    expect(read(cellar13({ environment: { darknessLevel: null } })).source.environment.darknessLevel).toBe(0);
  });

  test("tokens and pins keep only what this world has", () => {
    const tokens = [{ actorId: "here" }, { actorId: "gone" }, { actorId: null }];
    const notes = [
      { x: 1, y: 1, entryId: "here", pageId: "page" },
      { x: 2, y: 2, entryId: "gone", pageId: "page", text: "Well" },
      { x: 3, y: 3, entryId: "gone" },
    ];
    const { source, leftOut } = read(cellar13({ tokens, notes }), "13.351", ["here"]);
    expect(source.tokens).toEqual([{ actorId: "here" }, { actorId: null }]);
    expect(source.notes).toMatchObject([{ pageId: "page" }, { text: "Well", entryId: null, pageId: null }]);
    expect(leftOut).toEqual([
      { key: "tokens", count: 1 },
      { key: "pins", count: 1 },
    ]);
  });

  test("nothing that could run comes with it", () => {
    const regions = [{ behaviors: [{ type: "executeScript" }, { type: "pauseGame" }] }];
    const { source } = read(cellar13({ regions, flags: { "some-module": { macro: "x" } } }));
    expect(source.regions).toEqual([{ behaviors: [{ type: "pauseGame" }] }]);
    expect(source.flags).toEqual({});
  });

  test.for([
    ["13.346", "14.366", "13.346", 1],
    ["13.360", "13.351", "13.351", 1],
    ["12.331", "13.351", "13.351", 0],
  ])("from %s into %s it is stamped %s, with %i of its one tile", ([coreVersion, core, stamp, tiles]) => {
    const { source, leftOut } = read(cellar13({ tiles: [{ x: 0 }], _stats: { coreVersion } }), core);
    expect(source._stats.coreVersion).toBe(stamp);
    expect(source.tiles ?? []).toHaveLength(tiles);
    expect(leftOut).toEqual(tiles ? [] : [{ key: "extras", count: 1 }]);
  });

  test("on 14 its Levels stay, and the picture goes on the one that it opens at", () => {
    const shown = withPicture(read(house14(), "14.366").source, "new.png");
    expect(shown.levels.map(({ background }) => background.src)).toEqual([
      "worlds/old/attic.webp",
      "new.png",
    ]);
    expect(shown.walls).toHaveLength(3);
    expect(shown).not.toHaveProperty("background");
  });

  test("on 13 only that Level comes", () => {
    const { source, picture, leftOut } = read(house14());
    expect(picture).toBe("worlds/old/ground.webp");
    expect(leftOut).toEqual([{ key: "otherLevels", count: 1 }]);
    expect(source).not.toHaveProperty("levels");
    expect(withPicture(source, "new.png")).toMatchObject({ background: { src: "new.png" }, walls: [{}, {}] });
  });
});

test.for([
  [{ walls: [{ c: [0, 0, 1] }] }, "badField", { field: "walls.0.c.3" }],
  [{ walls: [{ c: [0, 0, 1, 1], sense: 7 }] }, "badField", { field: "walls.0.sense" }],
  [{ height: null }, "badField", { field: "height" }],
  [{ grid: 5 }, "badField", { field: "grid" }],
  [{ width: 3_000_000 }, "tooManySquares", { count: 20_000 }],
  [{ _stats: { coreVersion: "15.400" } }, "newerScene", { version: "15.400" }],
])("%j is refused", ([changes, reason, details]) => {
  expect(() => read(boathouse(changes))).toThrow(
    expect.objectContaining({ reason, details: expect.objectContaining(details) }),
  );
});
