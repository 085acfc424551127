import { afterAll, beforeAll, expect, it, vi } from "vitest";
import { format, has, loadTranslations, localize } from "./i18n.ts";
import { session } from "./session.ts";

beforeAll(async () => {
  session.manifest.languages = [{ lang: "en", path: "en.json" }];
  const words = { TOY: { Greeting: "Hello, {name}", Blank: "", Door: { open: "Open" } }, "FLAT.Key": "Flat" };
  vi.stubGlobal("fetch", () => Promise.resolve(Response.json(words)));
  await loadTranslations();
});

afterAll(() => vi.unstubAllGlobals());

it("gives the line of a known key, even an empty one", () => {
  expect(["TOY.Door.open", "FLAT.Key", "TOY.Blank"].map((key) => localize(key))).toEqual([
    "Open",
    "Flat",
    "",
  ]);
  expect(format("TOY.Greeting", { name: "Ana" })).toBe("Hello, Ana");
});

it.for(["TOY.Greting", "TOY.Door.shut", "TOY.Door", "TOY.Door.", "TOY.Move.1.10", "FLAT.Other"])(
  "throws for %s, which is the system's and has no line",
  (key) => {
    expect(() => localize(key)).toThrow(`The language key ${key} is missing.`);
    expect(() => format(key)).toThrow(key);
    expect(has(key)).toBe(false);
  },
);

it.for([
  "",
  "Ana",
  "TOY",
  "TOY.",
  "TOY. A film",
  "TOY.Door is shut",
  "map.webp",
  "OTHER.Key",
  "toString.key",
])("leaves %j as it is", (text) => {
  expect(localize(text)).toBe(text);
});
