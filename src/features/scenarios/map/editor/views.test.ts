import { expect, test, vi } from "vitest";
import words from "../../../../../lang/en.json" with { type: "json" };
import { at, drag, drawn, HALL, KITCHEN } from "../../../../content/sketch/drawing.fixture.ts";
import { panelsOf, planView, pointerOf, readoutOf } from "./views.ts";

const lineOf = (key) => key.split(".").reduce((node, part) => node?.[part], words);
vi.stubGlobal("game", {
  i18n: {
    lang: "en",
    has: (key) => lineOf(key) !== undefined,
    format: (key, details) => lineOf(key).replace(/\{(\w+)\}/g, (_, name) => details[name]),
  },
});

test("the list marks a room that is covered, and one with no door once the doors are begun", () => {
  const rooms = [["Lost", [1, 1], [4, 4]], KITCHEN, HALL];
  const faults = (drawing) => panelsOf(drawing, false).rooms.rooms.map(({ fault }) => fault);
  expect(faults(drawn(rooms))).toEqual(["Covered", null, null]);
  expect(faults(drawn(rooms, [[1, 2.5]]))).toEqual(["Covered", null, "No door"]);
});

test("typing a name does not redraw its field", () => {
  const drawing = drawn([KITCHEN]);
  drawing.hold(1);
  const { room } = panelsOf(drawing, false);
  drawing.typeName("Den");
  expect(panelsOf(drawing, false).room).toEqual(room);
  expect(planView(drawing.sketch).labels).toEqual([{ name: "Den", left: "20.83", top: "31.25" }]);
});

test("what is under the cursor is put into words", () => {
  const drawing = drawn([KITCHEN, HALL], [[4, 2.5]]);
  drawing.moveTo(at(0.5, 0.5));
  expect(readoutOf(drawing)).toBe("Column 1, row 1: outside");
  drawing.hold(2);
  expect(readoutOf(drawing)).toBe("5 × 3 squares at column 5, row 2");
  drawing.use("door");
  drawing.moveTo(at(3.9, 2.5));
  expect(readoutOf(drawing)).toBe("Column 4, row 3: a door between Kitchen and Hall");
});

test.for([
  [2.5, 2.5, "move"],
  [4, 2.5, "e-resize"],
  [1, 1, "nw-resize"],
  [6, 6, "crosshair"],
])("over %d, %d of a held room the pointer is %s", ([x, y, pointer]) => {
  const drawing = drawn([KITCHEN]);
  drag(drawing, [2.5, 2.5]);
  drawing.moveTo(at(x, y));
  expect(pointerOf(drawing)).toBe(pointer);
});
