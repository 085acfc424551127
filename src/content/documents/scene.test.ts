import { describe, expect, test } from "vitest";
import { Gallery } from "../art/gallery.ts";
import { validate } from "../files/sources.ts";
import { loadPlan } from "../map/load.ts";
import { idFor } from "./document.ts";
import { loadJournal } from "./journal.ts";
import { sceneFor } from "./scene.ts";

const FILES = {
  "packs/icons.json": { clapperboard: "Delapouite" },
  "notes.md": "# Notes\n\n## Locations\n\n### The shed\n\nIt hums.\n\n### Its loft\n\nDust.",
  "boathouse.yaml": {
    name: "Boathouse",
    darkness: 0.5,
    grid: [". . . . . S H", ". . . . . S H", ". . . . . . .", ". . . . . . .", ". . . . . . ."].join("\n"),
    areas: {
      ".": { name: "Shore", floor: "grass", colour: "#2c4630", outdoors: true },
      S: { name: "Shed", floor: "planks", colour: "#665844" },
      H: { name: "Hide", floor: "planks", colour: "#665844" },
    },
    start: [2, 2],
    horror: [[6, 0]],
    openings: [
      { kind: "door", from: [5, 2], to: [6, 2] },
      { kind: "locked", from: [6, 0], to: [6, 1] },
      { kind: "window", from: [5, 0], to: [5, 1] },
    ],
    lights: [{ at: [2.5, 2.5], radius: 4, colour: "#ffc46b" }],
    pins: [{ at: [5.5, 1.5], heading: "The shed" }],
    props: [{ kind: "pine", at: [6.5, 4.5] }],
  },
};

const sources = {
  text: (file) => FILES[file],
  data: (file, schema) => validate(file, schema, FILES[file]),
  list: () => [],
  icon: () => "<g></g>",
};

describe("a scene built from sources in memory", () => {
  const gallery = new Gallery(sources);
  const journal = loadJournal(sources, "notes.md", {
    inserts: {},
    links: {},
    ownership: 0,
    pinned: ["The shed"],
  });
  const horror = { _id: idFor("horror"), name: "It", prototypeToken: {} };
  const context = { slug: "boathouse", gallery, journal, horror, extras: [] };
  const scene = sceneFor(loadPlan(sources, "boathouse.yaml"), context);

  test("has each opening with Foundry's settings for it", () => {
    expect(scene.walls.slice(-3)).toMatchObject([
      { c: [500, 200, 600, 200], move: 20, sight: 20, door: 1, ds: 0 },
      { c: [600, 0, 600, 100], move: 20, sight: 20, door: 1, ds: 2 },
      { c: [500, 0, 500, 100], move: 20, sight: 0, light: 0, door: 0 },
    ]);
  });

  test("has its lights, pins and tokens in pixels", () => {
    expect(scene).toMatchObject({
      lights: [{ x: 250, y: 250, config: { dim: 20, bright: 10 } }],
      notes: [{ x: 550, y: 150, pageId: journal.pages[1]._id }],
      tokens: [{ x: 600, y: 0, actorId: horror._id }],
    });
  });

  test("gives a pinned room a page of its own, under the page that it came from", () => {
    expect(journal.pages).toMatchObject([
      { _id: idFor("notes/locations"), name: "Locations", title: { level: 1 } },
      {
        name: "The shed",
        title: { level: 2 },
        text: { content: "<p>It hums.</p>\n<h2>Its loft</h2>\n<p>Dust.</p>" },
      },
    ]);
  });

  test("names a picture of its own size", () => {
    const [map] = gallery.pictures;
    expect(scene.background.src).toBe(`systems/scream-the-horror/assets/${map.path}`);
    expect(map.svg).toContain('width="700" height="500"');
  });
});
