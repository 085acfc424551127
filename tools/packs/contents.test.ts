import { describe, expect, it } from "vitest";
import credits from "../../packs/icons.json" with { type: "json" };
import manifest from "../../system.json" with { type: "json" };
import { iconBody } from "./art/icon.ts";
import { assetUrl, idFor, SYSTEM_ID } from "./documents.ts";
import { documentsOf, objectsIn, shipped, starter, stringsIn } from "./shipped.fixture.ts";
import { Sources } from "./source.ts";
import { loadWords } from "./words.ts";

const COLLECTIONS: Record<string, string> = {
  Adventure: "adventures",
  Item: "items",
  JournalEntry: "journal",
  RollTable: "tables",
};

const everything = Object.keys(shipped.packs).flatMap(documentsOf);
const identified = objectsIn(everything).filter((object) => "_id" in object);
const characters = starter.actors.filter(({ type }) => type === "character");
const horrors = starter.actors.filter(({ type }) => type === "horror");
const [scene] = starter.scenes;
const [journal] = starter.journal;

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
  const { columns, freeMoves } = loadWords(new Sources());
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
    expect(readable).toEqual(["player-guide", "hope-tables", "gear"]);
    expect(movesNamedIn(documentsOf("horror-guide"))).toHaveLength(40);
  });

  it("are in nothing that players can read", () => {
    const pitch = { caption: starter.caption, description: starter.description };
    expect(movesNamedIn([readable.map(documentsOf), characters, pitch, scene])).toEqual([]);
  });

  it("stay hidden once imported", () => {
    const secret = [...horrors, journal, ...documentsOf("horror-tables"), ...documentsOf("horror-guide")];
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
    expect(starter._id).toBe(idFor("starter"));
    expect(idFor("starter")).toBe("RBaSrF4wZuVnnrPG");
  });

  it("is stamped with the oldest Foundry that we support, unless it is placed on a scene", () => {
    const placed = new Set<unknown>([...scene.walls, ...scene.lights, ...scene.notes, ...scene.tokens]);
    for (const document of identified.filter((object) => !placed.has(object))) {
      expect(document._stats).toMatchObject({ coreVersion: manifest.compatibility.minimum });
    }
  });
});

describe("pictures", () => {
  const urls = shipped.pictures
    .flatMap(({ asset, thumbnail }) => (thumbnail ? [asset, thumbnail] : [asset]))
    .map(assetUrl);

  it("exist for every path in the packs and the manifest, and for new documents", () => {
    const defaults = ["character", "horror", "night", "gear", "move", "character-token", "horror-token"];
    const wanted = [
      ...stringsIn(everything).filter((text) => /\.(webp|svg|png|jpg)$/.test(text)),
      ...defaults.map((name) => assetUrl(`defaults/${name}.webp`)),
      manifest.background,
    ];
    expect(new Set(wanted)).toEqual(new Set(urls));
    expect(new Set(urls).size).toBe(urls.length);
  });

  it("use every icon that is credited", () => {
    const unused = Object.keys(credits).filter(
      (name) => !shipped.pictures.some(({ svg }) => svg.includes(iconBody(name) ?? name)),
    );
    expect(unused).toEqual([]);
  });
});

describe("the starter", () => {
  it("is one Adventure that names its scene and its journal", () => {
    expect(documentsOf("starter")).toHaveLength(1);
    expect(starter.flags).toEqual({ [SYSTEM_ID]: { scene: scene._id, journal: journal._id } });
    expect(scene.flags[SYSTEM_ID]?.background).toBe(scene.background.src);
  });

  it("has six Characters with gear, each with a different legal spread", () => {
    const spreads = characters.map(({ system }) => Object.values(system.skills));
    expect(new Set(spreads.map(String)).size).toBe(6);
    for (const spread of spreads) expect(spread.toSorted((a, b) => b - a)).toEqual([2, 1, 1, 0, 0, -1]);
    for (const { items } of characters) expect([2, 3]).toContain(items.length);
  });

  it("has a Horror with a Move for each column, and the only token", () => {
    expect(horrors.map(({ items }) => items.map(({ system }) => system.column))).toEqual([[1, 2, 3]]);
    expect(scene.tokens).toMatchObject([{ actorId: horrors[0]?._id, actorLink: true, hidden: false }]);
  });

  it("links only to its own actors, and the other packs link to nothing", () => {
    const links = Array.from(
      stringsIn(everything)
        .join()
        .matchAll(/@UUID\[(.*?)\]/g),
      ([, uuid]) => uuid,
    );
    expect(links.toSorted()).toEqual(starter.actors.map(({ _id }) => `Actor.${_id}`).toSorted());
  });

  it("has a pin for each keyed location", () => {
    const locations = journal.pages.find(({ name }) => name === "Locations");
    expect(scene.notes).toHaveLength(locations?.text.content.match(/<h2>/g)?.length ?? -1);
    for (const pin of scene.notes)
      expect(pin).toMatchObject({ entryId: journal._id, pageId: locations?._id });
  });

  it("files each document in a folder of its type", () => {
    for (const [type, documents] of Object.entries({
      Actor: starter.actors,
      Scene: [scene],
      JournalEntry: [journal],
    })) {
      const folder = starter.folders.find((candidate) => candidate.type === type);
      for (const document of documents) expect(document.folder).toBe(folder?._id);
    }
  });
});
