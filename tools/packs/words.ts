import * as v from "valibot";
import { HOPE_COSTS, HOPE_MOVES, HOPE_TRIGGERS, type HopeMove } from "../../src/rules/scream/hope.ts";
import { COLUMNS, FREE_MOVES, MOVES, type Column } from "../../src/rules/scream/moves.ts";
import { SKILLS } from "../../src/rules/scream/skills.ts";
import { SourceError, Text, type Sources } from "./source.ts";

const FILE = "lang/en.json";
const Wording = v.object({ name: Text, text: Text });

export interface Entry {
  id: string;
  name: string;
  text: string;
}

/** The rules' lists in the words that the sheets use, so that no compendium can disagree with play. */
export interface Words {
  skills: Entry[];
  triggers: Entry[];
  hopeMoves: (Entry & { id: HopeMove; cost: number })[];
  columns: { column: Column; moves: Entry[] }[];
  freeMoves: Entry[];
}

function child(node: unknown, key: string): unknown {
  return typeof node === "object" && node !== null ? (node as Record<string, unknown>)[key] : undefined;
}

export function loadWords(sources: Sources): Words {
  const language = sources.data(FILE, v.unknown());
  const entry = (group: string, id: string): Entry => {
    const key = `SCREAM.${group}.${id}`;
    const wording = v.safeParse(Wording, key.split(".").reduce(child, language));
    if (!wording.success) throw new SourceError(FILE, `${key} needs a name and a text`);
    return { id, ...wording.output };
  };
  return {
    skills: SKILLS.map((id) => entry("Skill", id)),
    triggers: HOPE_TRIGGERS.map((id) => entry("Trigger", id)),
    hopeMoves: HOPE_MOVES.map((id) => ({ ...entry("HopeMove", id), id, cost: HOPE_COSTS[id] })),
    columns: COLUMNS.map((column) => ({
      column,
      moves: MOVES.filter((move) => move.column === column).map((move) => entry("Move", move.id)),
    })),
    freeMoves: FREE_MOVES.map((id) => entry("FreeMove", id)),
  };
}
