import { afterEach, expect, test, vi } from "vitest";
import { ownershipUpdate } from "./compat.ts";

const actor = { ownership: { default: 1, ana: 3, ben: 2 } };
const levels = { ana: null, cho: 3 };
const whole = { default: 1, ben: 2, cho: 3 };

afterEach(() => vi.unstubAllGlobals());

test("on 13, ownership is replaced whole by its prefix", () => {
  vi.stubGlobal("game", { release: { generation: 13 } });
  expect(ownershipUpdate(actor, levels)).toEqual({ "==ownership": whole });
});

test("on 14, ownership is replaced whole by the operator, with no deletion in it", () => {
  vi.stubGlobal("game", { release: { generation: 14 } });
  vi.stubGlobal("_replace", (replaced: object) => ({ replaced }));
  expect(ownershipUpdate(actor, levels)).toEqual({ ownership: { replaced: whole } });
});
