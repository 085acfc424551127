import sharp from "sharp";
import { bytesOf } from "../../src/content/files/samples.fixture.ts";
import { boathouse, house14 } from "../../src/content/scene-file/scenes.fixture.ts";
import { expect } from "./support/table.ts";
import { drop, expectWhole, test } from "./support/worlds.ts";

test.use({ viewport: { width: 1366, height: 768 } });

const picture = (width, height) => sharp({ create: { width, height, channels: 3, background: "#456" } });

// Only the second half differs between versions, so 13 plays that alone.
test("a GM draws rooms over a picture, and imports a scene's JSON with its own", async ({
  table,
}, testInfo) => {
  const gm = await table.join("Gamemaster");
  const { page } = gm;
  const [importer, editor] = [page.locator(".sth-map-import"), page.locator(".sth-sketch")];
  const count = () => page.evaluate(() => [game.scenes.size, game.journal.size]);

  async function drawRooms() {
    const before = await count();
    await drop(page.locator(".sth-welcome"), "Cabin 12x8.jpg", await picture(1200, 800).jpeg().toBuffer());
    await expect(editor.getByLabel("Squares across")).toHaveValue("12");
    await gm.press(editor, "Next");
    const { x, y, width } = await editor.locator(".sth-sketch-sheet").boundingBox();
    const at = (column, row) => [x + (column * width) / 12, y + (row * width) / 12];
    const drag = async (from, to) => {
      await page.mouse.move(...from);
      await page.mouse.down();
      await page.mouse.move(...to);
      await page.mouse.up();
    };
    const keys = async (...names) => {
      for (const name of names) await page.keyboard.press(name);
    };
    const name = async (text) => {
      await expect(editor.getByLabel("Name of this room")).toBeFocused();
      await page.keyboard.type(`${text}\n`);
    };

    await drag(at(1, 1), at(4, 4));
    await name("Den");
    await page.mouse.move(...at(5.5, 1.5));
    await keys("Enter", "ArrowRight", "ArrowDown", "ArrowDown", "Enter");
    await name("Hall");
    await page.mouse.click(...at(2.5, 2.5));
    await drag(at(4, 2.5), at(5, 2.5));
    await keys("Delete", "Control+z");
    await gm.press(editor, "Den");
    await keys("F2");
    await name("Kitchen");
    await gm.expectLegible(testInfo, "editor", editor);
    await gm.press(editor, "Next");
    for (const spot of [at(5, 2.5), at(1, 2.5), at(1, 2.5)]) await page.mouse.click(...spot);

    // A module refuses the scene, and its journal does not stay behind.
    await page.evaluate(() => void Hooks.once("preCreateScene", () => false));
    await gm.press(editor, "Create the scene");
    await expect(editor.getByRole("alert")).toContainText("A module may have prevented it");
    expect(await count()).toEqual(before);

    await gm.press(editor, "Create the scene");
    await gm.press(importer, "Show me the scene");
    await expectWhole(gm);
    const rooms = await page.evaluate(() => game.system.api.rooms(game.scenes.getName("Cabin 12x8")));
    for (const room of ["Kitchen", "Hall"]) {
      const one = [expect.any(String)];
      expect(rooms).toContainEqual(expect.objectContaining({ name: room, doors: one, lights: one }));
    }
  }
  await expect(page.locator(".sth-welcome")).toBeVisible();
  if (gm.generation === 14) await drawRooms();

  const png = await picture(90, 60).png().toBuffer();
  await gm.tab("Scenes");
  await gm.press(page.locator("#scenes"), "Import a map");
  await drop(importer, "boathouse.json", bytesOf(boathouse()));
  await expect(importer).toContainText("Now its picture");
  await drop(importer, "boathouse.png", png);
  await expect(importer).toContainText("1 door");
  await gm.press(importer, "Show me the scene");

  const house = await page.evaluate(
    async ([json, bytes]) => {
      const picture = new File([new Uint8Array(bytes)], "house.png");
      const { id } = await game.system.api.importMap(new File([json], "house.json"), { picture });
      const scene = game.scenes.get(id);
      const { background } = scene.levels?.get(scene.initialLevel) ?? scene;
      return { walls: scene.walls.size, src: background.src };
    },
    [JSON.stringify(house14({ width: 900 })), [...png]],
  );
  expect(house).toEqual({
    walls: gm.generation === 14 ? 3 : 2,
    src: expect.stringMatching(/maps\/house-\w+\.png$/),
  });
  await expect(page.locator(".map-picture")).toHaveAttribute("src", /maps\/boathouse-/);
});
