// What each bundled or made scenario's story gives its GM, and what it keeps from the players.
import { describe, expect, it } from "vitest";
import type { PackDocument } from "../../src/content/documents/document.ts";
import { loadOutline } from "../../src/content/documents/outline.ts";
import { stemOf } from "../../src/content/files/sources.ts";
import type { Location, Outline } from "../../src/rules/outline/outline.ts";
import { madeScenarios } from "./made.fixture.ts";
import { headingsIn, isFrights, pageOf, roomsOf, scenarios, type Adventure } from "./shipped.fixture.ts";
import { SourceFiles } from "./source-files.ts";

function storyOf({ items }: Adventure): Outline {
  return (items as PackDocument[]).find(({ type }) => type === "outline")?.system as Outline;
}

/** Without its markup or punctuation. */
function wordsOf(text: string): string[] {
  return text.replace(/<[^>]*>|&#?\w+;/g, " ").match(/\w+/g) ?? [];
}

describe.each([...scenarios, ...madeScenarios])("$name", (scenario) => {
  const { actors, scenes } = scenario;
  const [notes, ...handouts] = scenario.journal;
  const { tagline, acts, clocks, clues, endings, secrets, locations } = storyOf(scenario);
  const pageAt = ({ scene, x, y }: Location): string | undefined =>
    scenes.find(({ _id }) => _id === scene)?.notes.find((pin) => pin.x === x && pin.y === y)?.pageId;

  it("has the three acts of its notes, and opens with their cold open", () => {
    const titles = headingsIn(pageOf(notes, "Three acts")).map((heading) => heading.split(": ")[1]);
    expect(acts).toHaveLength(3);
    expect(acts.map(({ title }) => title)).toEqual(titles);
    const [coldOpen = ""] = /<blockquote>.*<\/blockquote>/s.exec(pageOf(notes, "Cold open")) ?? [];
    expect(wordsOf(acts[0]?.text ?? "")).toEqual(wordsOf(coldOpen));
  });

  it("has lines that fit a title card, and public clocks that fit the dock", () => {
    for (const { line } of acts) expect(line).toMatch(/^.{1,69}$/);
    expect(clocks.length).toBeGreaterThanOrEqual(2);
    for (const { name } of clocks.filter(({ secret }) => !secret)) expect(name).toMatch(/^.{1,15}$/);
  });

  it("has a clue for every handout", () => {
    const shown = clues.map(({ handout }) => handout).filter(Boolean);
    expect(shown.sort()).toEqual(handouts.map(({ _id }) => `JournalEntry.${_id}`).sort());
  });

  it("has the endings of its notes, each with something to tick", () => {
    const told = headingsIn(pageOf(notes, "Endings")).filter((name) => name !== "Sequel hook");
    expect(endings.map(({ name }) => name)).toEqual(told);
    for (const { conditions } of endings) expect(conditions.length).toBeGreaterThanOrEqual(2);
  });

  it("has a secret for each of the cast", () => {
    const cast = actors.filter(({ system }) => system.available).map(({ _id }) => `Actor.${_id}`);
    expect(cast).toHaveLength(6);
    expect(secrets.map(({ actor }) => actor).sort()).toEqual(cast.sort());
  });

  it("has a location for every pinned heading, with a temptation and a scare", () => {
    const pages = locations.map(pageAt);
    const missing = roomsOf(notes).filter(({ _id }) => !pages.includes(_id));
    expect(missing.map(({ name }) => name)).toEqual([]);
    for (const { temptation, scare } of locations) expect([temptation, scare]).not.toContain("");
  });

  it("rewards each temptation in S.C.R.E.A.M, and in Frights! checks nothing but a monster", () => {
    const monsters = actors.filter(({ type }) => type === "frightsMonster").map(({ _id }) => `Actor.${_id}`);
    for (const { reward, check } of locations) {
      if (isFrights(scenario)) {
        expect(reward).toBe("");
        expect(["", ...monsters]).toContain(check);
      } else expect(reward).not.toBe("");
    }
  });

  it("names no menace in anything that players can see before the act that reveals it", () => {
    const revealing = acts.findIndex(({ reveals }) => reveals);
    expect(revealing).toBeGreaterThan(0);
    const seen = [
      tagline,
      ...acts.slice(0, revealing).flatMap(({ title, line, text }) => [title, line, text]),
      ...clocks.filter(({ secret }) => !secret).map(({ name }) => name),
      ...clues.flatMap(({ name, text }) => [name, text]),
      ...locations.flatMap(({ temptation, scare }) => [temptation, scare]),
    ];
    const menaces = actors.filter(({ type }) => ["horror", "frightsMonster"].includes(type));
    expect(menaces).not.toEqual([]);
    for (const { name } of menaces) {
      const named = new RegExp(`\\b${name.replace(/^The /, "")}\\b`, "i");
      expect(seen.filter((text) => named.test(text))).toEqual([]);
    }
  });
});

const STORY = "packs/starter/story.yaml";

/** Only the loader under test, to spare drawing the maps. */
function loadStarter(sources: SourceFiles): void {
  const linksTo = (kind: string, folder: string): [string, string][] =>
    sources.list(`packs/starter/${folder}`, "").map((file) => [`${kind}:${stemOf(file)}`, "unused"]);
  const links = Object.fromEntries([...linksTo("actor", "characters"), ...linksTo("handout", "handouts")]);
  const scenes = scenarios[0]?.scenes ?? [];
  loadOutline({
    sources,
    adventure: "starter",
    name: "Last Skate",
    links: { ...links, "scene:map": "unused" },
    scenes: new Map(scenes.map((scene, index) => [index === 0 ? "map" : "mini-golf", scene])),
  });
}

it.each([
  [
    "room: 2. Lobby",
    "room: 2. Foyer",
    '"2. Foyer" is no room of "map". Its rooms are: 1. The rink; 2. Lobby',
  ],
  ["room: 2. Lobby", "room: 20. Garage", '"20. Garage" is no room of "map"'],
  ["- map: mini-golf", "- map: moon", '"moon" is not one of the maps'],
  ["    map: map", "    map: moon", 'unknown link "scene:moon"'],
  ["handout: ticket", "handout: stub", 'unknown link "handout:stub"'],
  ["dee-whitlock:", "dee-whitelock:", 'unknown link "actor:dee-whitelock"'],
  ["name: Sides played", "name: whistles", '"clock: whistles" is there twice'],
  ["room: 2. Lobby", "room: 1. The rink", '"location: map: 1. The rink" is there twice'],
  ["sound: whistle", "sound: kazoo", "acts.0.sound must be"],
  ["size: 4", "size: 13", "clocks.1.size"],
])("a mistake in a story names its cause: %j as %j", (from, to, cause) => {
  const sources = new (class extends SourceFiles {
    override text(name: string): string {
      return name === STORY ? super.text(name).replace(from, to) : super.text(name);
    }
  })();
  expect(() => {
    loadStarter(sources);
  }).toThrow(`${STORY}: ${cause}`);
});
