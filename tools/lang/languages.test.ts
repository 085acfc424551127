import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../project.js";
import { scratch } from "../scratch.fixture.ts";
import { compare, linesIn } from "./compare.ts";
import { checkLanguages } from "./languages.ts";

test.each(checkLanguages(ROOT))("lang/$code.json has no mistake", ({ faults }) => {
  expect(faults).toEqual([]);
});

const ENGLISH = {
  dies: "{name} dies.",
  owed: { title: "Owed", one: "{name} is owed a Move", other: "{name} is owed {count} Moves" },
  ask: { one: "Ask {name}", all: "Ask everyone" },
  SCREAM: { Skill: { cool: { short: "Cool" }, read: { short: "Read" } } },
};
const held = (code: string, words: object) => compare(code, linesIn(words), linesIn(ENGLISH));
const skills = (cool: string, read: string) => ({
  SCREAM: { Skill: { cool: { short: cool }, read: { short: read } } },
});
const COUNTED = "{name} {count}";

test.each([
  ["de", { dies: "{name} {nom}" }, "dies has the unknown placeholder {nom}"],
  ["de", { dies: "Tot." }, "dies lacks the placeholder {name}"],
  ["de", { dies: "{name} }" }, "dies has a stray brace"],
  ["de", { dies: "**{name}" }, "dies has a ** without its pair"],
  ["de", { dies: "<b>{name}</b>" }, "dies holds HTML"],
  ["de", { dies: " " }, "dies is blank; leave it out to show English"],
  ["de", { dies: null }, "dies is not text"],
  ["de", { lives: "Lebt." }, "lives is not a key of lang/en.json"],
  ["pl", { ask: { few: "{name}" } }, "ask.few is not a key of lang/en.json"],
  ["de", { owed: { other: COUNTED } }, "owed.one is missing, and the line's other forms are there"],
  ["de", { owed: { one: COUNTED, few: COUNTED, other: COUNTED } }, "owed.few is a form that no count uses"],
  [
    "pl",
    { owed: { one: COUNTED, few: COUNTED } },
    "owed.many is missing, and the line's other forms are there",
  ],
  ["pl", { owed: { one: COUNTED, few: "{name}", many: COUNTED } }, "owed.few lacks the placeholder {count}"],
  ["ru", { owed: { one: "{name}", few: COUNTED, many: COUNTED } }, "owed.one lacks the placeholder {count}"],
  ["de", skills("Nerven", "NERVEN"), "SCREAM.Skill.read.short is another skill's too"],
  ["de", skills("Kaltblütig", "Lesen"), "SCREAM.Skill.cool.short has more than 8 letters"],
])("%s %j is wrong", (code, words, fault) => {
  expect(held(code, words).faults).toEqual([fault]);
});

test.each([
  ["ja", { other: COUNTED }],
  ["ja", { one: "{name}", other: COUNTED }],
  ["fr", { one: "{name}", other: COUNTED }],
  ["pl", { zero: "{name}", one: "{name}", few: COUNTED, many: COUNTED }],
])("%s may have the forms %j", (code, owed) => {
  expect(held(code, { owed }).faults).toEqual([]);
});

test("a language lacks a counted line in its own forms", () => {
  const rest = { ...ENGLISH, owed: { title: "Owed" } };
  expect([...held("ja", rest).missing]).toEqual([["owed.other", ENGLISH.owed.other]]);
  expect([...held("pl", rest).missing.keys()]).toEqual(["owed.one", "owed.few", "owed.many"]);
  expect([...held("de", { ...ENGLISH, ask: {} }).missing.keys()]).toEqual(["ask.one", "ask.all"]);
});

test("a language needs its file, its entry and its glossary", () => {
  const root = scratch();
  const languages = ["en", "fr"].map((lang) => ({ lang, path: `lang/${lang}.json` }));
  const files = { "system.json": { languages }, "lang/en.json": ENGLISH, "lang/de.json": {} };
  mkdirSync(join(root, "lang/glossaries"), { recursive: true });
  for (const [path, json] of Object.entries(files)) writeFileSync(join(root, path), JSON.stringify(json));
  for (const code of ["en", "fr"]) writeFileSync(join(root, `lang/glossaries/${code}.md`), "");
  expect(checkLanguages(root).map(({ faults }) => faults)).toEqual([
    [],
    [expect.stringMatching(/^lang\/fr.json cannot be used/)],
    [expect.stringMatching(/^system.json's languages lack/), "lang/glossaries/de.md is missing"],
  ]);
});
