import { describe, expect, it } from "vitest";
import language from "../../lang/en.json" with { type: "json" };
import credits from "../../packs/icons.json" with { type: "json" };
import { loadContents } from "../../src/content/documents/contents.ts";
import { idFor } from "../../src/content/documents/document.ts";
import { ruleLists } from "../../src/content/documents/rule-lists.ts";
import { asset, SYSTEM_ID } from "../../src/rules/shared/system.ts";
import manifest from "../../system.json" with { type: "json" };
import { madeScenarios } from "./made.fixture.ts";
import { documentsOf, objectsIn, scenarios, shipped, stringsIn } from "./shipped.fixture.ts";
import { SourceFiles } from "./source-files.ts";

const COLLECTIONS: Record<string, string> = {
  Actor: "actors",
  Adventure: "adventures",
  Item: "items",
  JournalEntry: "journal",
  Playlist: "playlists",
  RollTable: "tables",
};

const everything = Object.keys(shipped.packs).flatMap(documentsOf);
const identified = objectsIn(everything).filter((object) => "_id" in object);
const actors = scenarios.flatMap((scenario) => scenario.actors);
const characters = actors.filter(({ type }) => type === "character");
const horrors = actors.filter(({ type }) => type === "horror");
const scenes = scenarios.flatMap((scenario) => scenario.scenes);
const journals = scenarios.flatMap((scenario) => scenario.journal);

describe("the manifest", () => {
  it("declares exactly the packs that are built, all in its folder", () => {
    expect(
      manifest.packs.map(({ name, path, system, type }) => [name, path, system, COLLECTIONS[type]]),
    ).toEqual(
      Object.entries(shipped.packs).map(([name, { collection }]) => [
        name,
        `packs/${name}`,
        SYSTEM_ID,
        collection,
      ]),
    );
    expect(manifest.packFolders.flatMap(({ packs }) => packs)).toEqual(Object.keys(shipped.packs));
  });
});

describe("spoilers", () => {
  const readable = manifest.packs
    .filter(({ ownership }) => ownership.PLAYER !== "NONE" || ownership.TRUSTED !== "NONE")
    .map(({ name }) => name);
  const { columns, freeMoves } = ruleLists(language.SCREAM);
  const moves = [
    ...columns.flatMap((column) => column.moves),
    ...freeMoves,
    ...horrors.flatMap(({ items }) => items),
  ];

  function movesNamedIn(value: unknown): string[] {
    const text = stringsIn(value).join().replaceAll("&#39;", "'").replace(/\s+/g, " ").toLowerCase();
    return moves.map(({ name }) => name).filter((name) => text.includes(name.toLowerCase()));
  }

  it("are in packs that players cannot open", () => {
    expect(readable).toEqual(["player-guide", "hope-tables", "gear", "frights-guide", "frights-specialties"]);
    expect(movesNamedIn(documentsOf("horror-guide"))).toHaveLength(40);
  });

  it("are in nothing that players can read", () => {
    const pitches = scenarios.map(({ caption, description }) => ({ caption, description }));
    const handouts = scenarios.flatMap(({ journal }) => journal.slice(1));
    expect(movesNamedIn([readable.map(documentsOf), characters, pitches, scenes, handouts])).toEqual([]);
  });

  it("stay hidden once imported", () => {
    const secret = [...horrors, ...journals, ...documentsOf("horror-tables"), ...documentsOf("horror-guide")];
    for (const document of secret) expect(document.ownership, document.name).toEqual({ default: 0 });
  });
});

describe("every document", () => {
  it("has its own 16-character id", () => {
    const ids = identified.map(({ _id }) => _id);
    expect(new Set(ids).size).toBe(ids.length);
    for (const id of ids) expect(id).toMatch(/^[A-Za-z0-9]{16}$/);
  });

  it("keeps its id between releases", () => {
    const slugs = [
      "",
      "/map",
      "/map/tokens/horror",
      "/journal/set-up",
      "/journal/locations",
      "/actors/horror",
    ];
    expect(identified.map(({ _id }) => _id)).toEqual(
      expect.arrayContaining(slugs.map((slug) => idFor(`starter${slug}`))),
    );
    expect(idFor("starter")).toBe("RBaSrF4wZuVnnrPG");
  });

  it("is stamped with the oldest Foundry that we support, unless it is placed on a scene or in a playlist", () => {
    const placed = new Set<unknown>([
      ...scenes.flatMap((scene) => [...scene.walls, ...scene.lights, ...scene.notes, ...scene.tokens]),
      ...documentsOf("sounds").flatMap(({ sounds }) => sounds),
    ]);
    for (const document of identified.filter((object) => !placed.has(object))) {
      expect(document._stats).toMatchObject({ coreVersion: manifest.compatibility.minimum });
    }
  });
});

describe("pictures", () => {
  const urls = shipped.pictures
    .flatMap(({ path, thumbnail }) => (thumbnail ? [path, thumbnail] : [path]))
    .map(asset);

  it("exist for every path in the packs and the manifest, and for new documents", () => {
    const defaults = [
      "character",
      "horror",
      "night",
      "gear",
      "move",
      "character-token",
      "horror-token",
      "frightsCharacter",
      "frightsMonster",
      "pin",
      "specialty",
      "frightsCharacter-token",
      "frightsMonster-token",
    ];
    const wanted = [
      // A Horror's own gear is in no pack, only in the films that the studio makes.
      ...stringsIn(madeScenarios).filter((text) => text.startsWith(asset("")) && text.endsWith(".webp")),
      ...stringsIn(everything).filter((text) => /\.(webp|svg|png|jpg)$/.test(text)),
      ...defaults.map((name) => asset(`defaults/${name}.webp`)),
      manifest.background,
    ];
    expect(new Set(wanted)).toEqual(new Set(urls));
    expect(new Set(urls).size).toBe(urls.length);
  });

  it("use every icon that is credited", () => {
    const sources = new SourceFiles();
    const unused = Object.keys(credits).filter(
      (name) => !shipped.pictures.some(({ svg }) => svg.includes(sources.icon(name) ?? name)),
    );
    expect(unused).toEqual([]);
  });
});

it("the sources give the same contents every time, so that cached pictures hold", () => {
  expect(loadContents(new SourceFiles(), language.SCREAM)).toEqual(shipped);
});
