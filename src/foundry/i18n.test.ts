import { expect, test, vi } from "vitest";
import { andText, t } from "./i18n.ts";

vi.stubGlobal("game", {
  i18n: {
    format: (_key, { name, title }) => (title ? `This was ${title}. Then…` : `${name} is dying`),
    getListFormatter: () => new Intl.ListFormat("en"),
  },
});

test.each([
  ["an ordinary name is left as it is", "Ana", "Ana"],
  ["a change of direction ends with the name", "A\u202Ena", "\u2068A\u202Ena\u2069"],
  ["a name cannot end its own isolation", "\u2069\u202EAna", "\u2068\u202EAna\u2069"],
  ["nor can it leave one open", "\u202EA\u2067na", "\u2068\u202EA\u2067na\u2069\u2069"],
])("%s", (_title, name, shown) => {
  expect(t("Dying.title", { name })).toBe(`${shown} is dying`);
  expect(andText([name, "Ben"])).toBe(`${shown} and Ben`);
});

test("a name stays isolated in a list inside a sentence", () => {
  const sentence = t("Dying.title", { name: andText(["A\u202Ena", "Ben"]) });
  expect(sentence).toBe("\u2068\u2068A\u202Ena\u2069 and Ben\u2069 is dying");
});

test.each([
  ["Last Skate", "This was Last Skate. Then…"],
  ["It Came Up Lane Six!", "This was It Came Up Lane Six! Then…"],
  ["Who Wants $& Now?", "This was Who Wants $& Now? Then…"],
])("a sentence that ends in %s has one stop", (title, shown) => {
  expect(t("Recap.film", { title })).toBe(shown);
});
