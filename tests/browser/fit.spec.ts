// Where Foundry gets in the way: its screen, its keys, and a world that is new.
import { expect, hope, test } from "./support/table.ts";

test.use({ viewport: { width: 1366, height: 768 } });

const windowsOf = ({ page }) => page.locator(".application");
const viewOf = ({ page }) => page.evaluate(() => canvas.stage.worldTransform);
const isPaused = ({ page }) => page.evaluate(() => game.paused);

async function expectApart(...locators) {
  const overlaps = async () => {
    const boxes = await Promise.all(locators.map((each) => each.boundingBox()));
    const meet = (a, b) =>
      a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
    return boxes.flatMap((a, i) => boxes.slice(i + 1).flatMap((b) => (meet(a, b) ? [[a, b]] : [])));
  };
  await expect.poll(overlaps).toEqual([]);
}

/** What runs off the edge of a window or a card, or is squeezed to a few letters a line. */
function misfitsOf(root) {
  return root.evaluate((root) => {
    const frame = root.getBoundingClientRect();
    const parts = root.querySelectorAll("button, h2, h3, .sth-track-name, .sth-verdict, .sth-person strong");
    const misfits = [...parts].filter((part) => {
      const { left, right, width, height } = part.getBoundingClientRect();
      const squeezed = part.matches("h2, h3, strong") && height > 2 * width;
      return width > 0 && (left < frame.left || right > frame.right || squeezed);
    });
    return misfits.map((part) => part.outerHTML.slice(0, 100));
  });
}

test("a new world greets its GM and a player, and nothing of Foundry's is in their way", async ({
  table,
}, testInfo) => {
  const gm = await table.join("Gamemaster");
  const dee = await table.join("Player 1");
  const picture = (seat, name) => seat.picture(testInfo, name);
  const [casting, notes] = [dee.page.locator(".sth-casting"), gm.page.locator(".journal-sheet")];
  const [sidebar, bar] = [gm.page.locator("#sidebar"), gm.page.locator("#ui-top .sth-safety-tools")];

  await test.step("the chat is open, and a player has one window", async () => {
    for (const { page } of [gm, dee]) await expect(page.locator("#chat-log")).toBeVisible();
    await expect(casting).toBeVisible();
    await expect(windowsOf(dee)).toHaveCount(1);
    await expect(gm.page.locator(".sth-poster").first()).toBeVisible();
    await expectApart(gm.page.locator(".sth-welcome"), sidebar, bar, gm.page.locator("#banner"));
    await picture(gm, "shelf");
  });

  await test.step("no token lands on the default scene, and Undo takes a claim back", async () => {
    await dee.press(casting, "Make my Character");
    await expect(dee.sheet).toBeVisible();
    expect((await gm.run({ type: "undo" })).ok).toBe(true);
    await expect(casting).toBeVisible();
    expect(await dee.page.evaluate(() => game.actors.some(({ isOwner }) => isOwner))).toBe(false);
    expect(await gm.page.evaluate(() => game.scenes.get("NUEDEFAULTSCENE0").tokens.size)).toBe(0);
    await dee.closeWindows();
  });

  await test.step("starting a night unpauses, and opens the board and the notes apart", async () => {
    expect(await isPaused(dee)).toBe(true);
    await gm.press(gm.page.locator(".sth-posters"), /^Last Skate$/);
    await gm.press(gm.page.locator(".sth-welcome"), "Start the night");
    await expect(notes).toBeVisible();
    await expect.poll(() => isPaused(dee)).toBe(false);
    await expectApart(gm.night, notes, sidebar, bar);
  });

  await test.step("User Configuration opens when asked for, without the Night", async () => {
    await dee.tab("Chat");
    await dee.page.evaluate(() => void game.user.sheet.render({ force: true }));
    await expect(dee.page.locator(".user-config select")).toBeVisible();
    await expect(dee.page.locator(".user-config")).not.toContainText(/Night|Last Skate/);
    await dee.closeWindows();
  });

  await test.step("a player who claims after the scene is active sees the map, and their token", async () => {
    await dee.openMyPlace();
    await picture(dee, "casting");
    await dee.press(casting, "Dee Whitlock");
    await expect(dee.token("Dee")).toBeInViewport();
    await expect(gm.night).toContainText("Dee Whitlock");
    expect(await misfitsOf(gm.night), "beside the notes, the board is narrow").toEqual([]);
    await picture(gm, "started");
    await picture(dee, "claimed");
  });

  await test.step("the board has the room again without the notes, and can be shortened", async () => {
    await gm.press(notes, "Close Window");
    await expect.poll(async () => (await gm.night.boundingBox()).width).toBeGreaterThan(900);
    await expectApart(gm.night, sidebar, bar);
    await picture(gm, "board");
    const { height } = await gm.night.boundingBox();
    await gm.shorten(gm.night, 150);
    await gm.run({ type: "askRoll", skill: "cool" });
    await expect(gm.night.locator(".sth-log")).toContainText("Cool");
    expect((await gm.night.boundingBox()).height).toBeCloseTo(height - 150, -1);
  });

  await test.step("our journals open clear of the chat, and Foundry's own do not cover the X-card", async () => {
    await gm.pitch();
    await expect(notes).toBeVisible();
    await expectApart(notes, sidebar, bar);
    await gm.page.evaluate(() =>
      game.journal.find(({ sheet }) => !sheet.position.left).sheet.render({ force: true }),
    );
    await gm.button(bar, "X-card").click({ trial: true });
    await gm.closeWindows();
  });

  await test.step("the tokens inside the compendium's Adventure are left alone", async () => {
    const id = await gm.page.evaluate(() => game.actors.find(({ type }) => type === "horror").id);
    const named = (name) =>
      gm.page.evaluate((name) => canvas.scene.tokens.some((each) => each.name === name), name);
    await gm.update(id, { name: "The Usher" });
    await expect.poll(() => named("The Usher")).toBe(true);
  });

  await test.step("Duplicate makes a copy that knows its original", async () => {
    await gm.tab("Actors");
    await gm.press(gm.page, "Duplicate Gus Kowalski");
    const source = () =>
      gm.page.evaluate(() => game.actors.getName("Gus Kowalski (Copy)")?._stats.duplicateSource);
    await expect.poll(source).toMatch(/^Actor\./);
  });
});

test("cards, keys, prompts and aiming get along with Foundry's own", async ({ table }, testInfo) => {
  const { gm, ids } = await table.cast({ Ana: hope(5) }, []);
  const { page } = gm;
  const picture = (name) => gm.picture(testInfo, name);
  await page.evaluate(() => {
    Hooks.on("renderChatMessageHTML", (_, html) =>
      html.querySelector(".message-content").append("[a module's]"),
    );
  });

  await test.step("the log follows a roll card as it grows, and a module's addition and core's icons stay", async () => {
    await page.evaluate(() => ChatMessage.create({ content: "<p>Earlier.</p>".repeat(40) }));
    const { id } = await gm.apiRoll(ids.Ana, "cool", { dice: [5, 5] });
    const card = gm.cardOf(id);
    await expect(gm.button(card, "Accept")).toBeInViewport({ ratio: 1 });
    await expect(card).toContainText("[a module's]");
    await expect(card.locator(".fa-trash")).toHaveCSS("font-family", /Font Awesome/);
    await gm.press(card, "Accept");
    await expect(gm.button(card, "Pass")).toBeInViewport({ ratio: 1 });
  });

  await test.step("after a click on a card, Foundry's keys work", async () => {
    await page.keyboard.press("n");
    await expect(gm.night).toBeVisible();
    await gm.press(gm.night, "Close Window");
    await gm.openMenu("moves");
    await page.keyboard.press("Space");
    await expect(page.locator("#pause")).toBeVisible();
    await page.keyboard.press("Space");
  });

  await test.step("the map pans and zooms under an aim, and Escape gives up the aim and nothing else", async () => {
    await page.evaluate(() => void canvas.pan({ x: 0, y: 0, scale: 1 }));
    await expect(gm.token("Ana")).not.toBeInViewport();
    await gm.press(gm.menu, "Temporarily remove something useful");
    await expect(page.locator(".sth-marker").first()).toBeInViewport();
    const before = await viewOf(gm);
    await page.mouse.move(300, 400);
    await page.mouse.down({ button: "right" });
    await page.mouse.move(350, 400);
    await page.mouse.up({ button: "right" });
    expect((await viewOf(gm)).tx).toBeCloseTo(before.tx + 50);
    await page.mouse.wheel(0, -100);
    await expect.poll(async () => (await viewOf(gm)).a).toBeGreaterThan(before.a);
    await page.mouse.click(300, 400);
    await page.keyboard.press("n");
    await expect(gm.night).toBeVisible();
    await expect(gm.aim, "a click that misses picks nobody").toBeVisible();
    await page.keyboard.press("Escape");
    await expect(gm.aim).toBeHidden();
    await expect(page.locator(".sth-aim-layer")).toHaveCount(0);
    await expect(gm.night).toBeVisible();
    expect((await gm.state()).owed).toBe(1);
  });

  await test.step("a double click leaves the prompt in front", async () => {
    await gm.button(gm.night, "Sequel").hover();
    await page.mouse.down();
    await page.mouse.up();
    await expect(gm.prompt).toBeVisible();
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });
    await gm.press(gm.prompt, "Close Window");
  });

  await test.step("text follows the font size, and still fits", async () => {
    const sizeOf = (text) => text.evaluate((each) => parseFloat(getComputedStyle(each).fontSize));
    const line = gm.night.locator(".sth-log li").first();
    const usual = await sizeOf(line);
    await page.evaluate(() => (document.documentElement.style.fontSize = "24px"));
    expect(await sizeOf(line)).toBe(usual * 1.5);
    expect(await misfitsOf(gm.night)).toEqual([]);
    await picture("large-board");
    await gm.closeWindows();
    expect(await misfitsOf(gm.dock)).toEqual([]);
    await expectApart(gm.dock, page.locator("#sidebar"), page.locator("#hotbar"));
    await gm.openSheet(ids.Ana);
    for (const each of [gm.sheet, gm.card("At a price")]) expect(await misfitsOf(each)).toEqual([]);
    await picture("large-sheet");
    await page.evaluate(() => (document.documentElement.style.fontSize = ""));
    await gm.closeWindows();
  });

  await test.step("the sheet and the board reflow on a phone", async () => {
    await page.setViewportSize({ width: 390, height: 768 });
    await gm.openSheet(ids.Ana);
    expect(await misfitsOf(gm.sheet)).toEqual([]);
    await picture("narrow-sheet");
    await gm.closeWindows();
    await gm.pressKey("n");
    expect(await misfitsOf(gm.night)).toEqual([]);
    await picture("narrow-board");
    await gm.closeWindows();
    await page.setViewportSize({ width: 1366, height: 768 });
  });

  if (table.generation < 14) return;
  await test.step("a detached sheet keeps its prompts and Shift+X", async () => {
    await gm.openSheet(ids.Ana);
    const opening = page.waitForEvent("popup");
    await gm.press(gm.sheet, "Detach");
    const detached = await opening;
    detached.setDefaultTimeout(20_000);
    await detached.locator('.sth-skill[name="attack"]').click();
    await gm.press(detached.locator(".sth-prompt"), "Close Window");
    await detached.locator("[data-action=deleteItem]").click();
    await gm.press(detached.locator("dialog"), "Yes");
    await gm.sees("Ana", { gear: [] });
    await detached.keyboard.press("Shift+X");
    await expect(page.locator(".sth-held")).toBeVisible();
  });
});
