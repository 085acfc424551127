import { describe, expect, it } from "vitest";
import language from "../../lang/en.json" with { type: "json" };
import { HOPE_RULES, HOPE_MOVES, HOPE_TRIGGERS } from "../../src/rules/scream/hope.ts";
import { FREE_MOVES } from "../../src/rules/scene/effects.ts";
import { COLUMNS, ROWS } from "../../src/rules/scream/moves.ts";
import { SYSTEM_ID } from "../../src/rules/shared/system.ts";
import { documentsOf, stringsIn, type Table } from "./shipped.fixture.ts";

const { Move, FreeMove, HopeMove, Trigger } = language.SCREAM;
const horror = documentsOf("horror-tables") as Table[];
const hope = documentsOf("hope-tables") as Table[];
const pitch = documentsOf("pitch-tables") as Table[];

function rowNames(tables: Table[]): string[][] {
  return tables.map(({ results }) => results.map(({ name }) => name));
}

describe("roll tables", () => {
  it("list the three columns and the Free Moves in the rules' order", () => {
    expect(rowNames(horror)).toEqual([
      ...COLUMNS.map((column) => ROWS.map((row) => Move[column][row].name)),
      FREE_MOVES.map((id) => FreeMove[id].name),
    ]);
  });

  it("list the HOPE moves with their costs, and the ways to earn HOPE", () => {
    expect(rowNames(hope)).toEqual([
      HOPE_MOVES.map((id) => `${HopeMove[id].name} (${String(HOPE_RULES[id].cost)} HOPE)`),
      HOPE_TRIGGERS.map((id) => Trigger[id].name),
    ]);
  });

  it("roll the right dice", () => {
    expect([...horror, ...hope].map(({ formula }) => formula)).toEqual([
      "1d10",
      "1d10",
      "1d10",
      "1d10",
      "1d9",
      "1d7",
    ]);
  });

  it.each([...horror, ...hope, ...pitch])(
    "$name has one row for each total, and no other",
    ({ formula, results }) => {
      const totals = Array.from({ length: Number(formula.slice(2)) }, (_, index) => index + 1);
      expect(results.map(({ range }) => range)).toEqual(totals.map((total) => [total, total]));
    },
  );
});

describe("pitch tables", () => {
  it("roll 1d20 for each beat of a film, and say that they are ours", () => {
    const beats = ["place", "cast", "menace", "warning", "complication", "falseVictory", "lastShot"];
    expect(pitch).toMatchObject(
      beats.map((beat) => ({
        formula: "1d20",
        flags: { [SYSTEM_ID]: { pitch: beat } },
        ownership: { default: 0 },
      })),
    );
    for (const { description } of pitch) expect(description).toMatch(/ours and model-written/);
  });

  it("never repeat a line", () => {
    expect(new Set(rowNames(pitch).flat()).size).toBe(140);
  });
});

describe("guides", () => {
  it("give players every HOPE move with its cost", () => {
    const text = stringsIn(documentsOf("player-guide")).join();
    for (const id of HOPE_MOVES) {
      expect(text).toContain(`${HopeMove[id].name}</strong></td><td>${String(HOPE_RULES[id].cost)}</td>`);
    }
  });

  it.each(["player-guide", "horror-guide"])("%s credits the author, and says what it is", (pack) => {
    expect(stringsIn(documentsOf(pack)).join()).toMatch(
      /Ursidice.*ursidice\.com\/thehorror.*unofficial.*model-written/,
    );
  });
});
