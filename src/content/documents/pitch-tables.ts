import * as v from "valibot";
import { SYSTEM_ID } from "../../rules/shared/system.ts";
import type { Gallery } from "../art/gallery.ts";
import { Text, type Sources } from "../files/sources.ts";
import { OWNERSHIP, slugify, type PackDocument } from "./document.ts";
import { rollTables, type TableSource } from "./tables.ts";

const ROWS = 20;
const LABEL = "This table is ours and model-written. It is part of neither author's game, and suits both.";

/** The beats of a film, in the order that they are pitched. */
const BEATS = {
  place: { name: "The Place", icon: "old-lantern", colour: "#1f7f96" },
  cast: { name: "The Cast", icon: "dark-squad", colour: "#d97a16" },
  menace: { name: "The Menace", icon: "evil-eyes", colour: "#4f9a1e" },
  warning: { name: "The Warning Ignored", icon: "distress-signal", colour: "#c2451a" },
  complication: { name: "The Complication", icon: "high-tide", colour: "#6b3fd1" },
  falseVictory: { name: "The False Victory", icon: "sunbeams", colour: "#c2277f" },
  lastShot: { name: "The Last Shot", icon: "film-strip", colour: "#b30f22" },
};

// A row is dropped into a journal as it stands, where brackets and braces would be read as links.
const Sentence = v.pipe(
  Text,
  v.regex(/^[A-Z][^<>[\]{}.!?]*[.!?]$/, "must be one plain, capitalised sentence"),
);
const Rows = v.pipe(v.array(Sentence), v.length(ROWS, `must have ${String(ROWS)} rows`));

export function pitchTables(sources: Sources, gallery: Gallery): PackDocument[] {
  const tables = Object.entries(BEATS).map(([pitch, { name, ...look }], position): TableSource => {
    const slug = slugify(name);
    const sentences = sources.data(`packs/pitch-tables/${slug}.yaml`, Rows);
    return {
      ...look,
      slug: `pitch/${slug}`,
      name: `Pitch ${String(position + 1)}: ${name}`,
      description: LABEL,
      rows: sentences.map((sentence, index) => ({ id: String(index + 1), name: sentence, text: "" })),
      flags: { [SYSTEM_ID]: { pitch } },
    };
  });
  return rollTables(tables, OWNERSHIP.none, gallery);
}
