// The studio's films. scenarios.test.ts and stories.test.ts also hold them to the promises of the bundled ones.

import { describe, expect, it } from "vitest";
import { Gallery } from "../../src/content/art/gallery.ts";
import type { Sources } from "../../src/content/files/sources.ts";
import { horrorsCompendium } from "../../src/content/studio/compendium.ts";
import {
  blankFilm,
  choices,
  draftFilm,
  GAMES,
  loadStudio,
  readStudio,
  type Draft,
  type Recipe,
  type Rolls,
  type Sequel,
} from "../../src/content/studio/index.ts";
import { scriptFor } from "../../src/content/studio/script/script.ts";
import { shootFor } from "../../src/content/studio/shoot.ts";
import { SPREAD } from "../../src/rules/scream/skills.ts";
import { asset } from "../../src/rules/shared/system.ts";
import { edited } from "./edited.fixture.ts";
import { filmOf, madeFilms, OPTIONS, SEED, studio } from "./made.fixture.ts";
import { documentsOf, pageOf, roomsOf, shipped, stringsIn, type Adventure } from "./shipped.fixture.ts";

const RECIPE: Recipe = { game: "scream", seed: SEED, place: "motel" };
const SEQUEL: Sequel = {
  title: "Last Skate",
  part: 2,
  place: "The Starlite",
  survivors: [{ name: "Dee Whitlock" }, { name: "Marcus Bell" }],
  fallen: ["Tina Ruiz"],
  ending: "beginning",
  stoppedBy: "Finish the record",
  horror: { name: "The Dressmaker", slug: "dressmaker" },
};

/** An act's text may have 2,000 characters, and a sequel's names may add the rest. */
const LONGEST_COLD_OPEN = 1450;

function namesOf({ preview }: Draft): string[] {
  return preview.cast.map(({ name }) => name);
}

describe("the studio", () => {
  it("has eight places, twelve Horrors, six monsters and sixteen archetypes, or more", () => {
    expect(studio.settings.length).toBeGreaterThanOrEqual(8);
    expect(studio.menaces.scream.length).toBeGreaterThanOrEqual(12);
    expect(studio.menaces.frights.length).toBeGreaterThanOrEqual(6);
    expect(studio.archetypes.length).toBeGreaterThanOrEqual(16);
  });

  it("puts each Horror and monster in the compendium", () => {
    const names = GAMES.flatMap((game) => choices(studio, game).horrors.map(({ name }) => name));
    expect(documentsOf("horrors").map(({ name }) => name)).toEqual(names);
  });

  it("gives each Horror a sound of its own, and a Move that acts on the map", () => {
    const horrors = documentsOf("horrors").filter(({ type }) => type === "horror") as unknown as {
      system: { sound: string };
      items: { system: { map: string } }[];
    }[];
    expect(new Set(horrors.map(({ system }) => system.sound).filter(Boolean)).size).toBe(horrors.length);
    for (const { items } of horrors) expect(items.some(({ system }) => system.map !== "none")).toBe(true);
  });

  it("refuses a file that is not its own, and a place or a Horror that it lacks", () => {
    expect(() => readStudio({ texts: {} }, studio.kit)).toThrow("studio.json: data is missing");
    expect(() => draftFilm(studio, { ...RECIPE, place: "moon" })).toThrow('"moon" is not a place');
    expect(() => draftFilm(studio, { ...RECIPE, horror: "aspic" })).toThrow('"aspic" is not one of this');
  });
});

describe("a seed", () => {
  it("may be any text, and always gives the same film", () => {
    const recipe = { ...RECIPE, seed: "🎃 <b>\n\u0000\ud800 __proto__" };
    const first = filmOf(recipe);
    // This one also makes the studio forget the first's plan.
    expect(filmOf({ ...recipe, seed: "" }).plan.props).not.toEqual(first.plan.props);
    expect(JSON.stringify(filmOf(recipe))).toBe(JSON.stringify(first));
  });
});

describe("rolling again", () => {
  const partsOf = (rolls: Rolls): Record<string, string> => {
    const draft = draftFilm(studio, { game: "scream", seed: SEED, rolls });
    const { place, plan, horror, cast, title } = draft.preview;
    const parts = { place, plan: plan.props, horror, cast, story: title };
    return Object.fromEntries(Object.entries(parts).map(([part, value]) => [part, JSON.stringify(value)]));
  };
  const before = partsOf({});

  it.each([
    ["cast", ["cast"]],
    ["story", ["story"]],
    ["horror", ["horror", "story"]],
    ["plan", ["plan"]],
    ["place", ["place", "plan"]],
  ])("the %s changes only %j", (part, changed) => {
    const after = partsOf({ [part]: 1 });
    expect(Object.keys(after).filter((each) => after[each] !== before[each])).toEqual(changed);
  });

  it("one role keeps the other five", () => {
    const [first = [], second = []] = [[], [0, 0, 1]].map(
      (roles) => draftFilm(studio, { ...RECIPE, rolls: { roles } }).preview.cast,
    );
    expect(second.toSpliced(2, 1)).toEqual(first.toSpliced(2, 1));
    for (const part of ["name", "tagline", "svg"] as const)
      expect(second[2]?.[part]).not.toBe(first[2]?.[part]);
  });
});

describe.each(GAMES)("in %s", (game) => {
  const { places, horrors } = choices(studio, game);
  const strangers = { ...SEQUEL, horror: { name: "The Floor Guard" } };
  const stories = [...horrors.map(({ slug }) => ({ horror: slug })), { sequel: strangers }];

  it.each(places)("every story at the $name is filled in, and hides its clues in real rooms", (place) => {
    for (const [roll, story] of stories.entries()) {
      const shoot = shootFor(studio, {
        game,
        seed: SEED,
        place: place.slug,
        rolls: { story: roll },
        ...story,
      });
      const { parts, extras, ...script } = scriptFor(shoot, studio.frame);
      // A person still holds the archetype that they were made from.
      const people = [...parts, ...extras].map((part) => ({ ...part, person: undefined }));
      expect(stringsIn([script, people]).filter((text) => /[<>]|undefined/.test(text))).toEqual([]);
      expect(script.acts[0]?.text.length).toBeLessThanOrEqual(LONGEST_COLD_OPEN);
      const pinned = shoot.plan.source.pins.map(({ heading }) => heading);
      expect(pinned).toEqual(expect.arrayContaining(script.clues.map(({ room }) => room.heading)));
    }
  });

  it("a blank film has a notes template, and a page for each room if it has a map", () => {
    const recipe = { game, seed: SEED, title: " " };
    const bare = blankFilm(studio, recipe, OPTIONS).adventure as Adventure;
    expect(bare).toMatchObject({ name: "Untitled Film", scenes: [], actors: [] });
    expect(pageOf(bare.journal[0], "Cold open")).toContain("read aloud");
    const { scenes, journal } = blankFilm(studio, { ...recipe, place: "motel" }, OPTIONS)
      .adventure as Adventure;
    const pages = roomsOf(journal[0]).map(({ _id }) => _id);
    expect(new Set(scenes[0].notes.map(({ pageId }) => pageId))).toEqual(new Set(pages));
  });
});

describe.each(madeFilms)("$adventure.name", ({ adventure, pictures, horrorId }) => {
  it("has six in the cast and three extras, with different names and legal spreads", () => {
    const people = adventure.actors.filter(({ _id }) => _id !== horrorId);
    expect(new Set(people.map(({ name }) => name.split(" ")[0])).size).toBe(9);
    expect(people.filter(({ system }) => system.available)).toHaveLength(6);
    for (const { type, system } of people) {
      if (type === "character") expect(Object.values(system.skills).sort((a, b) => b - a)).toEqual(SPREAD);
      else expect(Object.values(system.pools ?? {}).reduce((dice, { max }) => dice + max, 0)).toBe(20);
    }
  });

  it("names only pictures that ship, or that it asks to have painted", () => {
    const known = [
      ...shipped.pictures.map(({ path }) => asset(path)),
      ...pictures.flatMap((picture) =>
        "thumbnail" in picture ? [picture.path, picture.thumbnail] : picture.path,
      ),
    ];
    expect(stringsIn(adventure).filter((text) => text.endsWith(".webp") && !known.includes(text))).toEqual(
      [],
    );
  });
});

describe("two keys", () => {
  it("give films that share no id, and so fit in one world", () => {
    const [first = [], second = []] = ["one", "two"].map((key) => {
      const { adventure } = filmOf(RECIPE, key);
      const { actors, scenes, journal, folders } = adventure;
      return [adventure, ...actors, ...scenes, ...journal, ...folders].map(({ _id }) => _id);
    });
    expect(first.filter((id) => second.includes(id))).toEqual([]);
  });
});

describe("a sequel", () => {
  const draftOf = (changes: Partial<Sequel>): Draft =>
    draftFilm(studio, { ...RECIPE, sequel: { ...SEQUEL, ...changes } });

  it("keeps the Horror and the survivors' seats, and says what happened", () => {
    const { adventure, horrorId } = filmOf({ ...RECIPE, horror: "brood", sequel: SEQUEL });
    const [notes] = adventure.journal;
    expect(adventure.name).toMatch(/^Last Skate 2: \w/);
    expect(adventure.actors.find(({ _id }) => _id === horrorId)?.name).toBe("The Dressmaker");
    expect(adventure.actors.filter(({ system }) => system.available)).toHaveLength(4);
    expect(pageOf(notes, "Cold open")).toMatch(/at the Starlite.*Dee Whitlock and Marcus Bell.*Tina Ruiz/s);
    expect(pageOf(notes, "Set-up")).toMatch(/Last Skate ended.*only the beginning.*last commission/s);
    expect(pageOf(notes, "Endings")).toContain("Finish the record");
  });

  it("gives a Horror from elsewhere a story under its own name", () => {
    const { preview, script } = draftOf({ horror: { name: "The Floor Guard" } });
    expect(preview.horror).toMatchObject({ slug: "", name: "The Floor Guard" });
    expect(script.happened.join(" ")).toContain("The Floor Guard was not finished");
  });

  it("has a whole new cast if nobody lived, and two newcomers however many did", () => {
    const nobody = draftOf({ survivors: [] });
    expect(namesOf(nobody)).toHaveLength(6);
    expect(nobody.script.happened.join(" ")).toContain("Nobody was left");
    const newcomers = namesOf(draftOf({ survivors: namesOf(nobody).map((name) => ({ name })) }));
    expect(newcomers).toHaveLength(2);
    expect(newcomers.filter((name) => namesOf(nobody).includes(name))).toEqual([]);
  });

  it("is numbered in place of the last one", () => {
    expect(draftOf({ title: "Last Skate II: Closing Time", part: 3 }).preview.title).toMatch(
      /^Last Skate 3: /,
    );
  });

  it.each(GAMES)("in %s keeps users' text as text, however long it is", (game) => {
    const odd = "<b>x</b> <lair> {{cast}} [[/r 1d6]] [a](actor:b) | # *".padEnd(400, "w");
    const names = Array.from("abcd", (letter) => letter + odd);
    const { adventure } = filmOf({
      ...RECIPE,
      game,
      place: "hospital-wing",
      sequel: {
        ...SEQUEL,
        title: odd,
        place: odd,
        stoppedBy: odd,
        horror: { name: odd },
        survivors: names.map((name) => ({ name })),
        fallen: names,
      },
    });
    const html = [
      adventure.description,
      ...adventure.journal.flatMap(({ pages }) => pages.map(({ text }) => text.content)),
    ].join();
    expect(html).toContain("&lt;b&gt;x&lt;/b&gt; &lt;lair&gt; {{cast}}");
    expect(html).not.toMatch(/<b>|\[\[\/r/);
  });
});

describe("a mistake in a source names its file and its cause", () => {
  const [PLACE, STORY] = ["places/diner/story.yaml", "horrors/beekeeper/story.yaml"];

  it.each([
    [PLACE, "  kitchen:", "  galley:", "rooms.kitchen is missing, and plan.yaml has it"],
    [PLACE, "shed: garage", "shed: trailer", "spots.shed must be a room that every plan has"],
    [PLACE, "gas-can:", "bazooka:", 'there is no piece of gear called "bazooka"'],
    [STORY, "<in lair>", "<in attic>", "has an unknown placeholder, <in attic>"],
    [STORY, "room: lair", "room: attic", 'not "attic"'],
    [STORY, "lastShot: [", "lastShot: [21, ", "pitch.lastShot has no row 21"],
    ["horrors/beekeeper/horror.yaml", "effect: story", "effect: tickle", 'not "tickle"'],
    ["archetypes/nurse.yaml", "mend: 2", "mend: 1", "skills must place 2, 1, 1, 0, 0 and -1"],
  ])("%s: %j as %j", (name, from, to, cause) => {
    const file = `packs/studio/${name}`;
    // Only the edited file is parsed again, which spares half a second.
    const mistaken = edited(file, from, to);
    // Parsing every file again would take seconds.
    const isParsed = (each: string): boolean => each !== file && each.endsWith(".yaml");
    const sources: Sources = {
      ...studio.sources,
      data: (each, schema) => (isParsed(each) ? studio.sources : mistaken).data(each, schema),
      text: (each) => mistaken.text(each),
      icon: (icon) => mistaken.icon(icon),
    };
    const build = (): unknown => horrorsCompendium(loadStudio(sources, studio.kit), new Gallery(sources));
    expect(build).toThrow(new RegExp(`^${file}: .*${cause}`, "s"));
  });
});
