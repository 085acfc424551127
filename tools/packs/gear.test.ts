// The bundled scenarios' lights and placed gear, and their Horrors' Moves on the map.
import { describe, expect, it } from "vitest";
import { Gallery } from "../../src/content/art/gallery.ts";
import { loadHorror } from "../../src/content/documents/actors.ts";
import type { PackDocument } from "../../src/content/documents/document.ts";
import { loadCatalogue } from "../../src/content/documents/items.ts";
import { loadPlacedGear } from "../../src/content/documents/placed-gear.ts";
import { withNewIds } from "../../src/content/scenario/links.ts";
import { entriesOf, type AdventureData } from "../../src/content/scenario/scenario.ts";
import type { Point } from "../../src/rules/scene/types.ts";
import { frightsScenarios, pageOf, screamScenarios, type Adventure } from "./shipped.fixture.ts";
import { SourceFiles } from "./source-files.ts";

interface Placed extends PackDocument {
  system: { place: Point & { scene: string; hidden: boolean } };
}

/** Each piece, and the room whose pin it lies at. */
function whereabouts({ items, scenes }: Adventure): { name: string; room?: string; hidden: boolean }[] {
  const gear = (items as Placed[]).filter(({ type }) => type === "gear");
  return gear.map(({ name, system: { place } }) => {
    const pins = scenes.find(({ _id }) => _id === place.scene)?.notes;
    return {
      name,
      room: pins?.find(({ x, y }) => x === place.x && y === place.y)?.text,
      hidden: place.hidden,
    };
  });
}

describe.each(screamScenarios)("$name", (scenario) => {
  const adventure = scenario as unknown as AdventureData;

  it("has a few lights among its Characters, but not one each", () => {
    const carriers = scenario.actors.filter(
      ({ system, items }) =>
        system.available && items.some((item) => "light" in item.system && item.system.light !== "none"),
    );
    expect([2, 3, 4]).toContain(carriers.length);
  });

  it("has its gear where its notes say, and hidden where they say", () => {
    const endings = pageOf(scenario.journal[0], "Endings").replaceAll("&#39;", "'");
    const rows = endings.matchAll(/<td>(.*?)<\/td>\s*<td>([^,<]*)(, <em>hidden)?/g);
    const told = Array.from(rows, ([, name, room, hidden]) => ({ name, room, hidden: hidden !== undefined }));
    expect(told).not.toEqual([]);
    expect(whereabouts(scenario)).toEqual(told);
  });

  it("imports its gear into a folder, out of the players' sidebar", () => {
    const folder = scenario.folders.find(({ type }) => type === "Item")?._id;
    const imported = entriesOf(adventure).filter(
      ({ kind, source }) => kind === "items" && source.type !== "outline",
    );
    expect(imported.map(({ source }) => source)).toMatchObject(
      whereabouts(scenario).map(({ name }) => ({ name, type: "gear", folder, ownership: { default: 0 } })),
    );
  });

  it("has its gear in the same rooms of a fresh copy", () => {
    let count = 0;
    const copy = withNewIds(adventure, () => String(count++).padStart(16, "0"));
    expect(whereabouts(copy as unknown as Adventure)).toEqual(whereabouts(scenario));
  });

  it("has a Horror with two Moves for each column, and one or two Free Moves that only set a mood", () => {
    const moves = scenario.actors.find(({ type }) => type === "horror")?.items ?? [];
    const free = moves.filter(({ system }) => "free" in system && system.free);
    const columns = moves.filter((move) => !free.includes(move)).map(({ system }) => system.column);
    expect(columns.sort()).toEqual([1, 1, 2, 2, 3, 3]);
    expect([1, 2]).toContain(free.length);
    for (const { system } of free) expect(system).toMatchObject({ effect: "story" });
  });
});

it("Frights! has no gear: its one item is its story", () => {
  for (const { items } of frightsScenarios) expect(items).toMatchObject([{ type: "outline" }]);
});

const GEAR = "packs/starter/gear.yaml";
const HORROR = "packs/starter/horror.yaml";

/** Only the loaders under test, to spare drawing the maps. */
function loadStarter(sources: SourceFiles): void {
  const gallery = new Gallery(sources);
  const gear = loadCatalogue(sources, gallery, "gear");
  const specialties = loadCatalogue(sources, gallery, "frights-specialties");
  const context = { sources, gallery, gear, specialties, adventure: "starter", backdrop: "sunset" } as const;
  const scenes = screamScenarios[0]?.scenes ?? [];
  loadHorror(HORROR, context);
  loadPlacedGear(context, new Map(scenes.map((scene, index) => [index === 0 ? "map" : "mini-golf", scene])));
}

it.each([
  [GEAR, "8. Office", "8. Attic", '"8. Attic" is no room of "map". Its rooms are: 1.'],
  [GEAR, "8. Office", "20. Garage", '"20. Garage" is no room of "map"'],
  [GEAR, "map: map", "map: moon", '"moon" is not one of the maps'],
  [GEAR, "fire-axe:", "ice-axe:", '"ice-axe" needs an item, or a file in packs/gear'],
  [GEAR, "fire-axe:", "Fire Axe:", "Fire Axe must be lower-case letters"],
  [GEAR, "icon: papers", "", "incident-report.item.icon is missing"],
  ["packs/gear/lighter.yaml", "light: glow", "light: blaze", "light must be"],
  ["packs/frights-specialties/lifeguard.yaml", "name:", "light: glow\nname:", "light is not a known field"],
  [HORROR, "map: reveal", "map: flood", "moves.1.map must be"],
  [HORROR, "sound: wheels", "sound: hooves", "moves.1.sound must be"],
  [HORROR, "column: 1", "", "moves.0 must have a column or be free"],
  [HORROR, "column: 1", "column: 1\n    free: true", "moves.0 must have a column or be free"],
])("a mistake in %s names its cause: %j as %j", (file, from, to, cause) => {
  const sources = new (class extends SourceFiles {
    override text(name: string): string {
      return name === file ? super.text(name).replace(from, to) : super.text(name);
    }
  })();
  expect(() => {
    loadStarter(sources);
  }).toThrow(`${file}: ${cause}`);
});
