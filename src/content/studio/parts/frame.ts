// What every film has, whatever its place and its Horror.
import * as v from "valibot";
import { Colour, SourceError, type Sources } from "../../files/sources.ts";
import { GAMES, type Game } from "../recipe.ts";
import { checkSheets, SHEETS, type Stock } from "./people.ts";
import { atLeast, EXTRAS, Fixed, Prose, proseWith } from "./prose.ts";

const FRAME = "packs/studio/frame.yaml";

export const SLOTS = [
  ...(["place", "horror", "happened", "rules", "night", "cast", "extras", "cold-open", "errands"] as const),
  ...(["acts", "clues", "rooms", "endings", "content", "soften"] as const),
];
export type Slot = (typeof SLOTS)[number];
export const SLOT = /\{\{(.*?)\}\}/g;

const Recalled = proseWith("last.title", "last.place", "last.survivors", "last.fallen", "last.ending");

const GameFrame = v.strictObject({
  years: atLeast(1, v.number()),
  billing: Fixed,
  /** Ends a scare that does not end in a question already. */
  prompt: v.optional(Fixed),
  getaway: v.strictObject({ text: Prose, conditions: atLeast(1, Prose) }),
  nobody: v.strictObject({ name: Fixed, conditions: atLeast(2, Prose) }),
});

const Frame = v.strictObject({
  ...v.entriesFromList(GAMES, GameFrame),
  lair: Prose,
  blank: v.strictObject({ title: Fixed, colour: Colour, room: Fixed }),
  datelines: atLeast(1, proseWith("year")),
  ages: v.strictObject(v.entriesFromList(["young", "adult", "old"], atLeast(1, Fixed))),
  extras: v.strictObject(v.entriesFromList(EXTRAS, v.strictObject(SHEETS))),
  sequel: v.strictObject({
    ...v.entriesFromList(["dateline", "blurb", "previously", "fallen", "survivors", "nobody"], Recalled),
    ...v.entriesFromList(["beginning", "learned", "seats", "arrival", "rumour", "mourning"], Recalled),
  }),
});

export type Frame = v.InferOutput<typeof Frame> & {
  /** The GM's notes, as Markdown with slots. */
  notes: Record<Game | "blank", string>;
};

function loadNotes(sources: Sources, name: string, slots: readonly string[]): string {
  const file = `packs/studio/notes/${name}.md`;
  const text = sources.text(file);
  const unknown = [...text.matchAll(SLOT)].find(([, slot = ""]) => !slots.includes(slot));
  if (unknown) throw new SourceError(file, `${unknown[0]} is not one of: ${slots.join(", ")}`);
  return text;
}

export function loadFrame(sources: Sources, stock: Stock): Frame {
  const frame = sources.data(FRAME, Frame);
  for (const sheets of Object.values(frame.extras)) checkSheets(FRAME, sheets, stock);
  const notes = {
    scream: loadNotes(sources, "scream", SLOTS),
    frights: loadNotes(sources, "frights", SLOTS),
    blank: loadNotes(sources, "blank", ["rooms"]),
  };
  return { ...frame, notes };
}
