import * as v from "valibot";
import { HOPE_RULES, HOPE_MOVES, HOPE_TRIGGERS, type HopeMove } from "../../rules/scream/hope.ts";
import { FREE_MOVES } from "../../rules/scene/effects.ts";
import { COLUMNS, moveId, ROWS, type Column } from "../../rules/scream/moves.ts";
import { SKILLS } from "../../rules/scream/skills.ts";
import type { Words } from "../../rules/shared/words.ts";
import { SourceError, Text } from "../files/sources.ts";

const FILE = "lang/en.json";
const Wording = v.object({ name: Text, text: Text });

export interface ListEntry {
  id: string;
  name: string;
  text: string;
}

/** The rules' lists in the words that the sheets use, so that no compendium can disagree with play. */
export interface RuleLists {
  skills: ListEntry[];
  triggers: ListEntry[];
  hopeMoves: (ListEntry & { id: HopeMove; cost: number })[];
  columns: { column: Column; moves: ListEntry[] }[];
  freeMoves: ListEntry[];
}

/** The build checks no types, so missing words are also caught as it runs. */
function entry(group: keyof Words, id: string, given: v.InferInput<typeof Wording>): ListEntry {
  const wording = v.safeParse(Wording, given);
  if (!wording.success) throw new SourceError(FILE, `SCREAM.${group}.${id} needs a name and a text`);
  return { id, ...wording.output };
}

export function ruleLists(words: Words): RuleLists {
  return {
    skills: SKILLS.map((id) => entry("Skill", id, words.Skill[id])),
    triggers: HOPE_TRIGGERS.map((id) => entry("Trigger", id, words.Trigger[id])),
    hopeMoves: HOPE_MOVES.map((id) => ({
      ...entry("HopeMove", id, words.HopeMove[id]),
      id,
      cost: HOPE_RULES[id].cost,
    })),
    columns: COLUMNS.map((column) => ({
      column,
      moves: ROWS.map((row) => entry("Move", moveId(column, row), words.Move[column][row])),
    })),
    freeMoves: FREE_MOVES.map((id) => entry("FreeMove", id, words.FreeMove[id])),
  };
}
