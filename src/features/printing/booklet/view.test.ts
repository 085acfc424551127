import { expect, test, vi } from "vitest";
import { english } from "../../../foundry/english.fixture.ts";
import { bookletView } from "./view.ts";

vi.stubGlobal("game", { i18n: english });
vi.mock("../../../foundry/html.ts", () => ({ plainText: (html) => html, escapeHTML: (text) => text }));

const GAME = {
  id: "scream",
  paper: async () => ({ profile: () => ({ figures: [], entries: [] }) }),
  outlineTerms: () => ({ rewards: [{ value: "alone", label: "Go Off Alone" }], checks: [] }),
};

const viewOf = (adventure) =>
  bookletView(GAME, adventure, async (html, secrets) => (secrets ? html : html.replace("SECRET", "")));
const page = (_id, name, content = "", sort = 0) => ({ _id, name, sort, text: { content } });

/** A western room and an eastern, with a door between them. */
const cabin = (more) => ({
  ...{ _id: "cabin", name: "Cabin", width: 1000, height: 400, padding: 0 },
  walls: [{ c: [500, 0, 500, 300] }, { c: [500, 300, 500, 400], door: 1 }],
  ...more,
});

const SCENARIO = {
  flags: { "scream-the-horror": { journal: "notes" } },
  actors: [{ _id: "dee", name: "Dee", system: { notes: "SECRET" } }],
  journal: [
    { _id: "letter", name: "Letter", pages: [page("p3", "Letter", "Dear Ida SECRET")] },
    {
      _id: "notes",
      name: "Notes",
      pages: [
        page("p2", "7. Kitchen", "SECRET", 2),
        page(
          "p1",
          "Set-up",
          "@UUID[Actor.dee] has @UUID[JournalEntry.letter]{it} [[/show JournalEntry.letter]].",
          1,
        ),
      ],
    },
  ],
  scenes: [cabin({ notes: [{ x: 250, y: 100, entryId: "notes", pageId: "p2" }] })],
  items: [
    { name: "Axe", type: "gear", system: { place: { scene: "cabin", x: 50, y: 350 } } },
    {
      type: "outline",
      system: {
        clocks: [{ name: "Dawn", size: 4 }],
        locations: [{ scene: "cabin", x: 900, y: 50, temptation: "Look.", reward: "alone" }],
        secrets: [{ actor: "Actor.dee", text: "She did it." }],
      },
    },
  ],
};

test("the notes keep their order and their secrets, and a handout has none", async () => {
  const { notes, handouts, cast, contents } = await viewOf(SCENARIO);
  expect(notes[0].pages.map(({ html }) => html)).toEqual([
    "@UUID[Actor.dee]{Dee} has @UUID[JournalEntry.letter]{it}.",
    "SECRET",
  ]);
  expect(handouts).toMatchObject([{ name: "Letter", pages: [{ title: "", html: "Dear Ida " }] }]);
  expect(cast).toMatchObject([{ name: "Dee", html: "SECRET" }]);
  expect(contents).toEqual(["Notes", "Cabin", "Story", "The cast", "Handouts", "X-card"]);
});

test("a room has its page's number, and one that only the story uses has the next", async () => {
  const { maps, story } = await viewOf(SCENARIO);
  expect(maps[0].key).toMatchObject([
    { number: "7", name: "Kitchen", gear: ["Axe"] },
    { number: "8", gear: [] },
  ]);
  expect(maps[0].marks[0]).toEqual({ number: "7", x: 25, y: 25 });
  expect(maps[0].lines).toEqual({ walls: "M500 0 500 300", doors: "M500 300 500 400", windows: "" });
  expect(story).toMatchObject([
    { title: "Rooms", passages: [{ kicker: "8", lines: [{ text: "Look.", tag: "Go Off Alone" }] }] },
    { title: "Clocks", passages: [{ title: "Dawn", boxes: { length: 4 } }] },
    { title: "Secrets", passages: [{ title: "Dee" }] },
  ]);
});

test("maps with no pins have every room numbered, from one map to the next", async () => {
  const { maps } = await viewOf({ scenes: [cabin(), cabin({ _id: "other" })] });
  expect(maps.map(({ key }) => key.map(({ number }) => number).join())).toEqual(["1,2", "3,4"]);
});

test("a map may be padded, and keep its picture on a level", async () => {
  const scene = cabin({
    padding: 0.25,
    levels: [{ background: { src: "a.webp" } }],
    notes: [{ x: 800, y: 300, text: "Well" }],
  });
  const { maps } = await viewOf({ scenes: [scene] });
  expect(maps[0]).toMatchObject({ picture: "a.webp", bounds: { x: 300, y: 100 }, marks: [{ x: 50, y: 50 }] });
});

test("odd data is passed over", async () => {
  const view = await viewOf({
    actors: "none",
    journal: null,
    scenes: [{ name: "Void", width: -1, walls: [{ c: 3 }] }],
    items: [{ type: "outline", system: 1 }],
  });
  expect(view).toMatchObject({ cast: [], story: [], contents: ["Void", "X-card"] });
});
