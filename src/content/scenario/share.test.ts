import { describe, expect, test } from "vitest";
import { mediaIn } from "./media.ts";
import { readZip, writeZip } from "./zip.ts";
import { AWKWARD, id, motel, PNG } from "../files/samples.fixture.ts";
import { bundle } from "./bundle.ts";
import { compose } from "./compose.ts";
import { gatherer } from "./gather.ts";
import { isHaunted, withoutPlay } from "./strip.ts";

const PAGE = "https://gm.test:30000/vtt/game";

const ours = (flags) => ({ flags: { "scream-the-horror": flags } });

describe("play state", () => {
  const context = {
    modelOf: (_, type) =>
      type === "plain" ? {} : { withoutPlay: ({ hurt, ...rest }, played) => ({ ...rest, played }) },
    actorType: (actor) => (actor === "dee" ? "character" : undefined),
    isPlayer: (user) => user === "player",
    stamp: { coreVersion: "13.351" },
  };
  const strip = (kind, source) => withoutPlay({ kind, source }, context);

  test("leaves an actor, its gear and its owners", () => {
    const actor = {
      type: "character",
      system: { hurt: 3, cool: 1 },
      ownership: { default: 3, player: 3 },
      effects: [{ statuses: ["dead"] }, { name: "Cursed", statuses: [] }],
      items: [
        { type: "gear", system: { hurt: 1 }, _stats: { lastModifiedBy: "player" } },
        { type: "plain", system: { hurt: 1 } },
      ],
    };
    expect(strip("actors", actor)).toEqual({
      type: "character",
      system: { cool: 1, played: true },
      ownership: { default: 1 },
      effects: [{ name: "Cursed", statuses: [] }],
      items: [
        { type: "gear", system: { played: false }, _stats: context.stamp },
        { type: "plain", system: { hurt: 1 } },
      ],
      folder: null,
      _stats: context.stamp,
    });
    expect(strip("actors", { system: {}, ownership: { gm: 3 } }).system.played).toBe(false);
  });

  test("leaves a journal that holds a night's story", () => {
    const pages = [{ name: "Notes" }, { name: "Reel 1", ...ours({ steps: "[]" }) }];
    expect(strip("journal", { pages }).pages).toEqual([{ name: "Notes" }]);
  });

  test("leaves a scene and its tokens", () => {
    const delta = { system: { hurt: 2 }, effects: [{ statuses: ["dying"] }] };
    const tokens = [
      { actorId: "dee", delta },
      { actorId: "gone" },
      ours({ body: "dee" }),
      ours({ apparition: true }),
    ];
    const play = { haunting: "", haunts: { door: "" }, removed: { step: "[]" } };
    const scene = strip("scenes", { active: true, tokens, ...ours({ ...play, start: { x: 1, y: 1 } }) });
    expect(scene.tokens).toEqual([{ actorId: "dee", delta: { system: { played: false }, effects: [] } }]);
    expect([scene.active, scene.flags]).toEqual([false, ours({ start: { x: 1, y: 1 } }).flags]);
    expect([{}, ours({ haunting: "" }), ours({ haunting: "{}" })].map(isHaunted)).toEqual([
      false,
      false,
      true,
    ]);
  });

  test("leaves a table's drawn results", () => {
    expect(strip("tables", { results: [{ drawn: true }] }).results).toEqual([{ drawn: false }]);
  });
});

test("gathering follows links round circles, and names what links to nothing", () => {
  const texts = {
    a: `Actor.${id("b")} @UUID[Compendium.scream-the-horror.gear.Item.x]`,
    b: `Actor.${id("a")} Actor.${id("c")} @UUID[Compendium.world.gear.Item.x]`,
    c: `Macro.${id("m")}`,
    d: "",
  };
  const world = Object.entries(texts).map(([name, text]) => ({
    kind: "actors",
    source: { _id: id(name), name, text },
  }));
  const { entries, loose } = gatherer((wanted) => world.find(({ source }) => source._id === wanted))([
    id("a"),
  ]);
  expect([entries.map(({ source }) => source.name), loose]).toEqual([
    ["a", "b", "c"],
    ["b", "c"],
  ]);
});

test("ticking scenes one by one reads each of them once", () => {
  const reads = [];
  const gather = gatherer((_id) => ({
    kind: "scenes",
    source: {
      get name() {
        reads.push(_id);
        return "Scene";
      },
      journal: id("notes"),
    },
  }));
  const ids = Array.from({ length: 30 }, (_, index) => id(`scene${index}x`));
  for (const index of ids.keys()) expect(gather(ids.slice(0, index + 1)).entries).toHaveLength(index + 2);
  const readsOf = (wanted) => reads.filter((each) => each === wanted).length;
  expect(readsOf(ids[0])).toBe(readsOf(ids.at(-1)));
});

test("a scenario keeps its ids from one edition to the next, and names its game", () => {
  const entries = [{ kind: "actors", source: { _id: id("blob"), name: "Blob" } }];
  const edition = (name) =>
    compose(
      { name, caption: "", description: "", scene: id("s"), journal: null, game: "frights" },
      entries,
      "13.351",
      {},
    );
  expect(edition(AWKWARD)).toEqual(edition(AWKWARD));
  expect(edition(AWKWARD).id).toMatch(/^scream-o-neil-doc-b-amp-zo-c-[a-z0-9]{6}$/);
  expect(edition("悪夢").id).not.toBe(edition("幽霊").id);
  expect(edition("Blob").adventure).toMatchObject(ours({ game: "frights" }));
});

test("bundling carries the world's media, leaves Foundry's, and says what it could not take", async () => {
  const kept = ["icons/svg/book.svg", "systems/scream-the-horror/assets/a.webp"];
  const omitted = {
    "https://example.test/a.png": "remote",
    "orc*.png": "wildcard",
    "a.svg": "type",
    "gone.png": "missing",
  };
  const paths = ["a/My%20Map.PNG?v=2", "b/My%20Map.png", ...kept, ...Object.keys(omitted)];
  const items = paths.map((img, index) => ({ _id: id(`item${index}x`), name: "Item", type: "gear", img }));
  const fetch = (path) => Promise.resolve(path.includes("Map") ? new Uint8Array(PNG) : null);
  const bundled = await bundle(motel({ img: null, scenes: [], items }).scenario, PAGE, fetch);

  expect(Object.fromEntries(bundled.omitted.map(({ path, why }) => [path, why]))).toEqual(omitted);
  const names = ["1-my-map.png", "2-my-map.png"];
  const { scenario, media } = await readZip(await writeZip(bundled));
  expect([...media.keys()]).toEqual(names);
  expect(mediaIn(scenario)).toEqual([
    ...names.map((name) => `modules/motel/media/${name}`),
    ...paths.slice(2),
  ]);
});

test.for([
  ["https://gm.test:30000/vtt/worlds/w/a.png", "worlds/w/a.png", "modules/motel/media/1-a.png"],
  ["//GM.test:30000/vtt/worlds/w/a.png", "worlds/w/a.png", "modules/motel/media/1-a.png"],
  ["https://gm.test:30000/art/a.png", "https://gm.test:30000/art/a.png", "modules/motel/media/1-a.png"],
  [
    "https://assets.forge-vtt.com/5f/a.png",
    "https://assets.forge-vtt.com/5f/a.png",
    "modules/motel/media/1-a.png",
  ],
  ["https://gm.test:30000/vtt/icons/svg/book.svg", undefined, "icons/svg/book.svg"],
  ["https://gm.test/a.png", undefined, "https://gm.test/a.png"],
  ["https://assets.forge-vtt.com.test/a.png", undefined, "https://assets.forge-vtt.com.test/a.png"],
  ["https://[/a.png", undefined, "https://[/a.png"],
])("a picture at %s is fetched from %s and shared as %s", async ([img, source, shared]) => {
  let fetched;
  const fetch = (path) => ((fetched = path), Promise.resolve(new Uint8Array(PNG)));
  const { scenario } = await bundle(motel({ img, scenes: [] }).scenario, PAGE, fetch);
  expect([fetched, scenario.adventure.img]).toEqual([source, shared]);
});
