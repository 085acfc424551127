// Films that are made at the table.
import { readFile } from "node:fs/promises";
import { AWKWARD } from "../../src/content/files/samples.fixture.ts";
import { expect } from "./support/table.ts";
import { drop, expectWhole, test } from "./support/worlds.ts";

test.use({ viewport: { width: 1366, height: 768 } });

const shelfOf = ({ page }) => page.locator(".sth-welcome");
const studioOf = ({ page }) => page.locator(".sth-studio");
const castOf = (seat) => studioOf(seat).locator(".sth-studio-role strong");
const census = ({ page }) =>
  page.evaluate(() => ({
    actors: game.actors.filter(({ type }) => type !== "night").length,
    scenes: game.scenes.size,
    journal: game.journal.size,
    shelved: game.settings.get(game.system.id, "shelved").length,
  }));
const mapOf = ({ page }) =>
  page.evaluate(() => {
    const { name, walls, lights, notes, tokens } = game.scenes.active;
    return { name, walls: walls.size, lights: lights.size, pins: notes.size, tokens: tokens.size };
  });

async function create(gm) {
  await gm.press(studioOf(gm), "Create");
  // Painting takes seconds, and far longer beside other stories.
  await expect(studioOf(gm)).toHaveCount(0, { timeout: 90_000 });
}

async function startTheNight(gm) {
  await gm.press(shelfOf(gm), "Start the night");
  await expect(gm.night).toBeVisible();
}

test("a film is made, played, shared, and started in an empty world @both", async ({
  table,
  inAnotherWorld,
}, testInfo) => {
  const gm = await table.join("Gamemaster");
  const studio = studioOf(gm);
  const empty = await census(gm);
  let cast;

  await test.step("a part is rolled again and the rest stays, and a seed brings its film back", async () => {
    await gm.press(shelfOf(gm), "Make a film");
    const seed = async (text) => {
      await studio.getByLabel("Seed").fill(text);
      await studio.getByLabel("Seed").blur();
    };
    await expect(castOf(gm)).toHaveCount(6);
    const opening = await castOf(gm).allInnerTexts();
    await seed(AWKWARD);
    await expect(castOf(gm)).not.toHaveText(opening, { useInnerText: true });
    cast = await castOf(gm).allTextContents();
    await castOf(gm).first().click();
    await expect(castOf(gm).first()).not.toHaveText(cast[0]);
    expect((await castOf(gm).allTextContents()).slice(1)).toEqual(cast.slice(1));
    await seed("another");
    await seed(AWKWARD);
    await expect(castOf(gm)).toHaveText(cast);
    if (table.generation === 14) await gm.expectLegible(testInfo, "studio");
  });

  await test.step("Cancel leaves nothing, and Create leaves ordinary documents", async () => {
    await gm.press(studio, "Create");
    await expect(studio.getByRole("progressbar")).toBeVisible();
    await gm.picture(testInfo, "making");
    await gm.press(studio, "Cancel");
    await expect(gm.button(studio, "Create")).toBeVisible();
    expect(await census(gm)).toEqual(empty);

    await studio.getByLabel("The film's title").fill(AWKWARD);
    await create(gm);
    await gm.picture(testInfo, "shelf");
    expect(await census(gm)).toMatchObject({ scenes: empty.scenes + 1, shelved: 1 });
    await startTheNight(gm);
    await expectWhole(gm);
    await gm.picture(testInfo, "started");
  });

  await test.step("a Move acts on its map", async () => {
    const player = await table.join("Player 1");
    await player.picture(testInfo, "casting");
    await player.press(player.page.locator(".sth-casting"), cast[0]);
    await expect(gm.token(cast[0])).toBeAttached();
    await gm.closeWindows();
    const lit = () =>
      player.page.evaluate(() => game.scenes.active.lights.filter(({ hidden }) => !hidden).length);
    const before = await lit();
    const room = await gm.page.evaluate(
      () => game.system.api.rooms().find(({ lights }) => lights.length > 0).name,
    );
    await gm.playMove("Lights", { pick: [room] });
    await expect.poll(lit).toBeLessThan(before);
    await gm.picture(testInfo, "played");
    expect(await gm.run({ type: "restoreScene" })).toMatchObject({ ok: true });
    await player.page.close();
  });

  const map = await mapOf(gm);
  await gm.tab("Settings");
  await gm.press(gm.page.locator("#settings"), "Scenarios");
  await gm.press(shelfOf(gm), "Share scenario");
  await expect(gm.page.locator(".sth-share").getByLabel("Title")).toHaveValue(AWKWARD);
  const downloading = gm.page.waitForEvent("download");
  await gm.picture(testInfo, "share");
  await gm.press(gm.page.locator(".sth-share"), "Download the zip");
  const zip = await readFile(await (await downloading).path());
  await expect(gm.page.locator(".sth-omitted")).toHaveCount(0);

  await inAnotherWorld({ worldId: "empty" }, async (other) => {
    const gm = await other.join("Gamemaster");
    await drop(shelfOf(gm), "film.zip", zip);
    await expect(gm.button(shelfOf(gm), "Take it off the shelf")).toBeVisible();
    await startTheNight(gm);
    await expectWhole(gm);
    expect(await mapOf(gm)).toEqual(map);
    expect(await gm.page.evaluate(() => game.system.api.story().acts)).toHaveLength(3);
    expect(await gm.page.evaluate(() => game.actors.map(({ name }) => name))).toEqual(
      expect.arrayContaining(cast),
    );
  });
});

test("a GM's own film needs no map, a player builds a face, and a sequel is made for them @v14", async ({
  table,
}, testInfo) => {
  const [gm, player] = await Promise.all([table.join("Gamemaster"), table.join("Player 1")]);

  await test.step("the board lists what is missing", async () => {
    await gm.press(shelfOf(gm), "I'll build my own");
    await studioOf(gm).getByLabel("The film's title").fill("Dead Air");
    await gm.expectLegible(testInfo, "own");
    await create(gm);
    await expect(gm.night).toContainText("Still missing: 4");
    await gm.picture(testInfo, "missing");
    await gm.press(gm.night, "Make it");
    await expect(gm.night).toContainText("Still missing: 3");
  });

  const { id } = await player.run({ type: "newCharacter", name: "Wren" });
  await test.step("a face needs no right to upload", async () => {
    await player.closeWindows();
    await player.openSheet(id);
    await player.picture(testInfo, "faceless");
    await player.press(player.sheet, "Build a face");
    const builder = player.page.locator(".sth-faces");
    const portrait = builder.locator(".sth-portrait");
    const first = await portrait.getAttribute("src");
    await player.press(builder, "Shuffle");
    await expect(portrait).not.toHaveAttribute("src", first);
    await player.press(builder, "The one before");
    await expect(portrait).toHaveAttribute("src", first);
    await player.press(builder, "Hair: next");
    await player.expectLegible(testInfo, "face");
    await player.press(builder, "Use this face");
    await expect(builder).toHaveCount(0);
    const types = await player.page.evaluate((id) => {
      const { img, prototypeToken } = game.actors.get(id);
      return Promise.all(
        [img, prototypeToken.texture.src].map(async (path) => [
          path.split("/")[0],
          (await (await fetch(path)).blob()).type,
        ]),
      );
    }, id);
    expect(types).toEqual([
      ["worlds", "image/webp"],
      ["worlds", "image/webp"],
    ]);
    await player.picture(testInfo, "faced");
  });

  await test.step("the sequel keeps the survivor and The Horror", async () => {
    await gm.closeWindows();
    for (const type of ["reveal", "rollCredits"]) expect(await gm.run({ type })).toMatchObject({ ok: true });
    await gm.press(gm.page.locator(".sth-credits-window"), "Sequel");

    await gm.press(gm.sequel, "Make a film");
    await expect(studioOf(gm)).toContainText("A sequel to Dead Air");
    await gm.picture(testInfo, "sequel-studio");
    await create(gm);
    await gm.picture(testInfo, "sequel");
    await gm.beginSequel();
    await expect(player.token("Wren")).toBeAttached();
    await expect(gm.page.locator(".journal-sheet")).toContainText(/Wren/);
    await expect(gm.token("The Thing")).toBeAttached();
    await gm.picture(testInfo, "sequel-begun");

    expect(await gm.run({ type: "undo" })).toMatchObject({ ok: true });
    await expect
      .poll(() => player.page.evaluate(() => game.scenes.active?.name), "the first film has no map")
      .toBeUndefined();
  });
});
