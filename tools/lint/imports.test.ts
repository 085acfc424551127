import { join } from "node:path";
import { ESLint } from "eslint";
import tseslint from "typescript-eslint";
import { expect, test } from "vitest";
import { ROOT } from "../project.js";

// The project's own configuration, less the type information, which needs the files to exist.
const eslint = new ESLint({ cwd: ROOT, overrideConfig: [tseslint.configs.disableTypeChecked] });

async function brokenRules(file: string, code: string): Promise<(string | null)[]> {
  const results = await eslint.lintText(code, { filePath: join(ROOT, file) });
  return results.flatMap(({ messages }) => messages.map(({ ruleId }) => ruleId));
}

test.for([
  ["src/rules/a.ts", 'import "../referee/b.ts";'],
  ["src/rules/scream/a.ts", 'export type { B } from "../../scream/b.ts";'],
  ["src/rules/scream/a.ts", 'import "../frights/b.ts";'],
  ["src/rules/a.ts", 'import "node:fs";'],
  ["src/referee/a.ts", 'export type A = import("../foundry/b.ts").B;'],
  ["src/scream/a.ts", 'await import("../frights/b.ts");'],
  ["src/frights/a.test.ts", 'import "../scream/b.ts";'],
  ["src/main.ts", 'import "../tools/stand-in/client/b.ts";'],
  ["tools/stand-in/client/a.ts", 'import "../../../src/rules/b.ts";'],
] as const)("%s may not say %s", async ([file, code]) => {
  expect(await brokenRules(file, code)).toEqual(["local/import-arrows"]);
});

test.for([
  ["src/rules/a.ts", 'import "./scream/b.ts"; import "valibot";'],
  ["src/rules/a.test.ts", 'import "vitest";'],
  ["src/referee/a.ts", 'import "../rules/b.ts";'],
  ["src/scream/a.ts", 'import "../rules/scream/b.ts"; import "../foundry/b.ts";'],
] as const)("%s may say %s", async ([file, code]) => {
  expect(await brokenRules(file, code)).toEqual([]);
});

test.for([
  ["src/rules/a.ts", "export const a = game.user;"],
  ["src/rules/a.ts", "export type A = HTMLElement;"],
  ["src/referee/a.ts", "export const a = document.title;"],
  ["src/referee/a.ts", "export type A = Actor;"],
] as const)("%s may not use the host in %s", async ([file, code]) => {
  expect(await brokenRules(file, code)).toEqual(["no-undef"]);
});

test("a declared function or method states its return type", async () => {
  const code =
    "export function a() { return 1; } export class B { c() { return 1; } d(): number { return 1; } }";
  expect(await brokenRules("src/a.ts", code)).toEqual(["no-restricted-syntax", "no-restricted-syntax"]);
  expect(await brokenRules("src/a.test.ts", code)).toEqual([]);
});
