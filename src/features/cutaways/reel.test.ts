import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { LENGTHS, Reel } from "./reel.ts";

let reel, shown;
const moments = (...kinds) => kinds.map((kind) => ({ kind }));
const onScreen = () => shown.at(-1)?.kind;

beforeEach(() => {
  vi.useFakeTimers();
  shown = [];
  reel = new Reel((showing) => shown.push({ kind: showing?.moment.kind, at: Date.now() }));
});
afterEach(() => vi.useRealTimers());

test("each lasts two to four seconds, in turn, and what is to be read stays", () => {
  const { shown: reading, recap, stinger, ...timed } = LENGTHS;
  expect([reading, recap, stinger]).toEqual([null, null, null]);
  expect(Object.values(timed).filter((seconds) => seconds < 2 || seconds > 4)).toEqual([]);
  reel.add(moments("title", "act", "shown"), true);
  vi.advanceTimersByTime(60_000);
  expect(shown.map(({ kind, at }) => [kind, at - shown[0].at])).toEqual([
    ["title", 0],
    ["act", 4000],
    ["shown", 7000],
  ]);
  reel.skip();
  expect(onScreen()).toBeUndefined();
});

test("a death does not wait behind a handout that someone has left open", () => {
  reel.add(moments("shown"), true);
  vi.advanceTimersByTime(9000);
  reel.add(moments("death"), true);
  expect(onScreen()).toBe("death");
});

test("a handout that is not seen holds up nothing", () => {
  reel.add(moments("shown"), false);
  vi.runAllTimers();
  expect(onScreen()).toBeUndefined();
});

test("stopping drops whatever waits", () => {
  reel.add(moments("act", "reveal"), true);
  reel.stop();
  vi.runAllTimers();
  expect(shown.map(({ kind }) => kind)).toEqual(["act", undefined]);
});

test("a massacre is cut short", () => {
  for (let death = 0; death < 9; death++) reel.add(moments("death"), true);
  vi.runAllTimers();
  expect(shown.filter(({ kind }) => kind)).toHaveLength(4);
});

test("however fast they come and are skipped, fewer than three begin in any second", () => {
  for (let tick = 0; tick < 200; tick++) {
    if (tick % 3 === 0) reel.add(moments("death"), true);
    else reel[tick % 7 === 0 ? "stop" : "skip"]();
    vi.advanceTimersByTime(40);
  }
  const starts = shown.filter(({ kind }) => kind).map(({ at }) => at);
  expect(starts.length).toBeGreaterThan(8);
  expect(starts.filter((at, index) => starts[index + 2] - at < 1000)).toEqual([]);
});
