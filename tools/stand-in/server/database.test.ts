import { beforeEach, describe, expect, it } from "vitest";
import type { DocumentName, Manifest } from "../shared/catalogue.ts";
import type { Data } from "../shared/objects.ts";
import type { Member } from "../shared/permissions.ts";
import type { Action, Step, World } from "../shared/protocol.ts";
import { Database } from "./database.ts";
import { emptyWorld } from "./world-file.ts";

const id = (name: string): string => name.padEnd(16, "0");
const gm = { id: id("gm"), role: 4 };
const owner = { id: id("owner"), role: 1 };
const other = { id: id("other"), role: 1 };
const inActor: Step[] = [{ documentName: "Actor", id: id("actor") }];
const inScene: Step[] = [{ documentName: "Scene", id: id("scene") }];
const manifest: Manifest = {
  id: "toy",
  title: "Toy",
  version: "1",
  documentTypes: {
    Actor: { hero: { htmlFields: ["notes"], gmOnlyFields: ["secret"] } },
    Item: { gear: { htmlFields: ["text"] } },
  },
};

let world: World;

/** The reason for a refusal, if any. */
function write(
  user: Member,
  action: Action,
  documentName: DocumentName,
  entry: Data,
  parent: Step[] = [],
): string | undefined {
  const operation = { action, documentName, parent, entries: [entry], options: { keepId: true } };
  return new Database(world, manifest).modify(user, operation).error;
}

beforeEach(() => {
  world = emptyWorld("toy", 13);
  world.documents.User.push({ _id: owner.id, name: "Owner", role: 1 });
  write(gm, "create", "Actor", {
    _id: id("actor"),
    type: "hero",
    system: { hp: 3, secret: "s" },
    items: [{ _id: id("item"), type: "gear" }],
    ownership: { default: 2, [owner.id]: 3 },
  });
  write(gm, "create", "Scene", {
    _id: id("scene"),
    active: true,
    tokens: [{ _id: id("token"), actorId: id("actor") }],
    walls: [
      { _id: id("door"), door: 1, ds: 0 },
      { _id: id("locked"), door: 1, ds: 2 },
    ],
  });
  write(owner, "create", "ChatMessage", { _id: id("message"), author: owner.id });
});

describe("permissions", () => {
  it.each<[string, Action, DocumentName, Data, Step[]?]>([
    ["an actor", "update", "Actor", { _id: id("actor"), name: "A" }],
    ["its items", "delete", "Item", { _id: id("item") }, inActor],
    ["its token", "update", "Token", { _id: id("token"), x: 1 }, inScene],
    ["a message", "update", "ChatMessage", { _id: id("message"), content: "a" }],
    ["a user", "update", "User", { _id: owner.id, character: id("actor") }],
  ])("leave %s to its owner", (_name, action, name, entry, parent) => {
    expect(write(other, action, name, entry, parent)).toMatch(/lacks permission/);
    expect(write(owner, action, name, entry, parent)).toBeUndefined();
  });

  it.each<[string, Action, DocumentName, Data, Step[]?]>([
    ["creating actors", "create", "Actor", { type: "hero" }],
    ["deleting actors", "delete", "Actor", { _id: id("actor") }],
    ["ownership", "update", "Actor", { _id: id("actor"), "ownership.default": 3 }],
    ["replacing ownership", "update", "Actor", { _id: id("actor"), "==ownership": {} }],
    ["GM-only fields", "update", "Actor", { _id: id("actor"), "system.secret": "x" }],
    ["replacing over GM-only fields", "update", "Actor", { _id: id("actor"), "==system": {} }],
    ["creating tokens", "create", "Token", { actorId: id("actor") }, inScene],
    ["locking doors", "update", "Wall", { _id: id("door"), ds: 2 }, inScene],
    ["locked doors", "update", "Wall", { _id: id("locked"), ds: 1 }, inScene],
    ["speaking as another", "create", "ChatMessage", { author: other.id }],
    ["roles", "update", "User", { _id: owner.id, role: 4 }],
  ])("leave %s to the GM", (_name, action, name, entry, parent) => {
    const before = structuredClone(world);
    expect(write(owner, action, name, entry, parent)).toBeDefined();
    expect(world).toEqual(before);
    expect(write(gm, action, name, entry, parent)).toBeUndefined();
  });

  it("let anyone open a door", () => {
    expect(write(other, "update", "Wall", { _id: id("door"), ds: 1 }, inScene)).toBeUndefined();
  });
});

describe("sanitising", () => {
  const dirty =
    '<button data-a="1" onclick="x()">b</button><svg></svg><script>x()</script><a href="javascript:x()">a</a>';
  const clean = '<button data-a="1">b</button><a>a</a>';

  it("cleans chat content", () => {
    write(owner, "update", "ChatMessage", { _id: id("message"), content: dirty, flavor: dirty });
    expect(world.documents.ChatMessage[0]).toMatchObject({ content: clean, flavor: clean });
  });

  it("cleans declared fields only, in embedded documents too", () => {
    const items = [{ _id: id("item"), system: { text: dirty } }];
    write(owner, "update", "Actor", { _id: id("actor"), system: { notes: dirty, other: dirty }, items });
    const expected = { system: { notes: clean, other: dirty }, items: [{ system: { text: clean } }] };
    expect(world.documents.Actor[0]).toMatchObject(expected);
  });
});

describe("writing", () => {
  it("refuses a duplicate id and a missing document", () => {
    expect(write(gm, "create", "Actor", { _id: id("actor") })).toMatch(/already exists/);
    expect(write(gm, "update", "Actor", { _id: id("nobody") })).toMatch(/does not exist/);
  });

  it("does not roll back a batch that fails midway", () => {
    const entries = [{ _id: id("actor"), name: "Written" }, { _id: id("nobody") }];
    const operation = {
      action: "update",
      documentName: "Actor",
      parent: [] as Step[],
      entries,
      options: {},
    } as const;
    expect(new Database(world, manifest).modify(gm, operation).error).toBeDefined();
    expect(world.documents.Actor[0]?.name).toBe("Written");
  });

  it("keeps a synthetic actor's changes on its token", () => {
    write(owner, "update", "Actor", { _id: id("actor"), "system.hp": 1 }, [
      ...inScene,
      { documentName: "Token", id: id("token") },
    ]);
    expect(world.documents.Actor[0]).toMatchObject({ system: { hp: 3 } });
    expect(world.documents.Scene[0]).toMatchObject({ tokens: [{ delta: { system: { hp: 1 } } }] });
  });

  it("keeps one scene active", () => {
    write(gm, "create", "Scene", { active: true });
    expect(world.documents.Scene.map(({ active }) => active)).toEqual([false, true]);
  });

  it("has Levels on v14 only, born without a picture", () => {
    expect(() => write(gm, "create", "Level", {}, inScene)).toThrow();
    world.generation = 14;
    write(gm, "create", "Scene", { background: { src: "map.webp" } });
    expect(world.documents.Scene[1]?.levels).toMatchObject([
      { _id: "defaultLevel0000", background: { src: null } },
    ]);
  });
});
