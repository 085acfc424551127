import { expect, test, vi } from "vitest";
import { welcomeBabele } from "./babele.ts";

const [converters, mapping] = [{}, {}];
vi.stubGlobal("Hooks", {
  once(hook, listener) {
    if (hook !== "babele.init") return;
    listener({
      registerConverters: (given) => Object.assign(converters, given),
      registerMapping: (given) => Object.assign(mapping, given),
    });
  },
});
welcomeBabele();

const convert = converters[mapping.Item.endings.converter];
const ending = { id: "dawn", name: "Dawn", advice: "", conditions: [{ id: "gate", text: "Open the gate" }] };

test("a story's words are exported by id, and come back in their places", () => {
  const texts = convert.extract([ending]);
  expect(texts).toEqual({ dawn: { name: "Dawn", conditions: { gate: { text: "Open the gate" } } } });
  texts.dawn.conditions.gate.text = "Öffnet das Tor";
  expect(convert([ending], texts)).toEqual([
    { ...ending, conditions: [{ id: "gate", text: "Öffnet das Tor" }] },
  ]);
});

test.each([
  undefined,
  null,
  "Morgen",
  { dusk: { name: "Abend" } },
  { dawn: { id: "x", name: 3, conditions: "x" } },
])("the translation %j changes nothing", (texts) => {
  expect(convert([ending], texts)).toEqual([ending]);
});

test("an item that is no story is left alone", () => {
  expect([convert(undefined, {}), convert.extract(undefined)]).toEqual([undefined, undefined]);
});
