import { describe, expect, it } from "vitest";
import { applyChanges, effectiveChanges, embeddedDelta, syntheticSource } from "./changes.ts";
import { type Data, expandObject, mergeObject } from "./objects.ts";

describe("applying changes", () => {
  it("merges objects and replaces arrays whole", () => {
    const source = { a: { x: 1, y: 2 }, list: [1, 2, 3] };
    expect(applyChanges(source, { a: { x: 5 }, list: [9] })).toEqual({ a: { x: 5, y: 2 }, list: [9] });
  });

  it("does not empty an object that is given an empty one", () => {
    expect(applyChanges({ a: { x: 1 } }, { a: {} })).toEqual({ a: { x: 1 } });
  });

  it("deletes and replaces only when told to", () => {
    const source = { a: { x: 1, y: 2 }, b: { x: 1 } };
    expect(applyChanges(source, { a: { "-=x": null }, "==b": { z: 3 } })).toEqual({
      a: { y: 2 },
      b: { z: 3 },
    });
  });

  it("merges embedded documents by id", () => {
    const actor = { items: [{ _id: "a", name: "Axe", system: { n: 1 } }, { _id: "b" }] };
    applyChanges(actor, { items: [{ _id: "a", system: { n: 2 } }] }, "Actor");
    expect(actor.items).toEqual([{ _id: "a", name: "Axe", system: { n: 2 } }, { _id: "b" }]);
  });

  it("keeps unchanged values only when not diffing", () => {
    const [before, after] = [
      { a: 1, b: 1 },
      { a: 1, b: 2 },
    ];
    expect(effectiveChanges({ a: 1, b: 2, unknown: 3 }, before, after, true)).toEqual({ b: 2 });
    expect(effectiveChanges({ a: 1, b: 2, unknown: 3 }, before, after, false)).toEqual({ a: 1, b: 2 });
  });

  it("leaves prototypes alone", () => {
    const hostile = JSON.parse(
      '{"__proto__": {"x": 1}, "==__proto__": {"x": 1}, "constructor.prototype.x": 1}',
    ) as Data;
    const results = [applyChanges({}, hostile), expandObject(hostile), mergeObject({}, hostile), {}];
    for (const result of results) expect(Reflect.get(result, "x")).toBeUndefined();
  });
});

describe("synthetic actors", () => {
  it("follow their base except where the delta differs", () => {
    const base = { name: "A", system: { hp: 3, hope: 1 }, items: [{ _id: "a" }, { _id: "b" }], effects: [] };
    const items = [{ _id: "b" }, { _id: "c" }];
    const delta = { system: { hp: 1 }, ...embeddedDelta(base, { ...base, items }) };
    const actor = syntheticSource({ ...base, name: "B" }, delta);
    expect(actor).toEqual({ name: "B", system: { hp: 1, hope: 1 }, items, effects: [] });
  });
});
