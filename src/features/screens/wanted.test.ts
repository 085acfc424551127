import { expect, test, vi } from "vitest";
import { wantedScreen } from "./wanted.ts";

const seat = vi.hoisted(() => ({}));
vi.mock("../../foundry/camera.ts", () => ({ hasCanvas: () => seat.canvas }));
vi.mock("../../night/viewer.ts", () => ({
  isOnlooker: () => seat.part !== "living",
  isDarkSide: () => seat.part === "dead",
}));

function screenOf({ choice = "", small = false, canvas = true, part = "living" }) {
  Object.assign(seat, { canvas, part });
  return wantedScreen(choice, small);
}

test("a small screen, or one with no canvas, has the touch layout", () => {
  expect(screenOf({})).toBeUndefined();
  expect(screenOf({ small: true })).toBe("touch");
  expect(screenOf({ canvas: false })).toBe("touch");
});

test("one who left for Foundry's interface is offered the way back only where the touch layout applies", () => {
  expect(screenOf({ choice: "foundry", small: true })).toBe("wayBack");
  expect(screenOf({ choice: "foundry", canvas: false })).toBe("wayBack");
  expect(screenOf({ choice: "foundry" })).toBeUndefined();
});

test("a watcher who asks has the television, at any size, if there is a map to show", () => {
  const asked = { choice: "television", part: "watching" };
  expect(screenOf({ part: "watching" })).toBeUndefined();
  expect(screenOf(asked)).toBe("television");
  expect(screenOf({ ...asked, small: true })).toBe("television");
  expect(screenOf({ ...asked, canvas: false })).toBe("touch");
});

test.each(["living", "dead"])("a television that is given a %s character has its controls back", (part) => {
  expect(screenOf({ choice: "television", part })).toBeUndefined();
  expect(screenOf({ choice: "television", part, small: true })).toBe("touch");
});
