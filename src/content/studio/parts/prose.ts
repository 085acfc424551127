// Text with placeholders, such as `<keeper>` or `<in lair>`. docs/studio-sources.md lists them.
import * as v from "valibot";
import { slugify } from "../../documents/document.ts";
import { Text } from "../../files/sources.ts";

/** The rooms that a Horror's story can count on. A plan's roles give the first three, and a place names the rest. */
export const ROLE_SPOTS = ["start", "hall", "lair"] as const;
export const NAMED_SPOTS = ["papers", "store", "quiet", "water", "shed", "yard", "wilds"] as const;
export const SPOTS = [...ROLE_SPOTS, ...NAMED_SPOTS] as const;
export type Spot = (typeof SPOTS)[number];

export const EXTRAS = ["keeper", "help", "witness"] as const;
export type Extra = (typeof EXTRAS)[number];
/** Whoever the cast wronged, who is spoken of and never met. */
export const NAMED_PEOPLE = [...EXTRAS, "lost"] as const;

export const SIGNS = ["sound", "trace", "glimpse", "touch"] as const;

export const PRONOUNS = {
  feminine: { they: "she", them: "her", their: "her", has: "has", is: "is", was: "was" },
  masculine: { they: "he", them: "him", their: "his", has: "has", is: "is", was: "was" },
  you: { they: "you", them: "you", their: "your", has: "have", is: "are", was: "were" },
};

export const PLACEHOLDER = /<([^<>]*)>/g;

/** A placeholder may start with a capital, and may be wrapped over two lines. */
export function termOf(written: string): string {
  return written.toLowerCase().replace(/\s+/g, " ");
}

const TERMS = [
  "place",
  "horror",
  ...SIGNS,
  ...SPOTS.flatMap((spot) => [spot, `in ${spot}`]),
  ...NAMED_PEOPLE.flatMap((who) => [
    who,
    ...["first", "they", "them", "their"].map((part) => `${who}.${part}`),
  ]),
];

/** Several parts are joined in one passage of the story, which has a limit of its own. */
const LONGEST = 700;

/** Text that may use `more` placeholders, beside those that all text may. */
export function proseWith(...more: string[]): v.GenericSchema<string> {
  const unknownIn = (text: string): string | undefined =>
    [...text.matchAll(PLACEHOLDER)].find(
      ([, written = ""]) => ![...TERMS, ...more].includes(termOf(written)),
    )?.[0];
  return v.pipe(
    Text,
    v.maxLength(LONGEST, `must be at most ${LONGEST} characters`),
    v.check(
      (text) => unknownIn(text) === undefined,
      ({ input }) => `has an unknown placeholder, ${unknownIn(input) ?? ""}`,
    ),
    v.check((text) => !/[<>]/.test(text.replace(PLACEHOLDER, "")), "has a < or a > without its partner"),
  );
}

export const Prose = proseWith();

/** Text that is used as it stands. */
export const Fixed = v.pipe(Text, v.regex(/^[^<>]*$/, "cannot have placeholders"));

export function atLeast<T>(count: number, item: v.GenericSchema<unknown, T>): v.GenericSchema<unknown, T[]> {
  return v.pipe(v.array(item), v.minLength(count, `must have at least ${count}`));
}

/** Ids are made from these names, so two that differ only in punctuation are the same. */
export function distinct<T>(nameOf: (row: T) => string): v.CheckAction<T[], string> {
  return v.check(
    (rows) => new Set(rows.map((row) => slugify(nameOf(row)))).size === rows.length,
    "must have different names",
  );
}
