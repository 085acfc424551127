import type { Details, Refusal } from "../rules/shared/rules.ts";
import type { KeyOf, Words } from "../rules/shared/words.ts";
import { escapeHTML } from "./html.ts";

/** A line of `lang/en.json`, without its `SCREAM.` prefix. */
export type Key = KeyOf<Words>;

type Stem<Each> = Each extends `${infer Stem}.other` ? (`${Stem}.one` extends Key ? Stem : never) : never;

export type PluralKey = Stem<Key>;

/** For the places where Foundry itself translates, such as a window's title. */
export function fullKey(key: Key): string {
  return `SCREAM.${key}`;
}

/** For a line that only some members of a set have. */
export function isKey(key: string): key is Key {
  return game.i18n.has(`SCREAM.${key}`, true);
}

const [ISOLATE, END_ISOLATE] = ["\u2068", "\u2069"];

/**
 * Keeps a change of direction inside a name from reversing the rest of its sentence. Isolates within it are kept in
 * pairs, since it may be a list of such names.
 */
function isolated(text: string): string {
  if (!/\p{Bidi_Control}/u.test(text)) return text;
  let open = 0;
  const paired = text.replace(/[\u2066-\u2069]/g, (mark) => {
    if (mark === END_ISOLATE && open === 0) return "";
    open += mark === END_ISOLATE ? -1 : 1;
    return mark;
  });
  return ISOLATE + paired + END_ISOLATE.repeat(open + 1);
}

/** The line as plain text. Templates and `warn` escape it. */
export function t(key: Key, details: Details = {}): string {
  const strings = Object.fromEntries(
    Object.entries(details).map(([name, value]) => [name, isolated(String(value))]),
  );
  // A title such as "It Came Up Lane Six!" ends its sentence by itself.
  return Object.values(strings)
    .filter((value) => /[!?]$/.test(value))
    .reduce((line, value) => line.split(`${value}.`).join(value), game.i18n.format(fullKey(key), strings));
}

/** Whether the reader's language has the line itself, and does not fall back on English for it. */
function isTranslated(key: string): key is Key {
  return game.i18n.has(`SCREAM.${key}`, false);
}

const pluralRules: Record<string, Intl.PluralRules> = {};

/**
 * The line for the count's plural form. Any language may add `zero` and `one` for exactly those counts. One that
 * lacks the whole line gets English, by the rules of English.
 */
export function plural(key: PluralKey, count: number, details: Details = {}): string {
  const { lang } = game.i18n;
  const exact = count === 0 ? ["zero"] : count === 1 ? ["one"] : [];
  const forms = [...exact, (pluralRules[lang] ??= new Intl.PluralRules(lang)).select(count), "other"];
  const own = forms.map((form) => `${key}.${form}`).find(isTranslated);
  return t(own ?? `${key}.${count === 1 ? "one" : "other"}`, { count, ...details });
}

/** Whole sentences in a row. Not every language puts a space between them. */
export function sentences(...each: (string | null)[]): string {
  const [opening = "", ...rest] = each.filter((text): text is string => !!text);
  return rest.reduce((first, second) => game.i18n.format(fullKey("Sentences"), { first, second }), opening);
}

/** "A, B, C", as the reader's language writes a plain list. */
export function listText(items: readonly string[]): string {
  // A list of units would have only spaces between its items in Japanese.
  return game.i18n.getListFormatter({ style: "narrow" }).format(items.map(isolated));
}

/** "A, B, and C" */
export function andText(items: readonly string[]): string {
  return game.i18n.getListFormatter().format(items.map(isolated));
}

export function explain({ reason, details }: Refusal): string {
  return t(`Refusal.${reason}`, details);
}

export function signed(number: number): string {
  if (number === 0) return "0";
  return number > 0 ? `+${number}` : `−${-number}`;
}

/** Notifications are HTML. */
export function warn(text: string, options: { permanent?: boolean } = {}): void {
  ui.notifications.warn(escapeHTML(text), options);
}
