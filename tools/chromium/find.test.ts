import { chmodSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratch } from "../scratch.fixture.ts";
import { findChromiums } from "./find.ts";

function program(name: string): { folder: string; path: string } {
  const file = process.platform === "win32" ? `${name}.exe` : name;
  const folder = scratch({ [file]: "" });
  chmodSync(join(folder, file), 0o755);
  return { folder, path: join(folder, file) };
}

test("PATH comes before the usual places", () => {
  const { folder, path } = program("google-chrome");
  expect(findChromiums({ PATH: folder })[0]).toBe(path);
});

test("CHROMIUM_PATH is the only choice, as a path or as a name on PATH", () => {
  const { folder, path } = program("my-browser");
  expect(findChromiums({ CHROMIUM_PATH: path, PATH: program("chromium").folder })).toEqual([path]);
  expect(findChromiums({ CHROMIUM_PATH: "my-browser", PATH: folder })).toEqual([path]);
});

test("a wrong CHROMIUM_PATH is reported, not passed over", () => {
  const { folder } = program("chromium");
  expect(() => findChromiums({ CHROMIUM_PATH: folder, PATH: folder })).toThrow("is not a program");
});
