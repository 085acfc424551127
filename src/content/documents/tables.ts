import { SYSTEM_ID } from "../../rules/shared/system.ts";
import type { Gallery } from "../art/gallery.ts";
import type { Say } from "../reference/markup.ts";
import { type TableSlug, type TableWords, tableWords } from "../reference/tables.ts";
import { OWNERSHIP, SORT_STEP, stamped, type PackDocument } from "./document.ts";
import { toHtml } from "./markdown.ts";

export interface TableSource extends TableWords {
  slug: string;
  icon: string;
  colour: string;
  flags?: Record<string, unknown>;
}

const LOOKS: Record<TableSlug, { icon: string; colour: string }> = {
  "column-1": { icon: "evil-eyes", colour: "#6b3fd1" },
  "column-2": { icon: "shadow-follower", colour: "#c2277f" },
  "column-3": { icon: "dripping-knife", colour: "#d4182b" },
  "free-moves": { icon: "light-bulb", colour: "#1f7f96" },
  "hope-moves": { icon: "candle-light", colour: "#d97a16" },
  "earning-hope": { icon: "matchbox", colour: "#c2451a" },
};

export function rollTables(tables: TableSource[], ownership: number, gallery: Gallery): PackDocument[] {
  return tables.map(({ slug, name, description, icon, colour, rows, flags = {} }, position) => {
    const img = gallery.addIcon(`tables/${slug}`, { icon, colour }, "src/content/documents/tables.ts");
    return {
      ...stamped(`tables/${slug}`),
      flags,
      name,
      img,
      description: toHtml(description),
      // A blank formula makes Foundry write to the table, which fails in a locked pack.
      formula: `1d${String(rows.length)}`,
      replacement: true,
      displayRoll: true,
      results: rows.map((row, index) => ({
        ...stamped(`tables/${slug}/${row.id}`),
        type: "text",
        name: row.name,
        description: toHtml(row.text),
        img,
        weight: 1,
        range: [index + 1, index + 1],
        drawn: false,
      })),
      folder: null,
      sort: (position + 1) * SORT_STEP,
      ownership: { default: ownership },
    };
  });
}

function ruleTables(say: Say, slugs: TableSlug[]): TableSource[] {
  const [words, flags] = [tableWords(say), { [SYSTEM_ID]: { reference: "tables" } }];
  return slugs.map((slug) => ({ slug, flags, ...LOOKS[slug], ...words[slug] }));
}

export function horrorTables(say: Say, gallery: Gallery): PackDocument[] {
  const tables = ruleTables(say, ["column-1", "column-2", "column-3", "free-moves"]);
  return rollTables(tables, OWNERSHIP.none, gallery);
}

export function hopeTables(say: Say, gallery: Gallery): PackDocument[] {
  return rollTables(ruleTables(say, ["hope-moves", "earning-hope"]), OWNERSHIP.observer, gallery);
}
