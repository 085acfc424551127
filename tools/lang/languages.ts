// The languages of a checkout: the files in lang/, and their entries in system.json.
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { errorMessage } from "../failure.js";
import { readJson } from "../read-json.js";
import { compare, type Comparison, linesIn } from "./compare.ts";

export interface Language extends Comparison {
  code: string;
}

interface Entry {
  lang: string;
  path: string;
}

export function listedLanguages(root: string): Entry[] {
  return (readJson(join(root, "system.json")) as { languages: Entry[] }).languages;
}

/** Every language that has a file or an entry, held against English. */
export function checkLanguages(root: string): Language[] {
  const listed = listedLanguages(root);
  const files = readdirSync(join(root, "lang")).flatMap((name) => /^(.+)\.json$/.exec(name)?.[1] ?? []);
  const english = linesIn(readJson(join(root, "lang/en.json")));

  return [...new Set([...listed.map(({ lang }) => lang), ...files])].map((code) => {
    const [path, glossary] = [`lang/${code}.json`, `lang/glossaries/${code}.md`];
    const faults = [];
    if (!listed.some((entry) => entry.lang === code && entry.path === path))
      faults.push(`system.json's languages lack { "lang": "${code}", "path": "${path}" }`);
    if (!existsSync(join(root, glossary))) faults.push(`${glossary} is missing`);
    try {
      const found = compare(code, linesIn(readJson(join(root, path))), english);
      return { code, faults: [...faults, ...found.faults], missing: found.missing };
    } catch (error) {
      return {
        code,
        faults: [...faults, `${path} cannot be used: ${errorMessage(error)}`],
        missing: new Map(),
      };
    }
  });
}
