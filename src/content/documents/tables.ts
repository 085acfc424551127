import type { Gallery } from "../art/gallery.ts";
import { OWNERSHIP, SORT_STEP, stamped, type PackDocument } from "./document.ts";
import { toHtml } from "./markdown.ts";
import type { ListEntry, RuleLists } from "./rule-lists.ts";

export interface TableSource {
  slug: string;
  name: string;
  description: string;
  icon: string;
  colour: string;
  rows: ListEntry[];
  flags?: Record<string, unknown>;
}

const COLUMN_DETAILS = {
  1: { icon: "evil-eyes", colour: "#6b3fd1", description: "Always open." },
  2: {
    icon: "shadow-follower",
    colour: "#c2277f",
    description: "Open while The Horror holds two or more seats.",
  },
  3: {
    icon: "dripping-knife",
    colour: "#d4182b",
    description: "Open while The Horror holds two or more seats, and more than half of all seats.",
  },
} as const;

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

export function horrorTables(lists: RuleLists, gallery: Gallery): PackDocument[] {
  const columns = lists.columns.map(({ column, moves }): TableSource => ({
    ...COLUMN_DETAILS[column],
    slug: `column-${String(column)}`,
    name: `Horror Moves: Column ${String(column)}`,
    description: `${COLUMN_DETAILS[column].description} A draw here only suggests a Move; play it from your sheet or The Night.`,
    rows: moves,
  }));
  const free: TableSource = {
    slug: "free-moves",
    name: "Free Moves",
    description: "These cost nothing, and any Horror seat may play one at any time.",
    icon: "light-bulb",
    colour: "#1f7f96",
    rows: lists.freeMoves,
  };
  return rollTables([...columns, free], OWNERSHIP.none, gallery);
}

export function hopeTables(lists: RuleLists, gallery: Gallery): PackDocument[] {
  const moves: TableSource = {
    slug: "hope-moves",
    name: "HOPE Moves",
    description: "What HOPE buys. A draw here spends nothing; use the roll card or your sheet.",
    icon: "candle-light",
    colour: "#d97a16",
    rows: lists.hopeMoves.map((move) => ({ ...move, name: `${move.name} (${String(move.cost)} HOPE)` })),
  };
  const triggers: TableSource = {
    slug: "earning-hope",
    name: "Ways to Earn HOPE",
    description: "Short of bad ideas? Draw one, act it out, then press its Tempt fate button on your sheet.",
    icon: "matchbox",
    colour: "#c2451a",
    rows: lists.triggers,
  };
  return rollTables([moves, triggers], OWNERSHIP.observer, gallery);
}
