import { type Data, dataOf, getProperty, mergeObject } from "../../shared/objects.ts";
import { isV14, session } from "./session.ts";
import { strict } from "./strict.ts";

const translations: Data = {};

/** English, for a user of another language. */
const fallback: Data = {};

function fill(text: string, data: Data): string {
  return text.replace(/{([^}]+)}/g, (_, name: string) => String(data[name]));
}

function lineOf(key: string, mayFallBack = true): string | undefined {
  return [translations, mayFallBack ? fallback : {}]
    .map((lines) => getProperty(lines, key))
    .find((line) => typeof line === "string");
}

export function has(key: string, mayFallBack = true): boolean {
  return lineOf(key, mayFallBack) !== undefined;
}

/** Dotted, with no spaces, and under a namespace of the language files. */
function isSystemKey(text: string): boolean {
  const namespace = /^([^.\s]+)\.\S+$/.exec(text)?.[1];
  return namespace !== undefined && [translations, fallback].some((lines) => Object.hasOwn(lines, namespace));
}

/**
 * Foundry returns unknown text unchanged, and relies on that for titles and labels. It would show a missing
 * key to the user just as quietly, so here that throws. Only v14 interpolates here.
 */
export function localize(key: string, data?: Data): string {
  const found = lineOf(key);
  if (found === undefined && isSystemKey(key)) throw new Error(`The language key ${key} is missing.`);
  const text = found ?? key;
  return data && isV14() ? fill(text, data) : text;
}

export function format(key: string, data: Data = {}): string {
  return fill(localize(key), data);
}

export async function loadTranslations(): Promise<void> {
  const { id, languages = [] } = session.manifest;
  for (const { lang, path } of languages.filter((each) => [i18n.lang, "en"].includes(each.lang))) {
    const response = await fetch(`systems/${id}/${path}`);
    if (!response.ok) throw new Error(`The language file ${path} is missing.`);
    mergeObject(lang === i18n.lang ? translations : fallback, dataOf(await response.json()));
  }
}

export const i18n = strict("game.i18n", {
  lang: "en",
  translations,
  has,
  localize,
  format,
  getListFormatter: ({
    style = "long",
    type = "conjunction",
  }: Intl.ListFormatOptions = {}): Intl.ListFormat => new Intl.ListFormat(i18n.lang, { style, type }),
});
