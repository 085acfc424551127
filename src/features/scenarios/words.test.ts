import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import words from "../../../lang/en.json" with { type: "json" };
import { listFiles } from "../../../tools/files.ts";

test("every reason for a refusal has its words", () => {
  const source = listFiles("src")
    .filter((path) => path.endsWith(".ts") && !path.endsWith(".test.ts"))
    .map((path) => readFileSync(join("src", path), "utf8"))
    .join("\n");
  const reasons = [...source.matchAll(/(?:new Problem\(|readJson\(bytes, )"(\w+)"/g)].map(
    ([, reason]) => reason,
  );
  expect([...new Set(reasons)].sort()).toEqual(Object.keys(words.SCREAM.Scenarios.Problem).sort());
});
