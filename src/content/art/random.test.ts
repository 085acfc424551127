import { expect, test } from "vitest";
import { Random } from "./random.ts";

test("a seed gives the same numbers in every release, so that no picture changes by itself", () => {
  const random = new Random("grime");
  expect([1, 2, 3].map(() => random.between(0, 2 ** 32))).toEqual([3909228185, 461115172, 2319978547]);
});
