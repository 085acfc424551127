// What a game gives to be printed. It reads actors as plain data, since a scenario's may not be in the world.
import * as v from "valibot";
import { plainText } from "../foundry/html.ts";

// A scenario's data has not been through Foundry's models, so anything in it may be missing or odd.
export const AnyText = v.fallback(v.string(), "");

export function whole(least: number, most: number, otherwise: number): v.GenericSchema<unknown, number> {
  return v.fallback(v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most)), otherwise);
}

type Read<Entries extends v.ObjectEntries> = v.InferOutput<v.LooseObjectSchema<Entries, undefined>>;

/** Each of the entries must have a fallback. */
export function record<Entries extends v.ObjectEntries>(
  entries: Entries,
): v.GenericSchema<unknown, Read<Entries>> {
  const schema = v.looseObject(entries);
  return v.fallback(schema, () => v.parse(schema, {}));
}

export function rows<Entries extends v.ObjectEntries>(
  entries: Entries,
): v.GenericSchema<unknown, Read<Entries>[]> {
  return v.fallback(v.array(record(entries)), []);
}

export const PaperActor = record({
  name: AnyText,
  type: AnyText,
  img: AnyText,
  system: record({ tagline: AnyText, description: AnyText, notes: AnyText }),
  items: rows({
    name: AnyText,
    type: AnyText,
    sort: whole(-Infinity, Infinity, 0),
    system: record({ description: AnyText }),
  }),
});

export type PaperActor = v.InferOutput<typeof PaperActor>;

type PaperItem = PaperActor["items"][number];

export interface Entry {
  name: string;
  text: string;
  /** A word or two beside its name. */
  tag?: string;
}

export function itemsOf({ items }: PaperActor, type: string): PaperItem[] {
  return items.filter((item) => item.type === type).sort((a, b) => a.sort - b.sort);
}

export function entryOf({ name, system }: PaperItem): Entry {
  return { name, text: plainText(system.description) };
}

/** `front` is drawn by `templates/printing/<game>-front.hbs`, and `back` likewise. */
export interface SheetView {
  front: object;
  carried: { title: string; entries: Entry[] };
  back: object;
  /** These two are HTML. */
  advice: string;
  credit: string;
}

/** An actor in a booklet's cast. */
export interface Profile {
  figures: { label: string; value: string }[];
  entries: Entry[];
}

export interface Paper {
  /** A blank sheet's character has no data at all. `markup` turns a line of the guides into HTML. */
  sheet(character: PaperActor, markup: (line: string) => string): SheetView;
  profile(actor: PaperActor): Profile;
}
