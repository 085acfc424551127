import { MAX_HOPE } from "../../src/rules/scream/hope.ts";
import type { Entry, Words } from "./words.ts";

function table(head: string[], rows: (string | number)[][]): string {
  return [head, head.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

function bullets(entries: Entry[]): string {
  return entries.map(({ name, text }) => `- **${name}:** ${text}`).join("\n");
}

function numbered(entries: Entry[]): string {
  return entries.map(({ name, text }, index) => `${String(index + 1)}. **${name}:** ${text}`).join("\n");
}

/** The Markdown that replaces each `{{name}}` in any journal. */
export function playerInserts(words: Words): Record<string, string> {
  return {
    skills: bullets(words.skills),
    triggers: bullets(words.triggers),
    "max-hope": String(MAX_HOPE),
    "hope-moves": table(
      ["Move", "HOPE", "Effect"],
      words.hopeMoves.map(({ name, cost, text }) => [`**${name}**`, cost, text]),
    ),
    ...Object.fromEntries(
      words.hopeMoves.map(({ id, name, cost }) => [id, `**${name}** (${String(cost)} HOPE)`]),
    ),
  };
}

/** The back of the sheet, for journals that players cannot open. */
export function horrorInserts(words: Words): Record<string, string> {
  return {
    "free-moves": numbered(words.freeMoves),
    ...Object.fromEntries(
      words.columns.map(({ column, moves }) => [`column-${String(column)}`, numbered(moves)]),
    ),
  };
}
