import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { unzipSync, zipSync } from "../../../tools/zip.fixture.ts";
import { LIMITS } from "../files/limits.ts";
import { bytesOf, id, motel, PNG, problemFrom, SEEDED, withValueReplaced } from "../files/samples.fixture.ts";
import { cleanScenario } from "./clean.ts";
import { linksIn, withNewIds } from "./links.ts";
import { mapMedia, mediaIn } from "./media.ts";
import { writeJson } from "./scenario.ts";
import { openZip, readZip, writeZip } from "./zip.ts";

const { scenario } = motel();
const zipOf = (json, others = { "motel/media/1-lobby.png": PNG }) =>
  zipSync({ "motel/scenario.json": bytesOf(json), ...others });

const reasonFor = async (zip) => (await problemFrom(readZip(zip)))?.reason;

/** A zip whose table of contents claims another unpacked size for its first entry. */
function claiming(size, level = 0) {
  const zip = Buffer.from(zipSync({ "scenario.json": bytesOf(scenario) }, { level }));
  zip.writeUInt32LE(size, zip.indexOf("PK\x01\x02") + 24);
  return zip;
}

describe("the zip", () => {
  test("gives back what went in, whatever the text", async () => {
    const name = fc.string({ unit: "grapheme", maxLength: 20 }).map((text) => `<${text}>`);
    await fc.assert(
      fc.asyncProperty(name, fc.uint8Array(), async (name, bytes) => {
        const bundle = { ...motel({ name }), media: new Map([["1-lobby.png", bytes]]) };
        expect(await readZip(await writeZip(bundle))).toEqual(bundle);
      }),
      { ...SEEDED, numRuns: 50 },
    );
  });

  test("is a module's folder to another library, with its media left as they are", async () => {
    const zip = await writeZip(motel());
    const files = unzipSync(zip);
    expect(Object.keys(files)).toEqual([
      "motel/module.json",
      "motel/scenario.json",
      "motel/media/1-lobby.png",
    ]);
    expect(JSON.parse(new TextDecoder().decode(files["motel/scenario.json"]))).toEqual(scenario);
    expect(Buffer.from(zip).includes(PNG)).toBe(true);
  });

  test("a damaged picture fails its checksum", async () => {
    const zip = Buffer.from(await writeZip(motel()));
    zip[zip.indexOf("pixels")]++;
    expect(await reasonFor(zip)).toBe("brokenZip");
  });

  test.for(["", "Downloads/motel/", "motel\\"])(
    "may be zipped again under %j, with litter",
    async (folder) => {
      const zip = zipSync({
        [`${folder}scenario.json`]: bytesOf(scenario),
        [`${folder}media/1-lobby.png`]: PNG,
        [`${folder}script.js`]: PNG,
        "__MACOSX/._scenario.json": PNG,
      });
      expect(await readZip(zip)).toEqual(motel());
    },
  );

  const naming = (name) => zipOf(motel({ img: `modules/motel/media/${name}` }).scenario);
  const crowd = Object.fromEntries(Array.from({ length: LIMITS.zipEntries }, (_, n) => [`${n}/`, {}]));
  const [clerk] = scenario.adventure.actors;
  const saying = (content) =>
    motel({ journal: [{ _id: id("notes"), name: "Notes", pages: [{ text: { content } }] }] }).scenario;
  const walls = Array(LIMITS.walls + 1).fill({});

  test.for([
    ["notAZip", PNG],
    ["noScenario", zipSync({ "other/module.json": PNG })],
    ["severalScenarios", zipOf(scenario, { "other/scenario.json": PNG })],
    ["notAScenario", zipOf({ ...scenario, format: "other" })],
    ["newerScenario", zipOf({ format: scenario.format, version: 3 })],
    ["badField", zipOf({ ...scenario, id: "../systems" })],
    ["badField", zipOf(motel({ actors: Array(2).fill(scenario.adventure.actors[0]) }).scenario)],
    ["missingMedia", zipOf(scenario, {})],
    ["badMedia", naming("../../other.png")],
    ["badMedia", naming("drawing.svg")],
    ["unsafePath", zipOf(scenario, { "motel/../../x.png": PNG })],
    ["unsafePath", zipOf(scenario, { "..\\x.png": PNG })],
    ["unsafePath", zipOf(scenario, { "/x.png": PNG })],
    ["unsafePath", zipOf(scenario, { "C:x.png": PNG })],
    ["tooBigUnpacked", claiming(LIMITS.unpackedBytes + 1)],
    ["tooMuchData", claiming(LIMITS.dataBytes + 1)],
    ["tooIntricate", zipOf(motel({ flags: { a: Array(LIMITS.values).fill(0) } }).scenario)],
    ["tooDeepText", zipOf(saying("<div>".repeat(200_000)))],
    ["tooDeepText", zipOf(motel({ caption: "<b>".repeat(LIMITS.htmlDepth + 1) }).scenario)],
    ["unknownType", zipOf(motel({ actors: [{ ...clerk, type: "dragon" }] }).scenario)],
    [
      "unknownType",
      zipOf(motel({ actors: [{ ...clerk, items: [{ name: "Zap", type: "spell" }] }] }).scenario),
    ],
    ["unknownType", zipOf(motel({ items: [clerk] }).scenario)],
    ["unknownType", zipOf(motel({ journal: [{ ...clerk, pages: [{ type: "quests.quest" }] }] }).scenario)],
    ["brokenZip", claiming(100_000)],
    ["brokenZip", claiming(100_000, 6)],
    ["brokenZip", claiming(100)],
    ["brokenZip", claiming(100, 6)],
    ["tooManyFiles", zipOf(scenario, crowd)],
    ["tooManyWalls", zipOf(motel({ scenes: [{ _id: id("maze"), name: "Maze", walls }] }).scenario)],
    ["tooIntricate", zipOf(motel({ flags: { a: JSON.parse("[".repeat(99) + "]".repeat(99)) } }).scenario)],
  ])("%s", async ([reason, zip]) => {
    expect(await reasonFor(zip)).toBe(reason);
  });

  test("a long text is not a deep one, even where it leaves its tags open", async () => {
    const long = "<p>One<br><img src=''><ul><li>two<li>three</ul>".repeat(1000);
    expect(await reasonFor(zipOf(saying(long + "<div>".repeat(LIMITS.htmlDepth))))).toBeUndefined();
  });

  test("what cleaning swells past a limit is refused before it is stored", async () => {
    const opening = openZip(zipOf(saying("Text")), (html) => html && "x".repeat(LIMITS.dataBytes));
    expect((await problemFrom(opening))?.reason).toBe("tooMuchData");
  });

  test("what is written is no longer than what was read", () => {
    const json = motel({ flags: { a: [[[[Array(1000).fill(0)]]]] } }).scenario;
    expect(writeJson(json).length).toBeLessThanOrEqual(bytesOf(json).length + 1);
  });

  test("cut anywhere, it is called cut", async () => {
    const zip = await writeZip(motel());
    for (let length = 2; length < zip.length; length++) {
      expect(await reasonFor(zip.subarray(0, length)), `${length}`).toBe("brokenZip");
    }
  });

  test("with any byte changed, it is refused or reads the same", async () => {
    const whole = await writeZip(motel());
    await fc.assert(
      fc.asyncProperty(fc.nat(), fc.nat(255), async (place, byte) => {
        const reading = readZip(whole.with(place % whole.length, byte));
        await problemFrom(reading.then((read) => expect(read).toEqual(motel())));
      }),
      SEEDED,
    );
  });

  test("with any value in any place, it is refused or can be cleaned and copied", async () => {
    await fc.assert(
      fc.asyncProperty(fc.nat(), fc.jsonValue({ maxDepth: 2 }), async (place, value) => {
        const reading = readZip(zipOf(withValueReplaced(scenario, place, value)));
        await problemFrom(
          reading.then((read) => {
            const copy = withNewIds(cleanScenario(read.scenario, String).adventure, () => id("new"));
            expect([read.scenario.id, copy.name]).toEqual([
              expect.stringMatching(/^[a-z0-9-]+$/),
              expect.any(String),
            ]);
          }),
        );
      }),
      SEEDED,
    );
  });
});

describe("cleaning", () => {
  const cleaned = (changes) => cleanScenario(motel(changes).scenario, (html) => `clean(${html})`).adventure;

  test("reaches every HTML field and no plain one", () => {
    const system = { notes: "a", tagline: "b" };
    const pages = [{ text: { content: "c" }, image: { caption: "d" } }];
    expect(cleaned({ caption: "e", actors: [{ name: "<f>", system }], journal: [{ pages }] })).toMatchObject({
      caption: "clean(e)",
      actors: [{ name: "<f>", system: { notes: "clean(a)", tagline: "b" } }],
      journal: [{ pages: [{ text: { content: "clean(c)" }, image: { caption: "d" } }] }],
    });
  });

  test("drops whatever could run, and the Night", () => {
    const behaviors = ["executeScript", "executeMacro", "module.trap", "pauseGame"].map((type) => ({ type }));
    const { scenes, journal, actors } = cleaned({
      scenes: [{ regions: [{ behaviors }], flags: { core: { a: 1 }, "active-tiles": { code: "x" } } }],
      journal: [JSON.parse('{"text.content":"x","==text":{},"__proto__":{"a":1},"src":" javascript:x"}')],
      actors: [{ type: "night" }],
    });
    expect(scenes).toEqual([
      { regions: [{ behaviors: [{ type: "pauseGame" }] }], flags: { core: { a: 1 } } },
    ]);
    expect(JSON.stringify([journal, actors])).toBe('[[{"src":null}],[]]');
  });

  test("macros do not survive reading", async () => {
    const macros = [{ _id: id("macro"), name: "Run", type: "script" }];
    expect((await readZip(zipOf(motel({ macros }).scenario))).scenario.adventure).not.toHaveProperty(
      "macros",
    );
  });
});

describe("links and media", () => {
  test("links are found in fields and text, but not in compendium addresses or file names", () => {
    const text = `@UUID[JournalEntry.${id("a")}.JournalEntryPage.${id("page")}] @Actor[${id("b")}]
      [[/show JournalEntry.${id("shown")}]]
      @UUID[Compendium.x.y.Item.${id("packed")}]`;
    const data = {
      text,
      tokens: [{ actorId: id("c") }],
      documentUuid: `Item.${id("d")}`,
      thumb: `${id("e")}.png`,
    };
    expect(linksIn(data)).toEqual(["a", "b", "shown", "c", "d"].map(id));
  });

  test("a copy links only to itself", () => {
    let count = 0;
    const copy = withNewIds(scenario.adventure, () => id(`new${++count}x`));
    const [[clerk], [notes], [lobby]] = [copy.actors, copy.journal, copy.scenes];
    expect(linksIn(copy).sort()).toEqual([clerk._id, notes._id, lobby._id]);
    expect(clerk._id).toBe(id("new1x"));
    expect(scenario).toEqual(motel().scenario);
  });

  test("media are found in fields and HTML, but not in names", () => {
    const data = { name: "a.png", texture: { src: "b.png" }, content: '<img alt="" src="c.png?x&amp;y">' };
    expect(mediaIn(data)).toEqual(["b.png", "c.png?x&y"]);
    expect(mapMedia(data, (path) => `m/${path}`).content).toBe('<img alt="" src="m/c.png?x&amp;y">');
  });
});
