import { expect, test } from "vitest";
import { makeScene, middle, scenesOf, uuid } from "../rules/scene/scene.fixture.ts";
import { commandId, GM, makeState, playerOf } from "../rules/scream/state.fixture.ts";
import { refereeOver } from "./memory.fixture.ts";

const ana = playerOf("ana");
const earn = { type: "earnHope", actor: "ana", trigger: "alone" };
const undo = { type: "undo" };

test("commands sent together are carried out one after another", async () => {
  const { state, submit } = refereeOver(makeState());
  await Promise.all([submit(earn, ana), submit(earn, GM), submit(earn, ana)]);
  expect(state.characters.ana.hope).toBe(3);
});

test("a repeated command acts once, even after it was undone", async () => {
  const { state, submit } = refereeOver(makeState());
  const once = { ...earn, id: commandId(99) };
  const done = { ok: true, id: once.id };
  expect(await Promise.all([submit(once, ana), submit(once, ana)])).toEqual([done, done]);
  expect(state.characters.ana.hope).toBe(1);
  await submit(undo, GM);
  await submit(once, ana);
  expect(state.characters.ana.hope).toBe(0);
});

test("a write that is vetoed or fails is reported as not saved, and the queue goes on", async () => {
  const { storage, submit, errors } = refereeOver(makeState());
  const { commit } = storage;
  storage.commit = async () => {};
  expect((await submit(earn, ana)).reason).toBe("notSaved");
  storage.commit = () => Promise.reject(new Error("offline"));
  expect((await submit(earn, ana)).reason).toBe("notSaved");
  storage.commit = commit;
  expect((await submit(earn, ana)).ok).toBe(true);
  expect(errors).toHaveLength(1);
});

test("a saved command is acknowledged although its consequences fail", async () => {
  const { storage, submit, errors } = refereeOver(makeState());
  storage.followUp = () => Promise.reject(new Error("no chat"));
  expect((await submit(earn, ana)).ok).toBe(true);
  expect(errors).toHaveLength(1);
});

test("undo is the GM's, takes the named step only, and stops at the start", async () => {
  const { submit } = refereeOver(makeState());
  const first = await submit(earn, ana);
  const second = await submit(earn, ana);
  expect((await submit(undo, ana)).reason).toBe("gmOnly");
  expect((await submit({ ...undo, step: second.id }, GM)).ok).toBe(true);
  expect((await submit({ ...undo, step: second.id }, GM)).reason).toBe("stale");
  expect((await submit({ ...undo, step: first.id }, GM)).ok).toBe(true);
  expect((await submit(undo, GM)).reason).toBe("nothingToUndo");
});

test("undo refuses when a value that it would restore has changed since, and ignores other edits", async () => {
  const { state, submit } = refereeOver(makeState());
  await submit(earn, ana);
  state.characters.ana.hope = 4;
  expect((await submit(undo, GM)).reason).toBe("changedSince");
  Object.assign(state.characters.ana, { hope: 1, wounds: 2 });
  await submit(undo, GM);
  expect(state.characters.ana).toMatchObject({ hope: 0, wounds: 2 });
});

test("under the X-card nothing is logged, so undo takes back the step before it", async () => {
  const { state, steps, submit } = refereeOver(makeState());
  const { id: step } = await submit(earn, ana);
  state.held = true;
  expect([(await submit(earn, ana)).reason, steps.length]).toEqual(["held", 1]);
  expect((await submit({ ...undo, step }, GM)).ok).toBe(true);
  expect(state.characters.ana.hope).toBe(0);
});

test("a door Move stores the same few bytes however many lights are out", async () => {
  async function bytesWith(length) {
    const lights = Array.from({ length }, (_, index) => ({
      id: `bulb${index}`,
      ...middle(5, 5),
      off: false,
    }));
    const { state, steps, submit } = refereeOver({ ...makeState(), scenes: scenesOf(makeScene({ lights })) });
    const uuids = lights.map(({ id }) => uuid("AmbientLight", id));
    for (const some of [uuids.slice(0, 100), uuids.slice(100)])
      await submit({ type: "freeMove", move: "lightsOut", lights: some }, GM);
    await submit({ type: "horrorMove", move: "1.8", doors: [uuid("Wall", "door")] }, GM);
    expect(state.night.hauntings).toHaveLength(length + 1);
    return JSON.stringify(steps.at(-1)).length;
  }
  const bytes = await bytesWith(0);
  expect(bytes).toBeLessThan(1000);
  expect(await bytesWith(200)).toBe(bytes);
});
