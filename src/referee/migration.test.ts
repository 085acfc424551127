import { expect, test, vi } from "vitest";
import { migrateNight } from "../games/scream/data/migration.ts";
import { hauntingFacts } from "../rules/scene/hauntings.ts";
import { makeScene, scenesOf, uuid } from "../rules/scene/scene.fixture.ts";
import { GM, makeState } from "../rules/scream/state.fixture.ts";
import { refereeOver } from "./memory.fixture.ts";
import { stepsOf } from "./stored-log.ts";

// The migration's one use of Foundry only nests dotted keys, so they are left flat here.
vi.stubGlobal("foundry", { utils: { expandObject: (flat) => flat } });

test("a haunted night of format 1, left in the middle of a roll, can be undone to its start", async () => {
  const start = () => ({ ...makeState({ ana: { hope: 5 } }), scenes: scenesOf(makeScene()) });
  const { state, steps, submit } = refereeOver(start());
  const log = {};
  for (const command of [
    { type: "horrorMove", move: "1.8", doors: [uuid("Wall", "door")] },
    { type: "freeMove", move: "lightsOut", lights: [uuid("AmbientLight", "bulb")] },
    { type: "roll", actor: "ana", skill: "cool", dice: [5, 6] },
  ]) {
    const before = state.night.hauntings;
    await submit(command, GM);
    const step = steps.at(-1);
    const changes = step.changes.filter(({ field }) => !field.startsWith("haunts."));
    const after = state.night.hauntings;
    if (after !== before) changes.push({ document: "night", field: "hauntings", before, after });
    log[`s${step.number}`] = JSON.stringify({ ...step, changes });
  }
  expect(state.night).toMatchObject({ rolls: [{ status: "open" }], hauntings: [{}, {}] });

  const migrated = migrateNight({ log, receipts: {}, hauntings: state.night.hauntings });
  expect(migrated).toMatchObject({ ...hauntingFacts(state.night.hauntings), hauntings: [] });
  steps.splice(0, steps.length, ...stepsOf(migrated));
  for (let count = 0; count < 3; count++) expect((await submit({ type: "undo" }, GM)).ok).toBe(true);
  expect(state.night).toEqual(start().night);
});
