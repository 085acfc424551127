// The words of the rules' roll tables, in any language.
import { FREE_MOVES } from "../../rules/scene/effects.ts";
import { HOPE_MOVES, HOPE_RULES, HOPE_TRIGGERS } from "../../rules/scream/hope.ts";
import { type Column, moveId, ROWS } from "../../rules/scream/moves.ts";
import type { Say } from "./markup.ts";

export interface Row {
  id: string;
  name: string;
  text: string;
}

export interface TableWords {
  name: string;
  description: string;
  rows: Row[];
}

export type TableSlug = `column-${Column}` | "free-moves" | "hope-moves" | "earning-hope";

export function tableWords(say: Say): Record<TableSlug, TableWords> {
  const moves = (column: Column): TableWords => ({
    name: say("Table.column.name", { column }),
    description: say(`Table.column.${column}`),
    rows: ROWS.map((row) => ({
      id: moveId(column, row),
      name: say(`Move.${column}.${row}.name`),
      text: say(`Move.${column}.${row}.text`),
    })),
  });
  const table = (key: "free" | "hope" | "triggers", rows: Row[]): TableWords => ({
    name: say(`Table.${key}.name`),
    description: say(`Table.${key}.text`),
    rows,
  });
  return {
    "column-1": moves(1),
    "column-2": moves(2),
    "column-3": moves(3),
    "free-moves": table(
      "free",
      FREE_MOVES.map((id) => ({ id, name: say(`FreeMove.${id}.name`), text: say(`FreeMove.${id}.text`) })),
    ),
    "hope-moves": table(
      "hope",
      HOPE_MOVES.map((id) => ({
        id,
        name: say("Guide.priced", { name: say(`HopeMove.${id}.name`), cost: HOPE_RULES[id].cost }),
        text: say(`HopeMove.${id}.text`),
      })),
    ),
    "earning-hope": table(
      "triggers",
      HOPE_TRIGGERS.map((id) => ({ id, name: say(`Trigger.${id}.name`), text: say(`Trigger.${id}.text`) })),
    ),
  };
}
