import { describe, expect, test } from "vitest";
import { at, drag, drawn, HALL, KITCHEN } from "./drawing.fixture.ts";
import { floorOf } from "./floor.ts";
import { squaresUnder } from "./sketch.ts";

const [LEFT, RIGHT, UP, DOWN] = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
].map(([x, y]) => ({ x, y }));

const boxes = ({ sketch }) =>
  sketch.boxes.map((box) => [box.name, ...Object.values(squaresUnder(sketch, box))].join(" "));
const gaps = ({ sketch }) =>
  floorOf(sketch)
    .borders.filter(({ kind }) => kind !== "wall")
    .map(({ kind, side, x, y }) => `${kind} ${side} ${x} ${y}`);

describe("with the pointer", () => {
  test.for([
    ["roughly from corner to corner", [0.8, 1.2], [4.2, 2.8], "1 1 3 2"],
    ["from middle to middle, backwards", [3.5, 2.5], [1.5, 1.5], "1 1 3 2"],
    ["along a line", [1, 1], [4, 1], "1 1 3 1"],
    ["off the picture", [10, 6], [40, 40], "10 6 2 2"],
  ])("a room is dragged %s", ([, from, to, squares]) => {
    const drawing = drawn();
    expect(drag(drawing, from, to)).toBe(true);
    expect(boxes(drawing)).toEqual([`Room 1 ${squares}`]);
  });

  test("a drag from the corner of a new room draws its neighbour", () => {
    expect(boxes(drawn([KITCHEN, HALL]))).toEqual(["Kitchen 1 1 3 3", "Hall 4 1 5 3"]);
  });

  test("a click takes hold of a room, and a click outside lets go", () => {
    const drawing = drawn([KITCHEN]);
    expect(drag(drawing, [2, 2], [2.03, 2])).toBe(false);
    expect(drawing.held.name).toBe("Kitchen");
    drag(drawing, [8, 6]);
    expect(drawing.chosen).toBeUndefined();
    expect(boxes(drawing)).toHaveLength(1);
  });

  test.for([
    ["moved", [2.5, 2.5], [5.5, 5.5], "4 4 3 3", "left 7 5"],
    ["moved a little along its door's wall", [2.5, 2.5], [2.5, 3.5], "1 2 3 3", "left 4 2"],
    ["moved against the picture's edge", [2.5, 2.5], [-9, 2.5], "0 1 3 3", "left 3 2"],
    ["pulled by a side", [4, 2], [6, 7], "1 1 5 3", "left 6 2"],
    ["pulled by a corner", [1, 1], [0, 0], "0 0 4 4", "left 4 2"],
    ["pushed through itself", [2.5, 4], [2.5, 0], "1 1 3 1", "left 4 1"],
  ])("a held room is %s, and keeps its door", ([, from, to, squares, door]) => {
    const drawing = drawn([KITCHEN], [[4, 2.5]]);
    drag(drawing, [2.5, 2.5]);
    drag(drawing, from, to);
    expect([boxes(drawing), gaps(drawing)]).toEqual([[`Kitchen ${squares}`], [`door ${door}`]]);
  });

  test("a click puts in a door, makes it a window, and takes it out; away from a wall it does nothing", () => {
    const drawing = drawn(
      [KITCHEN],
      [
        [4.2, 2.5],
        [2.5, 2.5],
      ],
    );
    expect(gaps(drawing)).toEqual(["door left 4 2"]);
    drawing.use("window");
    drag(drawing, [4, 2.5]);
    expect(gaps(drawing)).toEqual(["window left 4 2"]);
    drag(drawing, [4, 2.5]);
    expect(gaps(drawing)).toEqual([]);
  });

  test("a drag that is given up changes nothing", () => {
    const drawing = drawn([KITCHEN]);
    drag(drawing, [2.5, 2.5]);
    drawing.press(at(2.5, 2.5));
    drawing.moveTo(at(6, 6));
    drawing.letGo();
    drawing.release();
    expect(boxes(drawing)).toEqual(["Kitchen 1 1 3 3"]);
  });
});

describe("with the keys", () => {
  test("a room is drawn, moved and resized", () => {
    const drawing = drawn();
    drawing.enter();
    for (const way of [LEFT, LEFT, UP]) drawing.step(way);
    expect(drawing.enter()).toBe(true);
    expect(boxes(drawing)).toEqual(["Room 1 4 3 3 2"]);
    drawing.hold(1);
    drawing.step(UP);
    drawing.step(RIGHT, true);
    expect(boxes(drawing)).toEqual(["Room 1 4 2 4 2"]);
  });

  test("a door goes in the side that is picked, and only if that is a wall", () => {
    const drawing = drawn([KITCHEN]);
    drawing.hold(1);
    drawing.use("door");
    for (const way of [LEFT, DOWN, RIGHT, UP]) drawing.step(way, true);
    expect(gaps(drawing)).toEqual(["door top 1 1", "door left 1 1"]);
  });

  test("the cursor stays on the picture", () => {
    const drawing = drawn();
    for (let count = 0; count < 20; count++) drawing.step(RIGHT);
    drawing.step(LEFT);
    expect(drawing.square).toEqual({ x: 10, y: 4 });
  });
});

describe("names", () => {
  const names = ({ sketch }) => floorOf(sketch).rooms.map(({ name }) => name);

  test("another room's name joins the two, but not on the way to a longer one", () => {
    const drawing = drawn([KITCHEN, HALL]);
    drawing.hold(1);
    drawing.typeName(" hall");
    expect(names(drawing)).toEqual(["Hall"]);
    drawing.typeName(" hall  2");
    expect(names(drawing)).toEqual(["hall 2", "Hall"]);
    drawing.typeName(" ");
    expect(names(drawing)).toEqual(["Kitchen", "Hall"]);
  });

  test("a room of two shapes is held a shape at a time, and loses one or both", () => {
    const drawing = drawn([KITCHEN, HALL, ["Hall", [7, 4], [9, 7]]]);
    drawing.hold(2);
    drawing.hold(2);
    drawing.remove("box");
    expect(boxes(drawing)).toEqual(["Kitchen 1 1 3 3", "Hall 4 1 5 3"]);
    drawing.travel("undo");
    drawing.hold(2);
    drawing.remove("room");
    expect(names(drawing)).toEqual(["Kitchen"]);
  });
});

test("Undo takes back a whole drag or a whole name, and a new change ends Redo", () => {
  const drawing = drawn([KITCHEN]);
  drag(drawing, [2.5, 2.5]);
  drawing.press(at(2.5, 2.5));
  for (const x of [3.5, 4.5, 5.5]) drawing.moveTo(at(x, 2.5));
  drawing.release();
  for (const name of ["D", "De", "Den"]) drawing.typeName(name);
  drawing.travel("undo");
  expect(boxes(drawing)).toEqual(["Kitchen 4 1 3 3"]);
  drawing.travel("undo");
  expect(boxes(drawing)).toEqual(["Kitchen 1 1 3 3"]);
  drawing.travel("redo");
  drawing.remove("room");
  expect(drawing.history.canRedo).toBe(false);
});

describe("the grid", () => {
  test("rooms and doors stay over the same part of the picture when it changes", () => {
    const drawing = drawn([KITCHEN], [[4, 2.5]]);
    drawing.use("grid");
    drawing.typeGrid("across", 24);
    expect([boxes(drawing), gaps(drawing)]).toEqual([["Kitchen 2 2 6 6"], ["door left 8 5"]]);
    drawing.typeGrid("across", 1);
    drawing.use("grid");
    drawing.typeGrid("size", 100);
    expect(boxes(drawing)).toEqual(["Kitchen 1 1 3 3"]);
  });

  test("a crossing is dragged into place, and stays there while a far one is", () => {
    const drawing = drawn();
    drawing.use("grid");
    drag(drawing, [1, 1], [1.2, 1.3]);
    expect(drawing.sketch.grid).toEqual({ size: 100, x: 20, y: 30 });
    drag(drawing, [11.2, 1.3], [10.2, 1.3], true);
    expect(drawing.sketch.grid).toEqual({ size: expect.closeTo(90), x: 30, y: 40 });
  });

  test.for([
    ["down", NaN, 100],
    ["across", 0, 100],
    ["across", 5000, 6],
    ["size", 5000, 800],
  ])("%s typed as %d gives squares of %d", ([field, value, size]) => {
    const drawing = drawn();
    drawing.typeGrid(field, value);
    expect(drawing.sketch.grid.size).toBe(size);
  });
});
