import { readFileSync } from "node:fs";
import { join } from "node:path";
import { subset } from "semver";
import { expect, test } from "vitest";
import packageJson from "../../package.json" with { type: "json" };
import { ROOT } from "../project.js";

function read(path: string): string {
  return readFileSync(join(ROOT, path), "utf8");
}

test("every locked package runs on every Node that package.json allows", () => {
  // npm passes over an optional package that does not fit.
  const narrower = Object.entries(JSON.parse(read("package-lock.json")).packages)
    .filter(
      ([, { optional, engines }]) => !optional && !subset(packageJson.engines.node, engines?.node ?? "*"),
    )
    .map(([folder]) => folder);
  expect(narrower).toEqual([]);
});

test.for(["README.md", "CONTRIBUTING.md", "docs/installing.md"])(
  "%s names those versions of Node",
  (path) => {
    const [first, second, last] = packageJson.engines.node.match(/[\d.]+/g);
    expect(read(path).replace(/\s+/g, " ")).toContain(`Node ${first}+, ${second}+ or ${last}+`);
  },
);

test("each documented command with a git URL allows git, which npm 12 does not by default", () => {
  const commands = read("docs/installing.md").match(/np[mx] [^`\n]*git\+URL/g);
  expect(commands).toHaveLength(2);
  for (const command of commands) expect(command).toContain("--allow-git=all");
});
