import { expect, test } from "vitest";
import { scratch } from "../scratch.fixture.ts";
import { dependencyState } from "./dependencies.js";

const LOCK = JSON.stringify({
  packages: {
    "": { version: "9.9.9" },
    "node_modules/needed": { version: "1.0.0", dev: true },
    "node_modules/other-platform": { version: "1.0.0", optional: true },
  },
});
const FINISHED = { "node_modules/.package-lock.json": "{}" };

function needed(version: string): Record<string, string> {
  return { "node_modules/needed/package.json": JSON.stringify({ version }) };
}

test.for([
  ["a fresh clone", "absent", {}],
  ["an interrupted install", "absent", needed("1.0.0")],
  ["a production-only install", "stale", FINISHED],
  ["an older install", "stale", { ...FINISHED, ...needed("0.9.0") }],
  ["a full install", "current", { ...FINISHED, ...needed("1.0.0") }],
] as const)("%s is %s", ([, state, files]) => {
  expect(dependencyState(scratch({ "package-lock.json": LOCK, ...files }))).toBe(state);
});
