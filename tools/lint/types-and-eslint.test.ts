import { join } from "node:path";
import { expect, test } from "vitest";
import { start } from "../../tests/release/processes.ts";
import { ROOT } from "../project.js";
import { scratch } from "../scratch.fixture.ts";

const SETTINGS = {
  "tsconfig.json": JSON.stringify({ compilerOptions: { lib: ["ES5"], types: [] }, include: ["src"] }),
  "eslint.config.cjs": `
    const { parser, plugin } = require(${JSON.stringify(join(ROOT, "node_modules/typescript-eslint/dist"))});
    module.exports = [
      { files: ["src/*.ts"], languageOptions: { parser }, plugins: { ts: plugin }, rules: { "ts/no-unsafe-call": "warn" } },
      { rules: { eqeqeq: "error" } },
    ];`,
};

function check(files: Record<string, string>) {
  const args = [join(ROOT, "tools/lint/types-and-eslint.js"), "--ignore=left/", "tsconfig.json"];
  return start(process.execPath, args, scratch({ ...SETTINGS, ...files })).ended;
}

test("a wrong type fails", async () => {
  expect(await check({ "src/a.ts": "export const a: string = 1;" })).toEqual({
    status: 1,
    output: expect.stringContaining("src/a.ts(1,14): error TS2322"),
  });
});

test("a warning that needs types fails", async () => {
  const { status, output } = await check({ "src/a.ts": 'JSON.parse("1")();', "left/b.js": "1 == 2;" });
  expect(status).toBe(1);
  expect(output).toContain("no-unsafe-call");
  expect(output).not.toContain("eqeqeq");
});
