import { expect, test } from "vitest";
import { NIGHT_FACTS } from "../../src/rules/shared/rules.ts";
import { ASSUMED, simulate } from "./night.ts";
import { save } from "./world.ts";

test("no fault shows in nights that meet every kind of trouble", async () => {
  const { counts, faults } = await simulate(1, 400);
  expect(faults).toEqual({});
  const troubles = [
    "packets dropped",
    "packets repeated",
    "packets delayed",
    "writes vetoed",
    "GM tabs closed",
  ];
  for (const name of [...troubles, "referees lost before a write", "referees lost after a write", "refused"])
    expect(counts[name], name).toBeGreaterThan(20);
  expect(counts.acknowledged).toBeGreaterThan(counts.commands / 2);
});

test("a seed plays the same night again", async () => {
  expect(await simulate(7, 3)).toEqual(await simulate(7, 3));
});

test.each([
  [
    "a server that keeps no receipts",
    { save: (world, step) => ({ ...save(world, step), storedLog: world.storedLog }) },
    ["took effect twice", "refused, yet took effect", "consequences left undone", "play did not resume"],
  ],
  [
    "a write that saves the Characters and not the Night",
    {
      save: (world, step) =>
        save(world, { ...step, changes: step.changes.filter(({ document }) => document !== NIGHT_FACTS) }),
    },
    ["cost and effect disagree"],
  ],
  ["a damaged log", { save: (world, step) => save(world, { ...step, toJSON: () => null }) }, ["code threw"]],
  ["GMs far slower than the election allows for", { gmLatency: 4000 }, ["acknowledged and lost"]],
])("the checks catch %s", async (_name, flaw, expected) => {
  const { faults } = await simulate(1, 30, { ...ASSUMED, ...flaw });
  expect(Object.keys(faults)).toEqual(expect.arrayContaining(expected));
});
