// What the living may not know reaches nothing on their page.
import { expect, test } from "./support/table.ts";

test.use({ viewport: { width: 1366, height: 768 } });

test("the living learn no Move's name, no Move for another, and no death off screen @v14", async ({
  table,
}, testInfo) => {
  const { gm, ana, ben, ids } = await table.cast({}, ["Ana", "Ben"]);
  const pageOf = ({ page }) => page.locator("body");
  await gm.page.evaluate(async () => {
    await canvas.scene.update({ environment: { globalLight: { enabled: true } } });
    const walt = await Actor.create({ name: "Walt", type: "character" });
    const token = await walt.getTokenDocument({ x: 200, y: 500 }, { parent: canvas.scene });
    await canvas.scene.createEmbeddedDocuments("Token", [token.toObject()]);
  });
  await ben.page.evaluate(() => {
    globalThis.heard = [];
    for (const hook of ["move", "death"])
      Hooks.on(`scream.${hook}`, ({ move, name }) => globalThis.heard.push(move ?? name));
    game.actors.find(({ type }) => type === "night").sheet.render({ force: true });
  });
  const heard = () => ben.page.evaluate(() => globalThis.heard);

  await test.step("a Move shows as its narration, or a line of ours", async () => {
    await gm.playMove("Hint at The Horror");
    await gm.playMove("Move an object", { text: "The kettle is on the stairs." });
    for (const line of ["Something has been here", "The kettle is on the stairs."]) {
      await expect(ben.card(line)).toBeVisible();
      await expect(ben.night).toContainText(line);
    }
    await expect(gm.card("Hint at The Horror")).toBeVisible();
    await expect(pageOf(ben)).not.toContainText(/Hint at|Move an object/);
    expect(await ben.page.evaluate(() => game.messages.map(({ content }) => content).join())).not.toMatch(
      /Hint at/,
    );
    expect(await heard()).toEqual(["1.2", "1.5"]);
  });

  await test.step("a Move for Ana alone, and then one for everyone", async () => {
    await gm.choose("only", "Ana");
    await gm.playMove("Make A Noise", { pick: ["Scraping"], text: "Someone says your name." });
    await expect(ana.card("Someone says your name.")).toBeVisible();
    await expect(ana.page.locator(".sth-captions")).toContainText("scrapes");
    await gm.playMove("Hint at The Horror", { text: "A wet footprint." });
    await expect(ben.card("A wet footprint.")).toBeVisible();
    await expect(pageOf(ben)).not.toContainText(/says your name|scrapes/);
    expect(await heard()).not.toContain("noise");
  });

  await test.step("Walt dies off screen, and is found", async () => {
    await expect(ben.token("Walt")).toBeVisible();
    await gm.story("People", "Dies off screen");
    await expect(gm.dock.locator("[name=menu-story]")).toContainText("1");
    await expect(ben.token("Walt")).toHaveCount(0);
    await expect(pageOf(ben)).not.toContainText("Walt");
    expect(await heard()).not.toContain("Walt");

    await gm.expectLegible(testInfo, "extras");
    await gm.press(gm.menu, "The body is found");
    await expect(ben.card("Found dead")).toContainText("Walt");
    await expect(ben.token("Walt's body")).toBeAttached();
    expect(await heard()).toContain("Walt");
    await ana.expectLegible(testInfo, "found");

    await gm.run({ type: "undo" });
    await expect(ben.token("Walt")).toHaveCount(0);
    await expect(ben.card("Found dead")).toHaveCount(0);
  });

  await test.step("a setting brings the names back", async () => {
    await gm.page.evaluate(() => game.settings.set("scream-the-horror", "moveNames", true));
    await gm.run({ type: "horrorMove", move: "1.3", wounds: { [ids.Ana]: 1 } });
    await expect(ben.card("Inflict up to 2 WOUNDS")).toBeVisible();
  });
});
