import { type Data, dataOf, getProperty, mergeObject } from "../../shared/objects.ts";
import { isV14, session } from "./session.ts";
import { strict } from "./strict.ts";

const translations: Data = {};

function fill(text: string, data: Data): string {
  return text.replace(/{([^}]+)}/g, (_, name: string) => String(data[name]));
}

export function has(key: string): boolean {
  return typeof getProperty(translations, key) === "string";
}

/** Dotted, with no spaces, and under a namespace of the language files. */
function isSystemKey(text: string): boolean {
  const namespace = /^([^.\s]+)\.\S+$/.exec(text)?.[1];
  return namespace !== undefined && Object.hasOwn(translations, namespace);
}

/**
 * Foundry returns unknown text unchanged, and relies on that for titles and labels. It would show a missing
 * key to the user just as quietly, so here that throws. Only v14 interpolates here.
 */
export function localize(key: string, data?: Data): string {
  const found = getProperty(translations, key);
  if (typeof found !== "string" && isSystemKey(key)) throw new Error(`The language key ${key} is missing.`);
  const text = typeof found === "string" ? found : key;
  return data && isV14() ? fill(text, data) : text;
}

export function format(key: string, data: Data = {}): string {
  return fill(localize(key), data);
}

export async function loadTranslations(): Promise<void> {
  const { id, languages = [] } = session.manifest;
  // English comes first, and fills in for whatever the user's language lacks.
  const wanted = [...new Set(["en", i18n.lang])];
  for (const { path } of wanted.flatMap((code) => languages.filter(({ lang }) => lang === code))) {
    const response = await fetch(`systems/${id}/${path}`);
    if (!response.ok) throw new Error(`The language file ${path} is missing.`);
    mergeObject(translations, dataOf(await response.json()));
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
  }: Intl.ListFormatOptions = {}): Intl.ListFormat => new Intl.ListFormat("en", { style, type }),
});
