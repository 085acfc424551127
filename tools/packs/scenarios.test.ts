// What every bundled or made scenario promises a GM who has not prepared.
import { describe, expect, it } from "vitest";
import { idFor } from "../../src/content/documents/document.ts";
import { COLUMNS } from "../../src/rules/scream/moves.ts";
import { SYSTEM_ID } from "../../src/rules/shared/system.ts";
import { madeScenarios } from "./made.fixture.ts";
import {
  headingsIn,
  isFrights,
  pageOf,
  roomsOf,
  scenarios,
  screamScenarios,
  type Actor,
} from "./shipped.fixture.ts";

const TENS = "(Twenty|Thirty|Forty|Fifty|Sixty|Seventy|Eighty)";

function wordsIn(html: string): number {
  return html.replace(/<[^>]*>|@UUID\[.*?\]|\[\[.*?\]\]/g, " ").match(/\S*\w\S*/g)?.length ?? 0;
}

function firstName({ name }: Actor): string {
  return name.split(" ")[0] ?? name;
}

describe("the scenarios", () => {
  it("are five, with Last Skate first by `sort` and by id", () => {
    const names = ["Last Skate", "Live Decoys", "Hold Still", "It Came Up Lane Six!", "Last Skate II"];
    expect(scenarios.toSorted((a, b) => a.sort - b.sort).map(({ name }) => name)).toEqual(names);
    expect(scenarios.map(({ _id }) => _id).sort()[0]).toBe(idFor("starter"));
  });

  it("share no actor's name but a returning Horror's, so that they all fit in one world", () => {
    const names = scenarios.flatMap(({ actors }) => actors.map(({ name }) => name));
    expect(names.filter((name, index) => names.indexOf(name) !== index)).toEqual(["The Floor Guard"]);
  });
});

describe("Last Skate II", () => {
  const [first, sequel] = ["starter", "last-skate-2"].map((slug) =>
    scenarios.find(({ _id }) => _id === idFor(slug)),
  );

  it("follows Last Skate, and has its Horror by name", () => {
    const horrorOf = ({ actors }) => actors.find(({ type }) => type === "horror").name;
    expect(sequel.flags[SYSTEM_ID].follows).toBe(first._id);
    expect(horrorOf(sequel)).toBe(horrorOf(first));
  });

  it("has notes for each of the first film's endings, for each survivor, and for none", () => {
    const endings = headingsIn(pageOf(first.journal[0], "Endings")).slice(0, -1);
    const cast = first.actors.filter(({ system }) => system.available).map(({ name }) => name);
    expect(headingsIn(pageOf(sequel.journal[0], "Previously")).slice(0, 4)).toEqual(endings);
    expect(headingsIn(pageOf(sequel.journal[0], "Survivors")).sort()).toEqual(
      [...cast, "With no survivors", "With survivors"].sort(),
    );
  });
});

describe.each([...scenarios, ...madeScenarios])("$name", (scenario) => {
  const { actors, scenes } = scenario;
  const [notes] = scenario.journal;
  const people = actors.filter(({ type }) => ["character", "frightsCharacter"].includes(type));
  const text = notes.pages.map((page) => page.text.content).join("");

  it("names its game, first scene and notes, and says who wrote it", () => {
    const game = isFrights(scenario) ? "frights" : undefined;
    const follows = scenario.name === "Last Skate II" ? idFor("starter") : undefined;
    expect(scenario.flags).toEqual({
      [SYSTEM_ID]: { scene: scenes[0]._id, journal: notes._id, game, follows },
    });
    for (const label of [scenario.description, pageOf(notes, "Set-up")])
      expect(label).toMatch(/model-written/);
  });

  it("files each document in a folder of its type", () => {
    for (const [type, documents] of Object.entries({
      Actor: actors,
      Scene: scenes,
      JournalEntry: scenario.journal,
    })) {
      const folder = scenario.folders.find((candidate) => candidate.type === type);
      for (const document of documents) expect(document.folder).toBe(folder?._id);
    }
  });

  it("has only adults in it", () => {
    for (const { system } of people) expect(system.notes).toMatch(new RegExp(`^<p>${TENS}\\b`));
  });

  it("has a summary that fits one page, a cold open, three acts, endings and content notes", () => {
    expect(wordsIn(text)).toBeGreaterThanOrEqual(1500);
    expect(notes.pages[0]?.name).toBe("Set-up");
    expect(wordsIn(pageOf(notes, "Set-up"))).toBeLessThan(400);
    expect(
      wordsIn(/<blockquote>.*<\/blockquote>/s.exec(pageOf(notes, "Cold open"))?.[0] ?? ""),
    ).toBeGreaterThan(100);
    expect(headingsIn(pageOf(notes, "Three acts")).map((act) => act.split(":")[0])).toEqual([
      "Act one",
      "Act two",
      "Act three",
    ]);
    const endings = headingsIn(pageOf(notes, "Endings"));
    expect(endings.length).toBeGreaterThan(3);
    expect(endings.at(-1)).toBe("Sequel hook");
    expect(pageOf(notes, "Content notes")).toContain("X-card");
  });

  it("has a page for each map, followed by a page for each of its pins", () => {
    const first = notes.pages.findIndex(({ name }) => name.startsWith("Locations"));
    const expected = scenes.flatMap((scene) => [
      {
        name: expect.stringMatching(/^Locations/) as string,
        text: { content: expect.stringMatching(/^<p>/) as string },
      },
      // Further pins name rooms that share one of these pages.
      ...roomsOf(notes).flatMap(({ _id }) => {
        const pin = scene.notes.find(({ pageId }) => pageId === _id);
        return pin ? { _id, name: pin.text } : [];
      }),
    ]);
    expect(notes.pages.slice(first, first + expected.length)).toMatchObject(expected);
    // A room without a pin would stay a heading in the page before it.
    for (const { text } of notes.pages.slice(first, first + expected.length))
      expect(headingsIn(text.content)).toEqual([]);
  });
});

describe.each([...screamScenarios, ...madeScenarios.filter((made) => !isFrights(made))])(
  "$name, for S.C.R.E.A.M",
  (scenario) => {
    const { actors, scenes } = scenario;
    const [notes, ...handouts] = scenario.journal;
    const people = actors.filter(({ type }) => type === "character");
    const characters = people.filter(({ system }) => system.available);
    const extras = people.filter(({ system }) => !system.available);
    const horrors = actors.filter(({ type }) => type === "horror");

    it("has six Characters with gear, each with a different spread", () => {
      expect(characters).toHaveLength(6);
      expect(new Set(characters.map(({ system }) => Object.values(system.skills).join())).size).toBe(6);
      for (const { items } of characters) expect([2, 3]).toContain(items.length);
    });

    it.each(characters)("gives $name a vice, a secret, and a tie to another Character", (character) => {
      const [, tie] = /Vice\..*Secret\..*Tie\.(.*)/s.exec(character.system.notes) ?? [];
      const others = characters.filter((other) => other !== character).map(firstName);
      expect(tie).toMatch(new RegExp(`\\b(${others.join("|")})\\b`));
    });

    it("plays with any three: it says what becomes of each Character who is left out", () => {
      const cast = pageOf(notes, "Cast");
      expect(cast).toContain("If nobody plays them");
      for (const { _id } of characters)
        expect(cast).toMatch(new RegExp(`${_id}.*</td>\\s*<td>.+</td>\\s*<td>.+</td>`));
    });

    it("has a few extras, hidden from players, each standing on one map", () => {
      expect(extras.length).toBeGreaterThanOrEqual(3);
      const tokens = scenes.flatMap((scene) => scene.tokens);
      for (const extra of extras) {
        expect(extra).toMatchObject({ ownership: { default: 0 }, prototypeToken: { actorLink: true } });
        expect(tokens.filter(({ actorId }) => actorId === extra._id)).toHaveLength(1);
      }
    });

    it("has one Horror, with a slow reveal and Moves for each column", () => {
      expect(horrors).toHaveLength(1);
      for (const { system, items } of horrors) {
        expect(system.notes).toMatch(/Reveal \w+ in steps:([^;]+;){4}/);
        expect(new Set(items.map((move) => move.system.column))).toEqual(new Set(COLUMNS));
      }
    });

    it("has a temptation that earns HOPE, and a scare, in every location", () => {
      for (const { text } of roomsOf(notes)) {
        expect(text.content).toMatch(/Temptation:.*\[\[\/hope \w+\]\].*\n.*Scare:/);
      }
    });

    it("has handouts as entries of their own, and two maps or more if it is bundled", () => {
      expect(scenes.length).toBeGreaterThanOrEqual(scenarios.includes(scenario) ? 2 : 1);
      expect(handouts.length).toBeGreaterThanOrEqual(3);
    });
  },
);
