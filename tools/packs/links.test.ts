// Follows everything that points at something else, in the packs as they come back from LevelDB.
import { readFileSync } from "node:fs";
import path from "node:path";
import { extractPack } from "@foundryvtt/foundryvtt-cli";
import sharp from "sharp";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { FACES_ASSET, loadFaceKit, readFaceKit } from "../../src/content/faces/index.ts";
import { HOPE_TRIGGERS } from "../../src/rules/scream/hope.ts";
import { SKILLS } from "../../src/rules/scream/skills.ts";
import { asset } from "../../src/rules/shared/system.ts";
import { readTree, removeFolder, temporaryFolder } from "../scratch.fixture.ts";
import { buildPacks } from "./index.ts";
import { scenarios, screamScenarios, shipped, stringsIn, type Adventure } from "./shipped.fixture.ts";
import { SourceFiles } from "./source-files.ts";

/** With nothing cached, every picture is drawn first. */
const COLD_BUILD_MS = 240_000;
const MAX_PICTURE_BYTES = 12_000_000;
const MAX_STUDIO_BYTES = 2_000_000;
const MAX_HANDOUT_BYTES = 125_000;

const folder = temporaryFolder();
const built: Record<string, object[]> = {};

beforeAll(async () => {
  await buildPacks(folder);
  for (const name of Object.keys(shipped.packs)) {
    const extracted = path.join(folder, "extracted", name);
    await extractPack(path.join(folder, "packs", name), extracted);
    built[name] = Object.values(readTree(extracted)).map((json) => JSON.parse(json) as object);
  }
}, COLD_BUILD_MS);

afterAll(() => removeFolder(folder));

function found(value: unknown, pattern: RegExp): string[] {
  const matches = stringsIn(value).flatMap((text) => [...text.matchAll(pattern)]);
  return [...new Set(matches.map(([, capture = ""]) => capture))].sort();
}

function picture(url: string): Buffer {
  return readFileSync(path.join(folder, "assets", url.replace(asset(""), "")));
}

describe.each(scenarios)("$name, as built", ({ _id }) => {
  const adventure = (): Adventure =>
    (built.starter as Adventure[]).find((other) => other._id === _id) as Adventure;

  it("links to each of its actors, scenes and handouts, and to nothing else", () => {
    const { actors, scenes, journal } = adventure();
    const uuids = [
      ...actors.map((actor) => `Actor.${actor._id}`),
      ...scenes.map((scene) => `Scene.${scene._id}`),
      ...journal.slice(1).map((handout) => `JournalEntry.${handout._id}`),
    ];
    expect(found(adventure(), /@UUID\[(.*?)\]/g)).toEqual(uuids.sort());
  });

  it("has a button for every skill and way to earn HOPE in its game, and for nothing else", () => {
    const known = [...SKILLS.map((skill) => `/check ${skill}`), ...HOPE_TRIGGERS.map((id) => `/hope ${id}`)];
    const isScream = screamScenarios.some((other) => other._id === _id);
    expect(found(adventure(), /\[\[(?!\/show )(.*?)\]\]/g)).toEqual(isScream ? known.sort() : []);
  });

  it("has a button that shows each handout", () => {
    const handouts = adventure()
      .journal.slice(1)
      .map((handout) => `JournalEntry.${handout._id}`);
    expect(found(adventure(), /\[\[\/show (.*?)\]\]/g)).toEqual(handouts.sort());
  });

  it("opens from every pin its own room's page, or that of the room that it is part of", () => {
    const { scenes, journal } = adventure();
    const pins = scenes.flatMap(({ notes }) => notes);
    for (const pin of pins) {
      const page = journal
        .find((entry) => entry._id === pin.entryId)
        ?.pages.find((one) => one._id === pin.pageId);
      const sharing = pins.filter(({ pageId }) => pageId === pin.pageId).map(({ text }) => text);
      // A passage has no page of its own, and opens the overview.
      if (/^(Hall|Corridor|Vault stairs)$/.test(pin.text)) expect(page?.name).toMatch(/^Locations/);
      else expect(sharing, pin.text).toContain(page?.name);
    }
  });

  it("links every token to one of its actors, and hides only those of a menace", () => {
    const { scenes, actors } = adventure();
    for (const token of scenes.flatMap(({ tokens }) => tokens)) {
      const actor = actors.find((candidate) => candidate._id === token.actorId);
      const hidden = ["horror", "frightsMonster"].includes(actor?.type ?? "");
      expect(token).toMatchObject({ name: actor?.name, actorLink: true, hidden });
    }
  });

  it("has a picture of exactly each scene's size", async () => {
    for (const { background, width, height } of adventure().scenes) {
      expect(await sharp(picture(background.src)).metadata()).toMatchObject({ width, height });
    }
  });
});

describe("the built packs", () => {
  it("have no links outside the scenarios, since those would need an import", () => {
    expect(found({ ...built, starter: [] }, /(@UUID|\[\[)/g)).toEqual([]);
  });

  it("keep each handout's picture quick to show", () => {
    const handouts = found(built, /^(.*\/handouts\/.*\.webp)$/g);
    expect(handouts).not.toEqual([]);
    expect(handouts.filter((url) => picture(url).length > MAX_HANDOUT_BYTES)).toEqual([]);
  });

  it("name only pictures that were written, which fit the download's budget", async () => {
    const urls = found(built, /^(.*\.(?:webp|svg|png|jpg))$/g);
    for (const url of urls) expect((await sharp(picture(url)).metadata()).format).toBe("webp");
    const bytesOf = (some: string[]): number => some.reduce((bytes, url) => bytes + picture(url).length, 0);
    const studio = bytesOf(urls.filter((url) => url.startsWith(asset("studio/"))));
    expect(studio).toBeLessThan(MAX_STUDIO_BYTES);
    expect(bytesOf(urls) - studio).toBeLessThan(MAX_PICTURE_BYTES);
  });
});

it("ships a face kit that reads back whole", () => {
  const data: unknown = JSON.parse(readFileSync(path.join(folder, "assets", FACES_ASSET), "utf8"));
  expect(readFaceKit(data)).toEqual(loadFaceKit(new SourceFiles()));
});
