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

/** A change of language reloads the page. */
let pluralRules: Intl.PluralRules | undefined;

/** The line `<key>.one` or `<key>.other`, or another plural form if the language has it. */
export function plural(key: PluralKey, count: number, details: Details = {}): string {
  const form = `${key}.${(pluralRules ??= new Intl.PluralRules(game.i18n.lang)).select(count)}`;
  return t(isKey(form) ? form : `${key}.other`, { count, ...details });
}

/** "A, B, C", as the reader's language writes a plain list. */
export function listText(items: readonly string[]): string {
  return game.i18n.getListFormatter({ type: "unit" }).format(items.map(isolated));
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
