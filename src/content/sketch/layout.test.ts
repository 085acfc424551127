import fc from "fast-check";
import { expect, test } from "vitest";
import { distance } from "../../rules/scene/geometry.ts";
import { findRooms } from "../../rules/scene/rooms/find.ts";
import { at, drawn, HALL, KITCHEN } from "./drawing.fixture.ts";
import { floorOf } from "./floor.ts";
import { guessGrid } from "./grid.ts";
import { layOutSketch } from "./layout.ts";
import { blankSketch, withBox } from "./sketch.ts";

const layOut = (sketch) => layOutSketch(sketch, floorOf(sketch));

function roomsInPlay({ width, height, grid, walls, pins }) {
  return findRooms({
    bounds: { x: 0, y: 0, width, height },
    gridSize: grid.size,
    walls: walls.map(({ kind, c }, index) => ({
      id: String(index),
      from: { x: c[0], y: c[1] },
      to: { x: c[2], y: c[3] },
      door: kind === "door" ? "closed" : null,
    })),
    pins,
  });
}

test("two rooms share one wall, with the door cut into it", () => {
  const { sketch } = drawn([KITCHEN, HALL], [[4, 2.5]]);
  const { walls, pins, lights, environment } = layOut(sketch);
  expect(walls.map(({ kind, c }) => `${kind} ${c}`).sort()).toEqual([
    "door 400,200,400,300",
    "wall 100,100,100,400",
    "wall 100,100,900,100",
    "wall 100,400,900,400",
    "wall 400,100,400,200",
    "wall 400,300,400,400",
    "wall 900,100,900,400",
  ]);
  expect(pins).toEqual([
    { name: "Kitchen", ...at(2.5, 2.5) },
    { name: "Hall", ...at(6.5, 2.5) },
  ]);
  expect(lights).toHaveLength(2);
  expect(environment.globalLight.enabled).toBe(false);
  expect(floorOf(sketch).rooms.map(({ leadsTo }) => leadsTo)).toEqual([["Hall"], ["Kitchen"]]);
});

test("a closet is cut out of its room, whichever was drawn first", () => {
  const closet = ["Closet", [1, 1], [2, 2]];
  for (const rooms of [
    [closet, KITCHEN],
    [KITCHEN, closet],
  ]) {
    expect(roomsInPlay(layOut(drawn(rooms).sketch)).at(at(1.5, 1.5)).pin).toBe("Closet");
  }
});

test("with no rooms the scene is lit throughout, and small squares are scaled up", () => {
  expect(layOut(blankSketch({ width: 500, height: 250 }, { size: 25, x: 0, y: 0 }))).toMatchObject({
    ...{ width: 1000, height: 500, grid: { size: 50 }, walls: [], pins: [] },
    environment: { globalLight: { enabled: true } },
  });
});

test("whatever is drawn, play finds each square in the room that it was drawn in, within reach of a lamp", () => {
  const upTo = (max) => fc.integer({ min: 1, max });
  const box = fc.record({ x: fc.nat(11), y: fc.nat(7), width: upTo(12), height: upTo(8) });
  const rooms = fc.array(fc.tuple(box, fc.constantFrom("A", "B", "C", "D")), { minLength: 1, maxLength: 6 });
  const check = (boxes) => {
    const sketch = boxes.reduce((so, [squares, name]) => withBox(so, squares, name), drawn().sketch);
    const layout = layOut(sketch);
    const found = roomsInPlay(layout);
    for (const { name, parts } of floorOf(sketch).rooms) {
      for (const { x, y } of parts.flatMap(({ squares }) => squares)) {
        const spot = at(x + 0.5, y + 0.5);
        expect(found.at(spot).pin).toBe(name);
        expect(layout.lights.some((light) => distance(light, spot) <= light.config.dim * 20)).toBe(true);
      }
    }
  };
  fc.assert(fc.property(rooms, check), { seed: 1, numRuns: 50 });
});

test.for([
  ["Motel 30x20", 4200, 2800, 140, true],
  ["motel [20 × 30] night", 4200, 2800, 140, true],
  ["motel_4200x2800_70ppi", 4200, 2800, 70, true],
  ["motel 4200x2800", 4200, 2800, 140, false],
  ["scan", 1234, 987, 1234 / 30, false],
])("the first grid for “%s”", ([name, width, height, size, fromName]) => {
  expect(guessGrid(name, { width, height })).toEqual({ grid: { size, x: 0, y: 0 }, fromName });
});
