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
  ["src/rules/a.ts", "export const a = game.user;"],
  ["src/rules/a.ts", "export type A = HTMLElement;"],
  ["src/referee/a.ts", "export const a = document.title;"],
  ["src/referee/a.ts", "export type A = Actor;"],
  ["src/rules/a.ts", "export const a = new TextEncoder();"],
  ["src/content/a.ts", "export const a = new DOMParser();"],
  ["src/content/a.ts", "export const a = foundry.utils;"],
  ["src/content/a.ts", 'export const a = Buffer.from("");'],
  ["src/content/a.ts", "export const a = process.env;"],
] as const)("%s may not use the host in %s", async ([file, code]) => {
  expect(await brokenRules(file, code)).toEqual(["no-undef"]);
});

test("content may use what browsers and Node share, but not reach the rest through globalThis", async () => {
  const shared = 'export const a: Blob = new Blob([new TextEncoder().encode(atob(""))]);';
  expect(await brokenRules("src/content/a.ts", shared)).toEqual([]);
  expect(await brokenRules("src/content/a.ts", "export const a = globalThis.document;")).toEqual([
    "no-restricted-globals",
  ]);
});

test("an interface may be empty, and an object type may not", async () => {
  expect(await brokenRules("src/a.ts", "export interface A {}")).toEqual([]);
  expect(await brokenRules("src/a.ts", "export type A = {};")).toEqual([
    "@typescript-eslint/no-empty-object-type",
  ]);
});

test("a declared function or method states its return type", async () => {
  const code =
    "export function a() { return 1; } export class B { c() { return 1; } d(): number { return 1; } }";
  expect(await brokenRules("src/a.ts", code)).toEqual(["no-restricted-syntax", "no-restricted-syntax"]);
  expect(await brokenRules("src/a.test.ts", code)).toEqual([]);
});
