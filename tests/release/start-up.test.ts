import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, inject, test } from "vitest";
import { START_UP_BUDGET, startUpBytes } from "../../tools/bench/start-up.ts";
import { buildFolders, SYSTEM_ID } from "../../tools/project.js";
import { scratch } from "../../tools/scratch.fixture.ts";

test("the script loaded at start-up is within its budget", () => {
  expect(startUpBytes(buildFolders(inject("built")).system)).toBeLessThanOrEqual(START_UP_BUDGET);
});

test("the budget counts each static import once, however deep, and nothing loaded on demand", () => {
  const folder = scratch();
  const files = {
    [`${SYSTEM_ID}.js`]: 'import"./chunks/a.js";import("./chunks/later.js")',
    "chunks/a.js": 'import{b}from"./b.js";export*from"./c.js"',
    "chunks/b.js": 'import"./a.js";export const b=1',
    "chunks/c.js": "export const c=2",
  };
  mkdirSync(join(folder, "chunks"));
  for (const [name, code] of Object.entries(files)) writeFileSync(join(folder, name), code);
  const sizes = Object.values(files).map((code) => gzipSync(code).length);
  expect(startUpBytes(folder)).toBe(sizes.reduce((a, b) => a + b));
});
