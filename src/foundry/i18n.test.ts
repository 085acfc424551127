import { afterEach, describe, expect, test, vi } from "vitest";
import { andText, plural, t } from "./i18n.ts";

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

describe("a count", () => {
  const ENGLISH = { one: "{count} wound", other: "{count} wounds" };
  const counted = (lang: string, own: Record<string, string>, counts: number[]): string[] => {
    const formOf = (key: string): string => key.replace("SCREAM.Track.wounds.", "");
    Object.assign(game.i18n, {
      lang,
      has: (key, fallback) => formOf(key) in own || (fallback && formOf(key) in ENGLISH),
      format: (key, { count }) => ({ ...ENGLISH, ...own })[formOf(key)].replace("{count}", count),
    });
    return counts.map((count) => plural("Track.wounds", count));
  };
  const { format } = game.i18n;
  afterEach(() => Object.assign(game.i18n, { format }));

  test("takes Polish's three forms", () => {
    const polish = { one: "{count} rana", few: "{count} rany", many: "{count} ran" };
    expect(counted("pl", polish, [0, 1, 2, 12, 22])).toEqual([
      "0 ran",
      "1 rana",
      "2 rany",
      "12 ran",
      "22 rany",
    ]);
  });

  test("never borrows English's singular for Japanese", () => {
    expect(counted("ja", { other: "傷{count}" }, [1, 2])).toEqual(["傷1", "傷2"]);
  });

  test("may have words of its own for none and for one", () => {
    expect(counted("ja", { zero: "無傷", one: "傷一つ", other: "傷{count}" }, [0, 1])).toEqual([
      "無傷",
      "傷一つ",
    ]);
  });

  test("follows English's rules where the language lacks the line", () => {
    expect(counted("fr", {}, [0, 1, 2])).toEqual(["0 wounds", "1 wound", "2 wounds"]);
  });
});
