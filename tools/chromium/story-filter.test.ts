import { expect, test } from "vitest";
import { storyFilter } from "./story-filter.ts";

const FILES = ["night.spec.ts", "frights.spec.ts", "support"];

test.for([
  ["night", ["browser/night.spec.ts"]],
  ["ight", ["browser/night.spec.ts", "browser/frights.spec.ts"]],
  ["tests/browser/night.spec.ts", ["browser/night.spec.ts"]],
  [String.raw`.\tests\browser\night.spec.ts`, ["browser/night.spec.ts"]],
  ["support", ["--grep=support"]],
  ["a lock (2.9)?", [String.raw`--grep=a lock \(2\.9\)\?`]],
] as const)("%s selects %j", ([name, expected]) => {
  expect(storyFilter(name, FILES)).toEqual(expected);
});
