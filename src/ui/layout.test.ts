import { expect, test } from "vitest";
import { placeIn, roomIn, sideBySide } from "./layout.ts";

const laptop = roomIn({ width: 1366, height: 768 }, 40, 40);

test("the room leaves space for a sidebar that is collapsed, or scaled up", () => {
  expect(laptop).toEqual({ left: 8, top: 48, width: 1002, height: 712 });
  expect(roomIn({ width: 1366, height: 768 }, 40, 522).width).toBe(828);
});

test("a phone gives a window its whole width", () => {
  expect(placeIn(roomIn({ width: 390, height: 800 }, 40, 340), { width: 880 }, 1).width).toBe(374);
});

test("a window is centred in the room, grows with the font and never outgrows the room", () => {
  expect(placeIn(laptop, { width: 400, top: 160 }, 1)).toEqual({ left: 309, top: 160, width: 400 });
  expect(placeIn(laptop, { width: 400, height: "auto" }, 1.5)).toEqual({ left: 209, top: 48, width: 600 });
  expect(placeIn(laptop, { width: 1090, height: 760 }, 1)).toEqual(laptop);
});

test("a journal and a window share a room that is wide enough for both", () => {
  const [journal, beside] = sideBySide(laptop);
  expect(journal.left + journal.width).toBeLessThan(beside.left);
  expect(beside.left + beside.width).toBe(laptop.left + laptop.width);
  const narrow = { ...laptop, width: 700 };
  expect(sideBySide(narrow)).toEqual([narrow, narrow]);
});
