import { expect, test } from "vitest";
import { drawIcons } from "./icons.ts";

test("draws a white glyph with an explicit size", () => {
  const svg = drawIcons({ dead: { icon: "skull-crack" } }).get("dead");
  expect(svg).toMatch(/^<svg [^>]*width="512" height="512"[^>]*><path fill="#fff" /);
});

test("refuses an icon that the set lacks", () => {
  expect(() => drawIcons({ dead: { icon: "no-such-icon" } })).toThrow('"dead" asks for "no-such-icon"');
});

test("refuses a name that is no file name", () => {
  expect(() => drawIcons({ "a/b": { icon: "skull-crack" } })).toThrow('"a/b"');
});
