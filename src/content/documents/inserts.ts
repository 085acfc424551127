import { MAX_HOPE } from "../../rules/scream/hope.ts";
import type { ListEntry, RuleLists } from "./rule-lists.ts";

export function table(head: string[], rows: (string | number)[][]): string {
  return [head, head.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

function bullets(entries: ListEntry[]): string {
  return entries.map(({ name, text }) => `- **${name}:** ${text}`).join("\n");
}

function numbered(entries: ListEntry[]): string {
  return entries.map(({ name, text }, index) => `${String(index + 1)}. **${name}:** ${text}`).join("\n");
}

/** The Markdown that replaces each `{{name}}` in any journal. */
function playerInserts(lists: RuleLists): Record<string, string> {
  return {
    skills: bullets(lists.skills),
    triggers: bullets(lists.triggers),
    "max-hope": String(MAX_HOPE),
    "hope-moves": table(
      ["Move", "HOPE", "Effect"],
      lists.hopeMoves.map(({ name, cost, text }) => [`**${name}**`, cost, text]),
    ),
    ...Object.fromEntries(
      lists.hopeMoves.map(({ id, name, cost }) => [id, `**${name}** (${String(cost)} HOPE)`]),
    ),
  };
}

/** The back of the sheet, for journals that players cannot open. */
function horrorInserts(lists: RuleLists): Record<string, string> {
  return {
    "free-moves": numbered(lists.freeMoves),
    ...Object.fromEntries(
      lists.columns.map(({ column, moves }) => [`column-${String(column)}`, numbered(moves)]),
    ),
  };
}

/** What the GM's notes may insert, and the part of it that a handout may. */
export function insertsFrom(lists: RuleLists): Record<"gm" | "player", Record<string, string>> {
  const player = playerInserts(lists);
  return { player, gm: { ...player, ...horrorInserts(lists) } };
}
