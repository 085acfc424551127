import { expect, test } from "vitest";
import { hasReceipt } from "../../src/referee/stored-log.ts";
import { emptyNight } from "../../src/rules/scream/state.ts";
import { NIGHT_FACTS } from "../../src/rules/shared/rules.ts";
import { duplicate, takeUp } from "./edits.ts";
import { ASSUMED, simulate } from "./night.ts";
import { currentNight, read, save, withFields, withNight } from "./world.ts";

test("no fault shows in nights that meet every kind of trouble", async () => {
  const { counts, faults } = await simulate(1, 300);
  expect(faults).toEqual({});
  const troubles = [
    "packets dropped",
    "packets repeated",
    "packets delayed",
    "writes vetoed",
    "GM tabs closed",
    "referees lost before a write",
    "referees lost after a write",
    "refused",
    "steps of scream",
    "steps of frights",
    "steps undone",
    "played nights resumed",
    "held by the X-card",
    "Characters duplicated",
    "Characters deleted",
  ];
  for (const name of troubles) expect(counts[name], name).toBeGreaterThan(20);
  expect(counts.acknowledged).toBeGreaterThan(counts.commands / 2);
});

test("a seed plays the same night again", async () => {
  expect(await simulate(7, 3)).toEqual(await simulate(7, 3));
});

test.each([
  [
    "a server that keeps no receipts",
    {
      save: (...args) => withNight(save(...args), args[2], (night) => ({ ...night, log: {}, receipts: {} })),
    },
    ["took effect twice", "refused, yet took effect", "consequences left undone", "play did not resume"],
  ],
  [
    "a write that saves the Characters and not the Night",
    {
      save: (world, step, night) =>
        save(
          world,
          { ...step, changes: step.changes.filter(({ document }) => document !== NIGHT_FACTS) },
          night,
        ),
    },
    ["cost and effect disagree"],
  ],
  [
    "a damaged log",
    { save: (world, step, night) => save(world, { ...step, toJSON: () => null }, night) },
    ["code threw"],
  ],
  ["GMs far slower than the election allows for", { gmLatency: 4000 }, ["acknowledged and lost"]],
  [
    "receipts that count only in the current Night",
    { isReceipted: (world, id) => hasReceipt(currentNight(world), id) },
    ["took effect twice"],
  ],
  [
    "a change of scenario that keeps no receipt",
    { takeUp: (world, opening) => takeUp(world, { ...opening, id: "" }) },
    ["took effect twice", "refused, yet took effect"],
  ],
  [
    "a night that starts afresh when it is taken up",
    {
      takeUp: (world, opening) =>
        withNight(takeUp(world, opening), opening.night, (night) => withFields(night, emptyNight())),
    },
    ["a night was not kept as it was left"],
  ],
  [
    "steps saved to a Night that was put aside",
    { save: (world, step) => save(world, step, "rink") },
    ["a night was not kept as it was left"],
  ],
  [
    "a Night taken up without a higher number",
    { takeUp: (world, opening) => takeUp(world, { ...opening, number: 1 }) },
    ["the wrong scenario opened"],
  ],
  [
    "rules that are not told of the X-card",
    { read: (world) => read({ ...world, heldSince: null }) },
    ["played under the X-card"],
  ],
  [
    "a copy that is not marked as a spare",
    {
      duplicate(world, actor, id) {
        const copied = duplicate(world, actor, id);
        delete copied.actors[id]?.spare;
        return copied;
      },
    },
    ["a copy or a deletion upset the cast"],
  ],
])("the checks catch %s", async (_name, flaw, expected) => {
  let missing = expected;
  for (let seed = 1; seed <= 300 && missing.length > 0; seed++) {
    const { faults } = await simulate(seed, 1, { ...ASSUMED, ...flaw });
    missing = missing.filter((fault) => !(fault in faults));
  }
  expect(missing).toEqual([]);
});
