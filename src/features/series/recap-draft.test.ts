import { expect, test, vi } from "vitest";
import { laterCredits } from "../../rules/shared/credits.ts";
import { draftFrom, recapText } from "./recap-draft.ts";

vi.mock("../../night/current.ts", () => ({ currentNight: () => undefined, filmTitle: ({ title }) => title }));
vi.mock("../../night/credits.ts", () => ({ stingerOf: ({ stinger }) => stinger || "the usual" }));
vi.mock("../../night/screenplay.ts", () => ({ screenplayOf: () => [], scriptText: String }));
vi.mock("../../night/story.ts", () => ({}));
vi.stubGlobal("game", {
  i18n: {
    lang: "de",
    has: () => true,
    format: (key, details) => [key.slice("SCREAM.".length), ...Object.values(details)].join("|"),
    getListFormatter: () => new Intl.ListFormat("de"),
  },
});

const credits = {
  ...laterCredits(),
  title: "Skate",
  part: 1,
  titledPart: 1,
  verdict: "beginning",
  fallen: [{ name: "Gus", lastWords: "Oh." }, { name: "Kip" }],
  survivors: [{ name: "Dee" }],
};
const read = (upTo) => recapText({ text: "", draft: JSON.stringify(draftFrom(credits, upTo)) }).split("\n");

test("a drafted recap is worded by its reader", () => {
  const deaths = ["Recap.film|Skate", "Recap.fallen.other|2|Gus und Kip", "Recap.lastWords|Gus|Oh."];
  expect(read(undefined)).toEqual([...deaths, "Recap.survivors.one|1|Dee", "the usual"]);
  expect(read("step")).toEqual([...deaths, "Recap.alive.one|1|Dee"]);
});

test.each([undefined, "", "{", "{}"])("with the draft %j, it is read as the GM wrote it", (draft) => {
  expect(recapText({ text: "Last year.", draft })).toBe("Last year.");
});
