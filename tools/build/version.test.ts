import { expect, test } from "vitest";
import { scratch } from "../scratch.fixture.ts";
import { checkVersions } from "./version.ts";

function check(npm: string, foundry: string): void {
  checkVersions(
    scratch({
      "package.json": JSON.stringify({ version: npm }),
      "system.json": JSON.stringify({ version: foundry }),
    }),
  );
}

test("the two versions must agree, and be dotted numbers", () => {
  expect(() => check("1.2.3", "1.2.3")).not.toThrow();
  expect(() => check("1.2.4", "1.2.3")).toThrow("package.json has version 1.2.4 but system.json has 1.2.3");
  expect(() => check("1.2.3-rc.1", "1.2.3-rc.1")).toThrow("dotted numbers");
});
