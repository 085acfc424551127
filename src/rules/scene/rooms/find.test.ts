import { describe, expect, it } from "vitest";
import { findRooms } from "./find.ts";
import { at, box, door, layout, SQUARE, walls, type Wall } from "./layout.fixture.ts";
import type { Layout, Room } from "./types.ts";

type Pins = Parameters<typeof layout>[1] & object;

const SHELL = box(2, 2, 12, 8);
const HOUSE = [SHELL, walls(7, 2, 7, 4), door("inner", 7, 4, 7, 5), walls(7, 5, 7, 8)];
const PINS: Pins = [
  ["Hall", 4, 5],
  ["Den", 10, 5],
];

function names(rooms: (Room | undefined)[]): (string | null | undefined)[] {
  return rooms.map((room) => room?.pin);
}

function count(...parts: Wall[][]): number {
  return findRooms(layout(parts)).all.length;
}

function hallOf(map: Layout): Room | undefined {
  return findRooms(map).at(at(4, 5));
}

describe("a house of two rooms", () => {
  const rooms = findRooms(layout(HOUSE, PINS));

  it("has them and the ground outside, in reading order", () => {
    expect(rooms.all).toMatchObject([
      { pin: null, outside: true, opensOnto: [] },
      { pin: "Hall", outside: false, bearing: "west", spot: at(4, 5), opensOnto: [] },
      { pin: "Den", outside: false, bearing: "middle", spot: at(10, 5) },
    ]);
  });

  it("outlines each by its corners alone", () => {
    expect(rooms.all[1]?.outline).toEqual([[at(2, 2), at(7, 2), at(7, 8), at(2, 8)]]);
    expect(rooms.all[0]?.outline.map(({ length }) => length)).toEqual([4, 4]);
  });

  it("finds the room at a point, and none off the map", () => {
    const points = [at(6.99, 3), at(7.01, 3), at(0, 0), at(-0.01, 5), { x: NaN, y: 0 }];
    expect(names(points.map((point) => rooms.at(point)))).toEqual([
      "Hall",
      "Den",
      null,
      undefined,
      undefined,
    ]);
  });

  it("knows the rooms that a door joins", () => {
    expect(names(rooms.sidesOf("inner")).sort()).toEqual(["Den", "Hall"]);
    expect(rooms.sidesOf("no such door")).toEqual([]);
  });
});

describe("walls", () => {
  it("are not needed: a bare map is one room", () => {
    expect(findRooms(layout([])).all).toMatchObject([
      { pin: null, bearing: "middle", outside: false, spot: at(10, 6) },
    ]);
    expect(names(findRooms(layout([], [["Field", 1, 1]])).all)).toEqual(["Field"]);
  });

  it.each([
    ["between two ends", [walls(7, 2, 7, 5), walls(7, 5.2, 7, 8)]],
    ["between ends that miss each other", [walls(7, 2, 7, 5.5), walls(7.1, 5, 7.1, 8)]],
    ["short of another wall", [walls(7, 2.05, 7, 7.9)]],
    ["between two corners", [walls(6, 2, 7, 5, 7.5, 2), walls(6, 8, 7, 5.1, 7.5, 8)]],
  ])("part two rooms despite a hairline gap %s", (_, parts) => {
    const rooms = findRooms(layout([SHELL, ...parts]));
    expect(rooms.at(at(4, 5))).not.toBe(rooms.at(at(10, 5)));
  });

  it("part nothing where there is a way through, and a loose end is not in the outline", () => {
    const open = hallOf(layout([SHELL, walls(7, 2, 7, 5), walls(7, 5.5, 7, 8)]));
    expect(open?.outline).toEqual(hallOf(layout([SHELL]))?.outline);
  });

  it("may stop a hair short of the map's edge, or run far past it", () => {
    expect(count(walls(9, 0.1, 9, 11.9))).toBe(2);
    expect(count(walls(9, -500, 9, 500), box(-9, -9, -2, -2), box(18, 3, 30, 9))).toBe(3);
  });

  it("may overlap, repeat, have no length or no position", () => {
    const mess = [
      ...HOUSE,
      SHELL,
      walls(3, 2, 9, 2),
      walls(4, 4, 4, 4),
      walls(NaN, 1, 5, 5),
      walls(0, 0, Infinity, 5),
    ];
    expect(findRooms(layout(mess, PINS)).all).toEqual(findRooms(layout(HOUSE, PINS)).all);
  });

  it("may curve, and keep their shape", () => {
    const turns = Array.from({ length: 121 }, (_, step) => (step * Math.PI) / 60);
    const tower = findRooms(
      layout([walls(...turns.flatMap((turn) => [10 + 3 * Math.cos(turn), 6 + 3 * Math.sin(turn)]))]),
    );
    expect(tower.all).toHaveLength(2);
    for (const { x, y } of tower.all[1]?.outline.flat() ?? [])
      expect(Math.abs(Math.hypot(x - 1000, y - 600) - 300)).toBeLessThan(1);
  });

  it("make no room of a pillar, whose points belong to the room around it", () => {
    const rooms = findRooms(layout([...HOUSE, box(3, 3, 4, 4)], PINS));
    expect(rooms.all).toHaveLength(3);
    expect(rooms.at(at(3.5, 3.5))?.pin).toBe("Hall");
  });

  it("make no room of the rock between rooms", () => {
    expect(count(box(0, 0, 20, 12), walls(0, 11, 16, 11, 16, 9, 19, 9, 19, 0))).toBe(1);
  });

  it("make a room of a one-square closet that has a door or a pin", () => {
    const closet = walls(3, 3, 4, 3, 4, 4, 3, 4);
    expect(count(SHELL, closet, door("closet", 3, 4, 3, 3))).toBe(3);
    expect(findRooms(layout([SHELL, box(3, 3, 4, 4)], [["Safe", 3.5, 3.5]])).all).toHaveLength(3);
  });

  it("may be thick, with a door on each face", () => {
    const faces = [6.8, 7.2].flatMap((x) => [
      walls(x, 2, x, 4),
      door(`at ${x}`, x, 4, x, 5),
      walls(x, 5, x, 8),
    ]);
    const rooms = findRooms(layout([SHELL, ...faces, walls(6.8, 4, 7.2, 4), walls(6.8, 5, 7.2, 5)], PINS));
    expect(rooms.all).toHaveLength(3);
    expect(names(rooms.sidesOf("at 6.8")).sort()).toEqual(["Den", "Hall"]);
    expect(names([rooms.at(at(6.9, 3)), rooms.at(at(7.1, 3))])).toEqual(["Hall", "Den"]);
  });

  it("give one side to a door that stands alone, or on the map's edge", () => {
    const rooms = findRooms(
      layout([door("alone", 5, 5, 6, 5), door("edge", 0, 5, 0, 6), door("dot", 9, 9, 9, 9)]),
    );
    for (const id of ["alone", "edge", "dot"]) expect(rooms.sidesOf(id)).toEqual(rooms.all);
  });

  it("leave a hall indoors when only its way out reaches the map's edge", () => {
    const rooms = findRooms(layout([walls(9, 12, 9, 10, 4, 10, 4, 2, 16, 2, 16, 10, 11, 10, 11, 12)]));
    expect(rooms.all.map(({ outside }) => outside)).toEqual([true, false]);
  });
});

describe("pins", () => {
  it("share open ground along a straight line", () => {
    const [west, east] = findRooms(
      layout(
        [],
        [
          ["West", 3, 6],
          ["East", 13, 6],
        ],
      ),
    ).all;
    expect(west?.outline).toEqual([[at(0, 0), at(8, 0), at(8, 12), at(0, 12)]]);
    expect([west?.opensOnto, east?.opensOnto]).toEqual([[east?.id], [west?.id]]);
    const slanted = findRooms(
      layout(
        [],
        [
          ["West", 6.3, 4.1],
          ["East", 13, 7],
        ],
      ),
    );
    expect(slanted.all.map(({ outline }) => outline.flat().length)).toEqual([4, 4]);
  });

  it("claim what is nearest on foot, not through a wall", () => {
    const rooms = findRooms(
      layout(
        [walls(10, 0, 10, 10)],
        [
          ["Near", 9, 1],
          ["Far", 18, 6],
        ],
      ),
    );
    expect(rooms.at(at(10.5, 1))?.pin).toBe("Far");
  });

  it("keep a hut with an open side apart from the outside, when they mirror each other there", () => {
    const rooms = findRooms(
      layout(
        [box(15, 2, 18, 5), walls(6, 3, 10, 3, 10, 8, 6, 8)],
        [
          ["Yard", 4, 5],
          ["Hut", 8, 5],
        ],
      ),
    );
    expect(rooms.at(at(7, 7))).toMatchObject({
      outside: false,
      outline: [[at(6, 3), at(10, 3), at(10, 8), at(6, 8)]],
    });
    expect(rooms.at(at(11, 5))).toMatchObject({ pin: "Yard", outside: true });
  });

  it("make one room when they have one name and one space", () => {
    const rooms = findRooms(
      layout(
        [],
        [
          ["Lawn", 2, 6],
          ["Lawn", 10, 6],
          ["Pond", 18, 6],
        ],
      ),
    );
    expect(names(rooms.all)).toEqual(["Lawn", "Pond"]);
    expect(rooms.at(at(13, 6))?.pin).toBe("Lawn");
  });

  it("each have a room, even side by side, but only one on the very same spot", () => {
    expect(
      findRooms(
        layout(
          [],
          [
            ["A", 5.1, 5.1],
            ["B", 5.3, 5.2],
          ],
        ),
      ).all,
    ).toHaveLength(2);
    expect(
      findRooms(
        layout(
          [],
          [
            ["A", 5, 5],
            ["B", 5, 5],
          ],
        ),
      ).all,
    ).toHaveLength(1);
  });

  it.each([
    ["Hall", 4],
    ["Den", 10],
  ])("on a wall name the side without one, beside the %s", (name, x) => {
    const rooms = findRooms(
      layout(HOUSE, [
        [name, x, 5],
        ["Stray", 7, 3],
      ]),
    );
    expect(rooms.all).toHaveLength(3);
    expect(rooms.at(at(14 - x, 5))).toMatchObject({ pin: "Stray", spot: at(x === 4 ? 9.5 : 4.5, 5) });
  });

  it("in a pillar name the room around it, and off the map name nothing", () => {
    const rooms = findRooms(
      layout(
        [SHELL, box(3, 3, 3.5, 3.5)],
        [
          ["Statue", 3.2, 3.2],
          ["Lost", -1, 5],
        ],
      ),
    );
    expect(names(rooms.all)).toEqual([null, "Statue"]);
  });
});

describe("a room's id", () => {
  const id = hallOf(layout(HOUSE, PINS))?.id;

  it("outlasts an opened door, a renamed pin and a wall elsewhere", () => {
    const opened = HOUSE.flat().map((wall): Wall => ({ ...wall, door: wall.door && "open" }));
    expect(id).toMatch(/^[a-z0-9]{1,32}$/);
    expect(hallOf(layout([opened, walls(7, 6, 12, 6), walls(0, 3, 1.95, 3)], [["Foyer", 3, 3]]))?.id).toBe(
      id,
    );
  });

  it("changes with its shape", () => {
    expect(hallOf(layout([SHELL, walls(7.01, 2, 7.01, 8)], PINS))?.id).not.toBe(id);
  });
});

describe("an odd scene", () => {
  it.each([0, NaN, 87])("has rooms with a grid of size %d", (gridSize) => {
    expect(names(findRooms({ ...layout(HOUSE, PINS), gridSize }).all)).toEqual([null, "Hall", "Den"]);
  });

  it.each([0, 10])("is one room when it is %d pixels wide", (width) => {
    expect(findRooms({ ...layout(HOUSE), bounds: { x: 0, y: 0, width, height: width } }).all).toHaveLength(1);
  });

  it("keeps a closet and every pin on a map 2,000 squares wide", () => {
    const pins: Pins = [
      ["Closet", 3.5, 3.5],
      ["Yard", 5, 5],
      ["Well", 9, 5],
      ["Moor", 1500, 900],
    ];
    const bounds = { x: 0, y: 0, width: 2000 * SQUARE, height: 2000 * SQUARE };
    const map = { ...layout([box(3, 3, 4, 4)], pins), bounds };
    const rooms = findRooms(map);
    expect(names(map.pins.map((pin) => rooms.at(pin)))).toEqual(pins.map(([name]) => name));
  });

  it("is one room when its walls cross too often to work out", () => {
    const steps = Array.from({ length: 600 }, (_, step) => step / 50);
    expect(count(...steps.flatMap((step) => [walls(step, 0, step, 12), walls(0, step, 20, step)]))).toBe(1);
  });
});
