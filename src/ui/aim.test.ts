import { expect, test, vi } from "vitest";
import { Aiming } from "./aim.ts";

const asks = (hint) => () => ({ hint, targets: [], shortcuts: [] });

async function aimWith(stages, submit = vi.fn(async () => true)) {
  const done = vi.fn();
  const aim = new Aiming({ title: "", fields: { move: "x" }, stages, stands: () => true, submit }, done);
  await aim.proceed();
  return { aim, submit, done };
}

test("a command with nothing to ask is sent at once", async () => {
  const { submit, done } = await aimWith([() => null]);
  expect(submit.mock.calls).toEqual([[{ move: "x" }]]);
  expect(done).toHaveBeenCalled();
});

test("each answer brings the next question that has anything to ask", async () => {
  const { aim, submit } = await aimWith([
    asks("who"),
    ({ target }) => (target ? null : asks("why")()),
    asks("where"),
  ]);
  await aim.pick({ target: "ana" }, false);
  expect(aim.question.hint).toBe("where");
  await aim.pick({ rooms: ["hall"] }, false);
  expect(submit.mock.calls).toEqual([[{ move: "x", target: "ana", rooms: ["hall"] }]]);
});

test("of several picks, one that is made again is taken back", async () => {
  const { aim, submit } = await aimWith([asks("doors")]);
  for (const door of ["a", "b", "c", "b"]) await aim.pick({ doors: [door] }, true);
  expect(submit).not.toHaveBeenCalled();
  await aim.pick({}, false);
  expect(submit.mock.calls).toEqual([[{ move: "x", doors: ["a", "c"] }]]);
});

test("a refusal asks again from the start", async () => {
  const { aim, done } = await aimWith([() => null, asks("room")], async () => false);
  await aim.pick({ rooms: ["hall"] }, false);
  expect([aim.question.hint, aim.picked]).toEqual(["room", []]);
  expect(done).not.toHaveBeenCalled();
});

test("a second click while the first is being sent does nothing", async () => {
  const { aim, submit } = await aimWith([asks("room")]);
  await Promise.all([aim.pick({ rooms: ["hall"] }, false), aim.pick({ rooms: ["loft"] }, false)]);
  expect(submit).toHaveBeenCalledOnce();
});
