import { readdirSync } from "node:fs";
import path from "node:path";
import { describe, expect, it, vi } from "vitest";
import { Gallery } from "../../src/content/art/gallery.ts";
import type { Pair } from "../../src/content/art/svg.ts";
import { sceneFor, type SceneContext } from "../../src/content/documents/scene.ts";
import { edgesAlong, sidesOf, SQUARE, squaresOf } from "../../src/content/map/geometry.ts";
import { planFrom } from "../../src/content/map/load.ts";
import type { Area, Opening, Plan } from "../../src/content/map/plan.ts";
import { paintJobs } from "../../src/content/map/paint.ts";
import { covers, shadowOf } from "../../src/content/map/props/draw.ts";
import { sketchPlan } from "../../src/content/map/sketch.ts";
import { loadPlace, makePlan, type MadePlan, type Place } from "../../src/content/studio/places/index.ts";
import { ROOT } from "../project.js";
import { checkRooms, checkScene, reach, type It } from "./map-checks.fixture.ts";
import type { Scene } from "./shipped.fixture.ts";
import { SourceFiles } from "./source-files.ts";

// Painting takes a hundred times as long as planning.
vi.mock("../../src/content/map/draw.ts", async (original) => ({ ...(await original()), drawMap: () => "" }));

const PLANS = Number(process.env.SCREAM_PLANS ?? 8);
const HORROR = { _id: "horror", type: "horror", prototypeToken: {} };

const sources = new SourceFiles();
const gallery = new Gallery(sources);
const places = readdirSync(path.join(ROOT, "packs/studio/places")).map((slug) => loadPlace(sources, slug));
const seeds = Array.from({ length: Math.ceil(PLANS / places.length) }, (_, n) => `seed ${n}`);

function sceneOf(plan: Plan, { rooms }: MadePlan): Scene {
  const journal = { _id: "notes", pages: rooms.map(({ id, heading }) => ({ _id: id, name: heading })) };
  const context = { slug: "made", gallery, journal, horror: HORROR, extras: [] };
  return sceneFor(plan, context as unknown as SceneContext) as Scene;
}

/** What the studio promises of a plan, beyond what a bundled one must do. */
function checkBuilding(it: It, place: Place, made: MadePlan, plan: Plan, scene: Scene): void {
  const areasAt = (opening: Opening): (Area | undefined)[] =>
    edgesAlong(opening).slice(0, 1).flatMap(sidesOf).map(plan.areaAt);
  const doors = plan.openings.filter(({ kind }) => kind === "door");
  const having = (role: string): (Area | undefined)[] =>
    made.rooms.filter((room) => room.role === role).map(({ spot }) => plan.areaAt(spot));
  const sheds = having("outbuilding");
  const isMain = (area: Area | undefined): boolean => area?.outdoors === false && !sheds.includes(area);
  const isBlocked = ([x, y]: Pair): boolean => plan.props.some((prop) => covers(prop, [x + 0.5, y + 0.5]));

  it("has every room that is not optional, each with a neighbour and a clear square", () => {
    const wanted = place.rooms.filter(({ optional }) => !optional).map(({ id }) => id);
    expect(made.rooms.map(({ id }) => id)).toEqual(expect.arrayContaining(wanted));
    expect(made.rooms.filter(({ neighbours, spot }) => neighbours.length === 0 || isBlocked(spot))).toEqual(
      [],
    );
  });

  it("has a loop to be chased round indoors", () => {
    // Rooms with no loop have one door fewer than there are of them.
    const inner = doors.filter((door) => areasAt(door).every(isMain));
    expect(inner.length).toBeGreaterThanOrEqual(plan.areas.filter(isMain).length);
  });

  it("has two ways out, from different rooms", () => {
    const exits = doors.map(areasAt).filter((sides) => sides.some((area) => area?.outdoors));
    expect(new Set(exits.flat().filter(isMain)).size).toBeGreaterThanOrEqual(2);
  });

  it("has an outbuilding that stands alone", () => {
    expect(sheds).not.toEqual([]);
    for (const shed of sheds) {
      const ring = squaresOf(plan, shed).flatMap(([x, y]) =>
        [-1, 1].flatMap((step) => [plan.areaAt([x + step, y]), plan.areaAt([x, y + step])]),
      );
      expect(ring.filter((area) => area !== shed && !area?.outdoors)).toEqual([]);
    }
  });

  it("has The Horror in its lair", () => {
    expect(plan.horror.map(plan.areaAt)).toEqual(having("lair"));
  });

  it("has windows only in outside walls, and one in each room that should", () => {
    const windows = plan.openings.filter(({ kind }) => kind === "window").map(areasAt);
    expect(windows.filter((sides) => !sides.some((area) => area?.outdoors))).toEqual([]);
    const dark = made.rooms.filter(
      ({ id, role, spot }) =>
        ["start", "room", "outbuilding"].includes(role) &&
        !place.rooms.find((room) => room.id === id)?.windowless &&
        !windows.flat().includes(plan.areaAt(spot)),
    );
    expect(dark).toEqual([]);
  });

  it("has no furniture in a doorway, or between one door and another", () => {
    const doorways = doors.flatMap(edgesAlong).flatMap(sidesOf);
    expect(doorways.filter(isBlocked)).toEqual([]);
    const furniture = squaresOf(plan)
      .filter((square) => !plan.areaAt(square)?.outdoors && isBlocked(square))
      .flatMap(([x, y]): Scene["walls"] => {
        const c: Scene["walls"][number]["c"] = [x * SQUARE, y * SQUARE, (x + 1) * SQUARE, (y + 1) * SQUARE];
        return [{ c, door: 0, ds: 0, sight: 0 }];
      });
    const start = { x: plan.start[0] * SQUARE, y: plan.start[1] * SQUARE };
    const reached = reach(scene, start, [...scene.walls.filter(({ door }) => door === 0), ...furniture]);
    expect(doorways.filter(([x, y]) => !reached.has([x * SQUARE, y * SQUARE].join()))).toEqual([]);
  });
}

/** The room of each indoor square, measured from the start so that a shifted copy counts as the same. */
function layoutOf(plan: Plan): Set<string> {
  const [left, top] = plan.start;
  const indoors = squaresOf(plan).filter((square) => !plan.areaAt(square)?.outdoors);
  return new Set(indoors.map(([x, y]) => [x - left, y - top, plan.areaAt([x, y])?.name].join()));
}

/** The most that two plans may share of their squares. */
const MOST_ALIKE = 0.8;

function likeness(a: Set<string>, b: Set<string>): number {
  const shared = [...a].filter((square) => b.has(square)).length;
  return shared / (a.size + b.size - shared);
}

describe.each(places)("$name", (place) => {
  it("gives sound plans, no two alike", { timeout: 0 }, () => {
    const faults: string[] = [];
    const layouts = seeds.map((seed) => {
      const now: It = (name, check) => {
        try {
          check();
        } catch (error) {
          faults.push(`"${seed}" ${name}: ${String(error)}`);
        }
      };
      const made = makePlan(place, seed);
      const plan = planFrom(made.source, place.file);
      const scene = sceneOf(plan, made);
      checkScene(now, scene, [HORROR]);
      checkRooms(now, scene, plan);
      checkBuilding(now, place, made, plan, scene);
      return layoutOf(plan);
    });
    expect(faults).toEqual([]);
    const likenesses = layouts.flatMap((a, index) => layouts.slice(0, index).map((b) => likeness(a, b)));
    expect(likenesses.filter((share) => share > MOST_ALIKE)).toEqual([]);
    // Few pairs share even half.
    expect(likenesses.filter((share) => share > 0.5).length).toBeLessThanOrEqual(
      Math.ceil(likenesses.length / 20),
    );
  });
});

describe("a seed", () => {
  const place = loadPlace(sources, "farmhouse");

  const odd = "🎃 <b>\n\u0000";
  const made = makePlan(place, odd);
  const { source, rooms } = made;
  const plan = planFrom(source, place.file);

  it("may be any text, and always gives the same plain data", () => {
    expect(JSON.parse(JSON.stringify(makePlan(place, odd)))).toEqual(made);
  });

  it("gives another building than the empty seed does", () => {
    const other = planFrom(makePlan(place, "").source, place.file);
    expect(likeness(layoutOf(plan), layoutOf(other))).toBeLessThan(0.5);
  });

  it("gives jobs that paint each tree, after all of their shadows", () => {
    const trees = plan.props.filter(({ kind }) => kind === "tree" || kind === "pine");
    const jobs = paintJobs(plan);
    const all = [...jobs];
    const shadows = all.filter(({ shadow }) => shadow?.dy === shadowOf("canopy")?.dy);
    const last = all.slice(-shadows.length);
    expect(all).toHaveLength(jobs.count);
    expect(last).toEqual(shadows.map((job) => ({ ...job, shadow: undefined })));
    const middles = last.flatMap(({ at, picture: { width, height } }) =>
      at.map(([x, y]) => [(x + width / 2) / SQUARE, (y + height / 2) / SQUARE]),
    );
    expect(middles.slice(-trees.length)).toEqual(
      trees.map(({ at }) => at.map((value) => expect.closeTo(value, 1))),
    );
  });

  it("gives a sketch that numbers each room", () => {
    const numbers = sketchPlan(plan).matchAll(/>(\d+)<\/text>/g);
    expect(Array.from(numbers, ([, number]) => Number(number))).toEqual(rooms.map((_, index) => index + 1));
  });
});

describe("a mistake in a place names its file and its cause", () => {
  const file = "packs/studio/places/farmhouse/plan.yaml";

  it.each([
    ["name: Farmhouse", "name: Farm: house", "at line 1"],
    ["shapes: [", "shapes: [igloo, ", 'not "igloo"'],
    ["shapes: [", "shapes: [courtyard, ", "courtyard is missing"],
    ["kind: piano", "kind: harp", 'not "harp"'],
    ["windowless: true", "dark: true", "rooms.pantry.dark is not a known field"],
    ["    size: [5, 4]\n", "", "rooms.kitchen.size is missing"],
    ["size: [5, 4]", "size: [5, 40]", "must be a whole number from 2 to 16"],
    ["beside: kitchen", "beside: galley", 'rooms.dining-room.beside must be another room, not "galley"'],
    ["name: Kitchen", "name: Kitchen\n    beside: pantry", "must not lead back to the same room"],
    ["name: Kitchen", "name: Parlor", "name is also another room's"],
    ["role: lair", "role: room", "exactly one room must have the role lair"],
    ["role: outbuilding", "role: room", "must have the role outbuilding"],
    ["size: [9, [6, 7]]", "size: [7, 4]", "at least 6 squares each way"],
    [
      /role: room\n(?!(?: {4}.*\n)* {4}private)/g,
      "role: room\n    private: true\n",
      "no plan could be made of it",
    ],
  ])("%j to %j", (from, to, cause) => {
    const edited = new (class extends SourceFiles {
      override text(name: string): string {
        return super.text(name).replace(from, to);
      }
    })();
    const make = (): unknown => makePlan(loadPlace(edited, "farmhouse"), "any");
    expect(make).toThrow(new RegExp(`^${file}: .*${cause}`, "s"));
  });
});
