import * as v from "valibot";
import { expect, test, vi } from "vitest";
import { english } from "../../foundry/english.fixture.ts";
import { PaperActor } from "../../night/paper.ts";
import { paper } from "./paper.ts";

vi.stubGlobal("game", { i18n: english });
vi.mock("../../foundry/html.ts", () => ({ plainText: (html) => html }));
vi.mock("../../night/viewer.ts", () => ({}));
vi.mock("./data/items.ts", () => ({}));
vi.mock("./settings.ts", () => ({}));
vi.mock("./state.ts", () => ({}));

const sheetOf = (source) => paper.sheet(v.parse(PaperActor, source), (line) => line);
const ticked = (rows) => rows.filter((row) => row.ticked).map(({ name }) => name);
const filled = ({ tracks }) => tracks.map(({ marks }) => marks.filter((mark) => mark.filled).length);

const DEE = {
  system: {
    skills: { sports: 1, cool: 0, read: 0, escape: 1, attack: 2, mend: -1 },
    wounds: { value: 2 },
    hope: { value: 3 },
    usedMoves: ["lucky"],
    conditions: { trapped: "temporary", marked: "none" },
  },
  items: [
    { name: "Bat", type: "gear", sort: 2, system: { state: "ruined" } },
    { name: "Skates", type: "gear", sort: 1, system: { description: "Fast." } },
  ],
};

test("the front shows a Character as they are now", () => {
  const { front, carried } = sheetOf(DEE);
  expect(front.skills.map(({ modifier }) => modifier)).toEqual(["+1", "0", "0", "+1", "+2", "−1"]);
  expect(front.place).toBe(false);
  expect(filled(front)).toEqual([2, 3]);
  expect([ticked(front.moves), ticked(front.conditions)]).toEqual([["Lucky"], ["Trapped"]]);
  expect(carried.entries).toEqual([
    { name: "Skates", text: "Fast." },
    { name: "Bat", text: "", tag: "Gone for good" },
  ]);
});

test.each([
  ["no data", undefined],
  ["odd data", { system: { skills: "many", wounds: { value: 99 }, hope: null, usedMoves: 3 }, items: [7] }],
])("%s gives a blank sheet, which says how to fill it in", (_title, source) => {
  const { front, carried } = sheetOf(source);
  expect(front.skills.map(({ modifier }) => modifier).join("")).toBe("");
  expect(front.place).toBe("Give each skill one of these: +2, +1, +1, 0, 0, −1.");
  expect([filled(front), ticked(front.moves), carried.entries]).toEqual([[0, 0], [], []]);
});

test("every back is the same, with all of the standard Moves", () => {
  const { back } = sheetOf(DEE);
  expect(back).toEqual(sheetOf().back);
  expect(back.columns.map(({ moves }) => moves.length)).toEqual([10, 10, 10]);
  expect(back.columns[2].moves[4]).toMatchObject({ row: 5, name: "Kill a Character" });
  expect(back.free).toHaveLength(10);
});

test("a Horror has no figures, and its own Moves in order", () => {
  const items = [{ column: 3 }, { column: 2, free: true }, {}].map((system) => ({ type: "move", system }));
  const { figures, entries } = paper.profile(v.parse(PaperActor, { items }));
  expect(figures).toEqual([]);
  expect(entries.map(({ tag }) => tag)).toEqual(["Free Move", "Column 1", "Column 3"]);
});
