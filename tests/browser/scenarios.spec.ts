import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import sharp from "sharp";
import { writeZip } from "../../tools/zip.fixture.ts";
import { AWKWARD, bytesOf, cabin, motel } from "../../src/content/files/samples.fixture.ts";
import { ROOT } from "../../tools/project.js";
import { writeTree } from "../../tools/scratch.fixture.ts";
import { expectLegible } from "./support/legibility.ts";
import { expect } from "./support/table.ts";
import { drop, expectWhole, test } from "./support/worlds.ts";

const HOSTILE = `<p onclick="alert(1)">No vacancy.</p><script>alert(2)</script>`;

const shelfOf = ({ page }) => page.locator(".sth-welcome");
const postersOf = ({ page }) => page.locator(".sth-poster");
const census = ({ page }) =>
  page.evaluate(() => ({
    actors: game.actors.filter(({ type }) => type !== "night").length,
    scenes: game.scenes.filter(({ id }) => id !== "NUEDEFAULTSCENE0").length,
    journal: game.journal.size,
  }));

async function openShelf(gm) {
  await gm.closeWindows();
  await gm.tab("Settings");
  await gm.press(gm.page.locator("#settings"), "Scenarios");
  await expect(shelfOf(gm)).toBeVisible();
}

/** Gives what the hook `scream.scenario` told. */
async function start(gm, button = "Start the night") {
  await gm.page.evaluate(
    () => void Hooks.once("scream.scenario", (told, more) => (globalThis.told = { ...told, ...more })),
  );
  await gm.press(shelfOf(gm), button);
  await expect(shelfOf(gm)).toHaveCount(0);
  const told = await gm.page.evaluate(() => globalThis.told);
  await expect(gm.night).toBeVisible();
  if (told.journal) await expect(gm.page.locator(".journal-sheet")).toBeVisible();
  return told;
}

async function startNamed(gm, name) {
  await shelfOf(gm).getByRole("button", { name, exact: true }).click();
  return start(gm);
}

async function mapFile(format, changes = {}) {
  const create = { width: 800, height: 600, channels: 3, background: "#4a3526" };
  const picture = await sharp({ create }).toFormat(format).toBuffer();
  return bytesOf(cabin({ image: picture.toString("base64"), ...changes }));
}

test("each scenario on the shelf starts from an empty world, and again without harm @long", async ({
  table,
  inAnotherWorld,
}, testInfo) => {
  const gm = await table.join("Gamemaster");
  await expect(postersOf(gm).first()).toBeVisible();
  const [first, ...others] = await postersOf(gm).allInnerTexts();

  async function startsWhole(gm, name) {
    const told = await startNamed(gm, name);
    const active = await gm.page.evaluate(() => game.scenes.active.id);
    expect(told).toEqual({
      name,
      game: expect.any(String),
      scene: active,
      journal: expect.any(String),
      actors: expect.any(Array),
      resumed: false,
    });
    expect((await gm.state()).game).toBe(told.game);
    expect(told.actors).toHaveLength((await census(gm)).actors);
    await expectWhole(gm);
    return told;
  }
  for (const name of others) {
    await inAnotherWorld({ worldId: "empty" }, async (table) =>
      startsWhole(await table.join("Gamemaster"), name),
    );
  }
  const { actors, scene } = await startsWhole(gm, first);
  const before = await census(gm);
  const victim = await gm.page.evaluate(() => game.actors.find(({ type }) => type === "character").id);
  await gm.update(victim, { name: AWKWARD, system: { wounds: { value: 2 } } });

  await test.step("going back keeps the play", async () => {
    await gm.reload();
    await openShelf(gm);
    expect(await start(gm, "Back to this scenario")).toMatchObject({ scene, resumed: true });
    await gm.sees(victim, { wounds: 2 });
    expect(await census(gm)).toEqual(before);
  });

  await test.step("starting over lists what it replaces, and a failure puts it all back", async () => {
    await openShelf(gm);
    await gm.press(shelfOf(gm), "Start over");
    await expect(shelfOf(gm).getByRole("alert")).toContainText(AWKWARD);
    await expectLegible(gm.page, testInfo, "start-over", shelfOf(gm));
    await gm.page.evaluate(() => void Hooks.once("preImportAdventure", () => false));
    await gm.press(shelfOf(gm), "Replace these");
    await expect(shelfOf(gm).getByRole("alert")).toContainText("A module may have prevented it");
    await gm.sees(victim, { wounds: 2 });
    expect(await census(gm)).toEqual(before);

    await gm.press(shelfOf(gm), "Start over");
    await start(gm, "Replace these");
    await gm.sees(victim, { wounds: 0 });
    expect(await census(gm)).toEqual(before);
  });

  await test.step("a fresh copy stands beside it, and needs nothing of it", async () => {
    await gm.update(victim, { system: { wounds: { value: 1 } } });
    await openShelf(gm);
    const copy = await start(gm, "Start a fresh copy");
    await gm.sees(victim, { wounds: 1 });
    expect(await census(gm)).toMatchObject({ actors: 2 * before.actors, scenes: 2 * before.scenes });
    expect([copy.scene, ...copy.actors].filter((id) => [scene, ...actors].includes(id))).toEqual([]);
    await expectWhole(gm);
  });
});

test("a scenario made from an imported map is shared, and plays in other worlds", async ({
  table,
  inAnotherWorld,
}, testInfo) => {
  const look = (seat, name, subject) => expectLegible(seat.page, testInfo, name, subject);
  const gm = await table.join("Gamemaster");
  const importer = gm.page.locator(".sth-map-import");
  const importMap = (seat, name, bytes) =>
    seat.page.evaluate(
      ([name, bytes]) => game.system.api.importMap(new File([new Uint8Array(bytes)], name)),
      [name, [...bytes]],
    );
  const webp = await mapFile("webp");

  await test.step("a bad map gets its cause and creates nothing", async () => {
    await drop(shelfOf(gm), "cabin.dd2vtt", webp.subarray(0, 400));
    await expect(importer.getByRole("alert")).toContainText("cut short");
    await look(gm, "map-refused", importer);
    expect(await importMap(gm, "a.uvtt", bytesOf(cabin()))).toMatchObject({
      ok: false,
      reason: "brokenPicture",
    });
    expect(await census(gm)).toMatchObject({ scenes: 0 });
  });

  await test.step("maps come in by the Scenes tab and by the API", async () => {
    await gm.closeWindows();
    await gm.tab("Scenes");
    await gm.press(gm.page.locator("#scenes"), "Import a map");
    const chooser = gm.page.waitForEvent("filechooser");
    await gm.press(importer, "Choose a file");
    await (await chooser).setFiles({ name: `${AWKWARD}.DD2VTT`, mimeType: "", buffer: Buffer.from(webp) });
    await expect(importer.getByRole("heading", { level: 2 })).toHaveText(AWKWARD);
    await expect(importer).toContainText("1 wall outside the picture");
    await look(gm, "map-summary", importer);
    await gm.press(importer, "Make the windows open doors");
    await expect(importer).toContainText("1 open door");
    await gm.press(importer, "Show me the scene");
    await expect(gm.page.locator(".map-picture")).toBeVisible();

    for (const format of ["png", "jpeg"]) {
      expect(await importMap(gm, format, await mapFile(format))).toEqual({
        ok: true,
        id: expect.any(String),
      });
    }
    expect(await importMap(gm, "bare.uvtt", bytesOf(cabin({ image: "" })))).toMatchObject({ ok: true });
    await expect(gm.notifications).toContainText("holds no picture");
  });

  const zip = testInfo.outputPath("shared.zip");
  await test.step("the GM shares it, after a night of play", async () => {
    await gm.page.evaluate(async (name) => {
      const scene = game.scenes.getName(name);
      const ownership = { default: 1, [game.users.getName("Player 1").id]: 3 };
      const skills = { sports: 2, cool: 0, read: 1, escape: 1, attack: 0, mend: -1 };
      const system = { skills, wounds: { value: 3 }, hope: { value: 4 } };
      const items = [{ name: "Torch", type: "gear", system: { state: "ruined" } }];
      const ana = await Actor.create({ name: "Ana", type: "character", ownership, system, items });
      const horror = await Actor.create({ name: "The Hummer", type: "horror" });
      await Actor.create({ name: "Bystander", type: "character" });
      const picture = game.scenes.getName("png").getFlag("scream-the-horror", "background");
      const content = `<p>${ana.link}</p><img src="${picture}">`;
      const pages = [{ name: "Cold open", text: { content } }];
      const journal = await JournalEntry.create({ name: "Keeper's notes", pages });
      await RollTable.create({
        name: "Noises",
        formula: "1d1",
        description: '<img src="worlds/stand-in/noises.svg">',
      });
      const token = (await horror.getTokenDocument({ x: 300, y: 300 }, { parent: scene })).toObject();
      const apparition = { ...token, flags: { "scream-the-horror": { apparition: true } } };
      await scene.createEmbeddedDocuments("Token", [token, apparition]);
      await scene.createEmbeddedDocuments("Note", [{ x: 200, y: 200, entryId: journal.id }]);
      await game.system.api.run({ type: "horrorMove", move: "1.4", scene: scene.id });
    }, AWKWARD);
    await openShelf(gm);
    await gm.press(shelfOf(gm), "Share scenario");
    const share = gm.page.locator(".sth-share");
    await share.getByLabel("Title").fill(AWKWARD);
    await share.getByLabel("Back of the box").fill("Something <hums>.");
    await share.getByRole("checkbox", { name: AWKWARD }).check();
    await expect(share).toContainText("Press “Restore the scene” first");
    await gm.run({ type: "restoreScene" });
    await share.getByRole("checkbox", { name: "Noises" }).check();
    await expect(share).toContainText("Linked, so coming along: The Hummer, Keeper's notes, Ana");
    const downloading = gm.page.waitForEvent("download");
    await gm.press(share, "Download the zip");
    await (await downloading).saveAs(zip);
    await expect(share.locator(".sth-receipt")).toContainText("2 media files");
    await expect(share.locator(".sth-omitted")).toContainText("noises.svg");
    await look(gm, "share", share);
  });

  const bytes = readFileSync(zip);
  const files = unzipSync(bytes);
  const manifest = JSON.parse(strFromU8(Object.values(files)[0]));
  expect(manifest.compatibility.minimum).toBe(await gm.page.evaluate(() => game.version));

  async function expectPlayable(gm) {
    await gm.page.evaluate(() => game.tables.getName("Noises").delete().then(Boolean));
    await expectWhole(gm);
    expect(await census(gm)).toEqual({ actors: 2, scenes: 1, journal: 1 });
    await gm.sees("Ana", { wounds: 0, hope: 0, gear: ["ready"] });
    const scene = await gm.page.evaluate(() => {
      const { name, walls, lights, tokens } = game.scenes.active;
      const doors = walls.filter(({ door }) => door).map(({ c, ds }) => [...c, ds]);
      return { name, doors, walls: walls.size, lights: lights.size, tokens: tokens.size };
    });
    const doors = [
      [300, 100, 400, 100, 0],
      [700, 200, 700, 300, 1],
    ];
    expect(scene).toEqual({ name: AWKWARD, doors, walls: 11, lights: 1, tokens: 1 });
  }

  async function enableAndStart(table) {
    const gm = await table.join("Gamemaster");
    await expect(postersOf(gm).first()).toBeVisible();
    await expect(postersOf(gm).filter({ hasText: "O'Neil" })).toHaveCount(0);
    await gm.closeWindows();
    await gm.tab("Settings");
    await gm.page.getByLabel("Enable the module").check();
    await expect(gm.notifications).not.toBeEmpty();
    await gm.reload();
    await startNamed(gm, AWKWARD);
    await expectPlayable(gm);
    return gm;
  }

  // Always Foundry 14, so that the run on 13 also carries a scenario forward.
  await test.step("dropped on a shelf", () =>
    inAnotherWorld({ worldId: "dropped", generation: 14 }, async (table) => {
      const [gm, player] = await Promise.all([table.join("Gamemaster"), table.join("Player 1")]);
      const newer = motel();
      newer.scenario.core = "15.400";
      for (const [file, cause] of [
        [bytes.subarray(0, -30), "cut short"],
        [writeZip(newer), "needs Foundry 15.400"],
        [
          writeZip(motel({ actors: [{ ...newer.scenario.adventure.actors[0], type: "dragon" }] })),
          "cannot read “Clerk”",
        ],
      ]) {
        await drop(shelfOf(gm), "bad.zip", file);
        await expect(shelfOf(gm).getByRole("alert")).toContainText(cause);
      }
      expect(await gm.page.evaluate(() => game.settings.get("scream-the-horror", "shelved"))).toEqual([]);

      await drop(
        shelfOf(gm),
        "hostile.zip",
        writeZip({
          ...motel({ name: "Motel", description: HOSTILE }),
          media: new Map([["1-lobby.png", Object.values(files)[2]]]),
        }),
      );
      await expect(shelfOf(gm).locator(".sth-blurb")).toHaveText("No vacancy.");
      const stored = await gm.page.evaluate(async () =>
        (await fetch(game.settings.get("scream-the-horror", "shelved")[0].path)).text(),
      );
      expect(stored).not.toContain("alert(");
      await gm.press(shelfOf(gm), "Take it off the shelf");
      await expect(postersOf(gm).filter({ hasText: "Motel" })).toHaveCount(0);

      await drop(shelfOf(gm), "from a friend (1).zip", bytes);
      await expect(shelfOf(gm).locator(".sth-blurb")).toHaveText("Something <hums>.");
      await look(gm, "shelf", shelfOf(gm));
      await gm.reload();
      await startNamed(gm, AWKWARD);
      await expectPlayable(gm);

      expect(await importMap(player, "a.uvtt", webp)).toMatchObject({ ok: false, reason: "gmOnly" });
      await player.press(player.page.locator(".sth-casting"), "Ana");
      await player.press(player.sheet, "Close Window");
      await player.roll("cool", [9, 9]);
      await expect(gm.messages.filter({ hasText: "Ana" })).not.toHaveCount(0);
    }));

  await test.step("unzipped into the modules folder, on a server that refuses a map's upload", () => {
    // A file where the maps' folder belongs.
    const install = (modules) => writeTree(modules, { ...files, "../files/maps": "" });
    return inAnotherWorld({ worldId: "unzipped", install }, async (table) => {
      const gm = await enableAndStart(table);
      expect(await importMap(gm, "a.uvtt", webp)).toMatchObject({ ok: false, reason: "uploadRefused" });
      expect(await census(gm)).toMatchObject({ scenes: 1 });
    });
  });

  await test.step("packed into a compendium", () => {
    const install = (modules) =>
      execFileSync(process.execPath, [join(ROOT, "build/cli/main.js"), "pack", zip, "--out", modules]);
    return inAnotherWorld({ worldId: "packed", install }, enableAndStart);
  });
});
