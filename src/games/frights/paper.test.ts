import * as v from "valibot";
import { expect, test, vi } from "vitest";
import { english } from "../../foundry/english.fixture.ts";
import { PaperActor } from "../../night/paper.ts";
import { paper } from "./paper.ts";

vi.stubGlobal("game", { i18n: english });
vi.mock("../../foundry/html.ts", () => ({ plainText: (html) => html }));
vi.mock("../../ui/sheet-parts.ts", () => ({}));
vi.mock("./unrevealed.ts", () => ({}));

const sheetOf = (source) => paper.sheet(v.parse(PaperActor, source), (line) => line);

test("a pool has a box for each of its dice, with the lost ones marked", () => {
  const pools = {
    fight: { value: 1, max: 3 },
    flight: { max: 2 },
    wits: { value: 0, max: 1 },
    scared: { value: 4, max: 4 },
  };
  const { front, carried } = sheetOf({
    system: { pools },
    items: [{ name: "Track Star", type: "specialty" }],
  });
  const boxes = front.pools.map(({ dice }) => dice.map(({ filled }) => (filled ? "o" : "x")).join(""));
  expect(boxes).toEqual(["oxx", "oo", "x", "oooo"]);
  expect(front.divide).toBe(false);
  expect(carried.entries).toEqual([{ name: "Track Star", text: "" }]);
});

test("a blank sheet has room for any way to divide the dice", () => {
  const { front } = sheetOf();
  expect(front.pools.map(({ size, dice }) => [size, dice.length])).toEqual(Array(4).fill([0, 17]));
  expect(front.divide).toMatch(/^Divide 20 dice/);
});

test("a monster's one figure is its whole pool", () => {
  const monster = v.parse(PaperActor, { system: { monstrous: { value: 2, max: 9 } } });
  expect(paper.profile(monster).figures).toEqual([{ label: "Monstrous", value: "9" }]);
});
