import { readFileSync } from "node:fs";
import { strFromU8, unzipSync } from "fflate";
import { bytesOf, motel } from "../../src/content/files/samples.fixture.ts";
import { writeTree } from "../../tools/scratch.fixture.ts";
import { expect } from "./support/table.ts";
import { drop, test } from "./support/worlds.ts";

test("a GM is told what a wrong file is, finds a room and a handout, and names the game to share", async ({
  table,
}, testInfo) => {
  const gm = await table.join("Gamemaster");
  const shelf = gm.page.locator(".sth-welcome");

  await test.step("a bare scenario.json, and a folder", async () => {
    await drop(shelf, "scenario.json", bytesOf(motel().scenario));
    await expect(shelf.getByRole("alert")).toContainText("on its own");

    // Only the browser itself can drop a folder.
    const folder = testInfo.outputPath("motel");
    writeTree(folder, { "scenario.json": "{}" });
    const { x, y } = await shelf.locator(".sth-poster").first().boundingBox();
    const data = { items: [], files: [folder], dragOperationsMask: 1 };
    const browser = await gm.page.context().newCDPSession(gm.page);
    for (const type of ["dragEnter", "dragOver", "drop"]) {
      await browser.send("Input.dispatchDragEvent", { type, x: x + 10, y: y + 10, data });
    }
    await expect(shelf.getByRole("alert")).toContainText("“motel” is a folder");
  });

  await test.step("the notes", async () => {
    await gm.press(shelf, "Start the night");
    const notes = gm.page.locator(".journal-sheet");
    await expect(notes).toBeVisible();
    const pins = await gm.page.evaluate(() =>
      game.scenes.active.notes.map(({ text, page }) => [text, page.name]),
    );
    // A few rooms share another's page.
    for (const [, page] of pins) expect(pins).toContainEqual([page, page]);

    const player = await table.join("Player 1");
    await notes.getByRole("button", { name: /^Show .*ticket/i }).click();
    await expect(player.card("A Pink Ticket").locator("img")).toHaveAttribute("src", /ticket\.webp/);
    await player.page.close();
  });

  await test.step("the game follows the ticks until the GM chooses", async () => {
    await gm.page.evaluate(async () => {
      await Actor.create({ name: "Blob", type: "frightsMonster" });
    });
    await gm.closeWindows();
    await gm.tab("Settings");
    await gm.press(gm.page.locator("#settings"), "Scenarios");
    await gm.press(shelf, "Share scenario");
    const share = gm.page.locator(".sth-share");
    const playsAs = share.getByLabel("Plays as");
    await share.getByRole("checkbox", { name: "Blob" }).check();
    await expect(playsAs).toHaveValue("frights");
    await share
      .getByRole("checkbox", { name: await gm.page.evaluate(() => game.scenes.active.name), exact: true })
      .check();
    await expect(playsAs).toHaveValue("scream");
    await playsAs.selectOption("frights");
    await share.getByLabel("Title").fill("Blob on Wheels");
    const downloading = gm.page.waitForEvent("download");
    await gm.press(share, "Download the zip");
    const [, json] = Object.values(unzipSync(readFileSync(await (await downloading).path())));
    expect(JSON.parse(strFromU8(json)).adventure.flags["scream-the-horror"].game).toBe("frights");
  });
});
