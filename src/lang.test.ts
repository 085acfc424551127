import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import en from "../lang/en.json";

const read = (folder, ending) =>
  readdirSync(folder, { recursive: true })
    .filter((file) => file.endsWith(ending) && !/\.(test|fixture)\./.test(file))
    .map((file) => readFileSync(`${folder}/${file}`, "utf8"))
    .join("\n");
const [code, templates] = [read("src", ".ts"), read("templates", ".hbs")];
const found = (text, pattern) => [...new Set([...text.matchAll(pattern)].map(([, key]) => key))];
const missing = (keys) =>
  keys.filter((key) => !key.split(".").reduce((node, part) => node?.[part], en.SCREAM));

test.each([
  ["t and plural", found(code, /\b(?:t|plural)\(\s*"([\w.]+)"/g)],
  ["whole keys", found(code + templates, /"SCREAM\.([\w.]+)"/g)],
  ["refusals", found(code, /\brefus(?:e|al)\(\s*"(\w+)"/g).map((reason) => `Refusal.${reason}`)],
])("every line named in the source is in lang/: %s", (_, keys) => {
  expect(keys.length).toBeGreaterThan(20);
  expect(missing(keys)).toEqual([]);
});

test("templates hold no words of their own", () => {
  const text = templates.replace(/\{\{!--.*?--\}\}|\{\{.*?\}\}\}?/gs, "").replace(/<[^>]*>/g, "");
  expect(text.match(/\p{L}+/gu)).toBeNull();
});
