import { expect, test } from "vitest";
import en from "../../../lang/en.json";
import { GUIDES, writeGuide } from "./guides.ts";
import { inline, sayFrom } from "./markup.ts";
import { tableWords } from "./tables.ts";

const keysOf = (node, path) =>
  typeof node === "string"
    ? [path]
    : Object.entries(node).flatMap(([name, each]) => keysOf(each, `${path}.${name}`));

test("the guides and tables use each of their lines, and fill every placeholder", () => {
  const [english, used] = [sayFrom(en.SCREAM), new Set()];
  const say = (key, details) => used.add(key) && english(key, details);
  const written = JSON.stringify([GUIDES.map((id) => writeGuide(id, say)), tableWords(say)]);
  const keys = ["Guide", "Table"].flatMap((group) => keysOf(en.SCREAM[group], group));
  expect(keys.filter((key) => !used.has(key))).toEqual([]);
  expect(written).not.toMatch(/undefined|\{\w+\}/);
});

test("a guide has no words but its language's", () => {
  const html = GUIDES.flatMap((id) => writeGuide(id, () => "語").pages.map((page) => page.title + page.html));
  expect(html.join("").replace(/<.*?>/g, "")).not.toMatch(/[a-z]/i);
});

test("emphasis needs no spaces around it, and HTML stays text", () => {
  expect(inline("**「逃走」**は<b>")).toBe("<strong>「逃走」</strong>は&#60;b&#62;");
});
