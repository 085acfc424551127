// Tells Babele, the module that translates compendia, where our documents keep their text. Without it, nothing runs.

type Entry = Record<string, unknown>;
type Texts = Record<string, Entry | undefined>;

/** The fields of a story's entries that hold words. `conditions` is a list of entries itself. */
const WORDED = ["title", "line", "name", "text", "advice", "temptation", "scare", "conditions"];
const LISTS = ["acts", "clocks", "clues", "endings", "secrets", "locations"];
const CONVERTER = "screamEntries";

function wordsOf(entry: Entry): [string, unknown][] {
  return Object.entries(entry).filter(([field, value]) => WORDED.includes(field) && value !== "");
}

/** Entries are matched by id, and only their words are replaced, so a translation cannot break a story. */
function translate(entries: unknown, texts?: unknown): unknown {
  if (!Array.isArray(entries)) return entries;
  return (entries as Entry[]).map((entry) => {
    const given = (texts as Texts | null | undefined)?.[String(entry.id)];
    const changed = wordsOf(entry).map(([field, value]) => {
      const text = given?.[field];
      return [field, typeof value === "string" && typeof text === "string" ? text : translate(value, text)];
    });
    return { ...entry, ...Object.fromEntries(changed) } as Entry;
  });
}

/** What Babele's export gives a translator to begin from. */
function extract(entries: unknown): unknown {
  if (!Array.isArray(entries)) return entries;
  const texts = (entry: Entry): Entry =>
    Object.fromEntries(wordsOf(entry).map(([field, value]) => [field, extract(value)]));
  return Object.fromEntries((entries as Entry[]).map((entry) => [String(entry.id), texts(entry)]));
}

interface Babele {
  registerConverters(converters: object): void;
  registerMapping(mapping: object): void;
}

declare module "fvtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      "babele.init": (babele: Babele) => void;
    }
  }
}

/** Call as the system loads, since Babele's `init` may come before ours. */
export function welcomeBabele(): void {
  Hooks.once("babele.init", (babele) => {
    const prose = {
      description: "system.description",
      tagline: "system.tagline",
      caption: "system.sound.caption",
    };
    const lists = LISTS.map((list) => [list, { path: `system.${list}`, converter: CONVERTER }] as const);
    babele.registerConverters({ [CONVERTER]: Object.assign(translate, { extract }) });
    babele.registerMapping({
      Actor: { ...prose, notes: "system.notes" },
      Item: { ...prose, ...Object.fromEntries(lists) },
    });
  });
}
