import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import en from "../lang/en.json";

const read = (folder, ending) =>
  readdirSync(folder, { recursive: true })
    .filter((file) => file.endsWith(ending))
    .map((file) => readFileSync(`${folder}/${file}`, "utf8"))
    .join("\n");
const templates = read("templates", ".hbs");

// The compiler checks the keys that the code names.
test("every line that a template names is in lang/", () => {
  const keys = [...templates.matchAll(/["']SCREAM\.([\w.]+)["']/g)].map(([, key]) => key);
  expect(keys.length).toBeGreaterThan(20);
  expect(keys.filter((key) => !key.split(".").reduce((node, part) => node?.[part], en.SCREAM))).toEqual([]);
});

test("templates hold no words of their own", () => {
  const text = templates.replace(/\{\{!--.*?--\}\}|\{\{.*?\}\}\}?/gs, "").replace(/<[^>]*>/g, "");
  expect(text.match(/\p{L}+/gu)).toBeNull();
});
