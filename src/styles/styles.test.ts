import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

const FOLDER = new URL(".", import.meta.url);

test("no text has a size in pixels, which would ignore Foundry's font size", () => {
  const sheets = readdirSync(FOLDER).filter((name) => name.endsWith(".css"));
  const css = sheets.map((name) => readFileSync(new URL(name, FOLDER), "utf8")).join("");
  expect(css.match(/\bfont(-size)?:[^;(]*\dpx[^;]*/g)).toBeNull();
});
