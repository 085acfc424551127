import { beforeEach, describe, expect, it } from "vitest";
import { session } from "../core/session.ts";
import { ArrayField, type Schema, SchemaField, SetField, TypedObjectField } from "./containers.ts";
import { BooleanField, FilePathField, HTMLField, NumberField, StringField } from "./fields.ts";
import { DataModel, TypeDataModel } from "./model.ts";
import { DELETE, ForcedReplacement } from "./operators.ts";

function modelOf(schema: Schema, data: object = {}): DataModel {
  class Model extends TypeDataModel {
    static override defineSchema(): Schema {
      return schema;
    }
  }
  return new Model(data);
}

beforeEach(() => {
  session.generation = 13;
});

describe("cleaning", () => {
  it("gives each field its default", () => {
    const model = modelOf({
      number: new NumberField(),
      required: new NumberField({ required: true }),
      text: new StringField(),
      flag: new BooleanField(),
      html: new HTMLField(),
      list: new ArrayField(new StringField()),
      img: new FilePathField({ categories: ["IMAGE"] }),
    });
    expect(model.toObject()).toStrictEqual({ required: null, flag: false, html: "", list: [], img: null });
  });

  it("casts, rounds, clamps, trims and drops unknown keys", () => {
    const number = (): NumberField => new NumberField({ integer: true, min: 0, max: 5 });
    const model = modelOf(
      { a: number(), b: number(), c: new StringField() },
      { a: "1.5", b: 99, c: " x ", d: 1 },
    );
    expect(model.toObject()).toEqual({ a: 2, b: 5, c: "x" });
  });

  it("finds nothing to write when the clamped value is the stored one", () => {
    expect(modelOf({ n: new NumberField({ max: 5 }) }, { n: 5 }).updateSource({ n: 9 })).toEqual({});
  });

  it("keeps a set as an array in the source", () => {
    const model = modelOf({ tags: new SetField(new StringField()) }, { tags: new Set(["a"]) });
    expect([model.toObject().tags, Reflect.get(model, "tags")]).toEqual([["a"], new Set(["a"])]);
  });

  it("loses the rest of an array that is patched by index", () => {
    const model = modelOf({ list: new ArrayField(new NumberField()) }, { list: [1, 2, 3] });
    model.updateSource({ "list.0": 9 });
    expect(model.toObject()).toEqual({ list: [9] });
  });

  it("expands dotted keys of a typed object", () => {
    const model = modelOf({ by: new TypedObjectField(new SchemaField({})) }, { by: { "Actor.x": {} } });
    expect(model.toObject()).toEqual({ by: { Actor: {} } });
  });
});

describe("validation", () => {
  it.each([
    ["text in a number", new NumberField(), "abc"],
    ["null, despite an initial value", new NumberField({ nullable: false, initial: 1 }), null],
    ["zero for positive", new NumberField({ positive: true }), 0],
    ["a value outside the choices", new StringField({ choices: ["a"] }), "b"],
    ["blank with choices", new StringField({ choices: ["a"] }), ""],
    ["the wrong kind of file", new FilePathField({ categories: ["IMAGE"] }), "a.txt"],
    ["what a validator refuses", new StringField({ validate: () => false }), "a"],
  ])("refuses %s", (_name, field, value) => {
    expect(() => modelOf({ field }, { field: value })).toThrow(/field/);
  });

  it("leaves the source alone when an update fails", () => {
    const model = modelOf({ a: new NumberField(), b: new NumberField() }, { a: 1, b: 1 });
    expect(() => model.updateSource({ a: 2, b: "abc" })).toThrow();
    expect(model.toObject()).toEqual({ a: 1, b: 1 });
  });

  it("refuses to delete a required field", () => {
    expect(() => modelOf({ a: new BooleanField() }).updateSource({ "-=a": null })).toThrow(/required/);
  });

  it("refuses a field that is reused, named like a member, or under a getter", () => {
    const shared = new NumberField();
    expect(() => modelOf({ a: shared, b: shared })).toThrow(/reused/);
    expect(() => modelOf({ parent: new NumberField() })).toThrow(/member/);
    class Shadowed extends DataModel {
      static override defineSchema(): Schema {
        return { total: new NumberField() };
      }
      get total(): number {
        return 1;
      }
    }
    expect(() => new Shadowed()).toThrow(TypeError);
  });
});

describe.each([
  { generation: 13, own: [{ "by.-=a": null }, { "==by": { c: 3 } }], other: { "by.a": DELETE } },
  {
    generation: 14,
    own: [{ "by.a": DELETE }, { by: new ForcedReplacement({ c: 3 }) }],
    other: { "by.-=a": null },
  },
] as const)("on v$generation", ({ generation, own: [deletion, replacement], other }) => {
  it("deletes and replaces in its own syntax only", () => {
    session.generation = generation;
    const model = modelOf({ by: new TypedObjectField(new NumberField()) }, { by: { a: 1, b: 2 } });
    expect(() => model.updateSource(other)).toThrow(/_del/);
    model.updateSource(deletion);
    expect(model.toObject()).toEqual({ by: { b: 2 } });
    model.updateSource(replacement);
    expect(model.toObject()).toEqual({ by: { c: 3 } });
  });
});
