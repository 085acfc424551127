import { expect, hope, test } from "./support/table.ts";

async function typeInBar(seat, name, bar, text) {
  await seat.token(name).click({ button: "right" });
  const input = seat.page.locator(`#token-hud [name="${bar}"]`);
  await input.fill(text);
  await input.press("Enter");
  await input.blur();
}

test("a token's bars and statuses are the Character's own, from first wound to The Horror", async ({
  table,
}) => {
  const { gm, ana, ben, ids } = await table.cast({ Ana: hope(1) }, ["Ana", "Ben"]);
  await gm.page.evaluate(
    async () => void (await canvas.scene.update({ "environment.globalLight.enabled": true })),
  );
  for (const seat of [gm, ana]) await seat.fitMap();
  const horrorOwnership = () =>
    gm.page.evaluate((id) => game.actors.get(id).toObject().ownership, ids.Horror);
  const ownership = await horrorOwnership();
  await ben.page.evaluate(() => {
    globalThis.heard = [];
    for (const event of ["hope", "wounds", "death", "move", "roll", "undo"]) {
      Hooks.on(`scream.${event}`, ({ value }) => heard.push([event, value].join(" ").trim()));
    }
  });
  expect(await gm.page.evaluate(() => game.scenes.active.tokens.contents[0].toObject())).toMatchObject({
    actorLink: true,
    sight: { enabled: true },
    bar1: { attribute: "wounds" },
    bar2: { attribute: "hope" },
  });

  await test.step("any entry in a bar leaves a whole number in range", async () => {
    for (const [text, value] of [
      ["+1", 2],
      ["999", 5],
      ["-99", 0],
      ["1.5", 2],
      ["abc", 2],
      ["+1", 3],
    ]) {
      await typeInBar(ana, "Ana", "bar2", text);
      await ben.sees("Ana", { hope: value });
    }
  });

  await expect(ana.notifications).toContainText("Type a number");

  await test.step("five wounds in the bar is dying, and four is not", async () => {
    await typeInBar(ana, "Ana", "bar1", "5");
    await expect(ben.token("Ana").locator('[data-status-id="dying"]')).toBeVisible();
    await expect(ben.card("Ana is dying").locator(".message-content button")).toHaveCount(0);
    await typeInBar(ana, "Ana", "bar1", "-1");
    await expect(ben.messages).toHaveCount(0);
    await ben.sees("Ana", { statuses: [] });
  });

  await test.step("the GM sets a condition from the HUD, and a player cannot", async () => {
    await ana.page.locator('#token-hud [data-status-id="trapped"]').click();
    await expect(ana.notifications).toContainText("Only a GM");
    await gm.token("Ana").click({ button: "right" });
    await gm.page.locator('#token-hud [data-status-id="trapped"]').click();
    await ben.sees("Ana", { statuses: ["trapped"] });
  });

  await test.step("death lends the Horror actor without its notes, and hides the back from the living", async () => {
    await gm.page.locator('#token-hud [data-status-id="dead"]').click();
    await ben.sees("Ana", { side: "horror", statuses: ["dead", "horror"] });
    await expect(ana.dock).toContainText("You are The Horror");
    await expect(ana.sheet).toHaveCount(0);
    await ana.press(ana.dock, "How to play");
    await expect(ana.sheet).toContainText(/A low roll owes you a Move.*It hums\..*Hint at The Horror/s);
    await ana.openSheet(ids.Horror);
    await expect(ana.page.locator(".sth-horror")).toContainText("It hums.");
    expect(await ana.page.content()).not.toContain("sheriff");
    expect([await ana.ownsHorror(), await ben.ownsHorror()]).toEqual([true, false]);

    await ana.update(ids.Ana, { system: hope(5) });
    await expect(ana.notifications).toContainText("stay as they were at death");

    await ben.openSheet(ids.Ana);
    await expect(ben.sheet.locator(".window-content")).toHaveText("Ana", { useInnerText: true });
    await gm.update(ids.Ana, { ownership: { default: 2 } });
    await expect(ben.sheet).toContainText(/Dead.*Spend HOPE/s);
    await ben.openSheet(await ben.page.evaluate(() => game.actors.find(({ type }) => type === "night").id));
    await expect(ben.night).toContainText("Columns 1 and 2 are open");
    expect(await ben.page.content()).not.toMatch(/Hint at The Horror|Slam A Door/);
  });

  await test.step("Undo gives it all back", async () => {
    await gm.run({ type: "undo" });
    await ben.sees("Ana", { side: "living", hope: 3, statuses: ["trapped"] });
    await expect(ana.dock).toContainText("Tempt fate");
    await expect(ana.sheet).toContainText("Spend HOPE");
    await expect(ben.token("Ana")).toHaveAccessibleName("Ana");
    expect(await horrorOwnership()).toEqual(ownership);
  });

  await gm.run({ type: "freeMove", move: "noise" });
  await ben.apiRoll(ids.Ben, "cool");
  const hopes = ["hope 2", "hope 5", "hope 0", "hope 2", "hope 3"];
  expect(await ben.page.evaluate(() => heard)).toEqual([
    ...hopes,
    "wounds 5",
    "wounds 4",
    "death",
    "undo",
    "move",
    "roll",
  ]);
});

test("names stay text, typing survives other changes, and cards outlive their actors @v14", async ({
  table,
}) => {
  const NAME = `O'Neil "Doc" <b>&amp; Żółć`;
  const { gm, ana, ids } = await table.cast({ Ana: hope(1) });
  await ana.openMyPlace();
  const name = ana.sheet.getByRole("textbox", { name: "Name" });
  await name.fill(NAME);
  await gm.run({ type: "horrorMove", move: "1.3", wounds: { [ids.Ana]: 1 }, narration: NAME });
  await expect(ana.sheet.getByRole("group", { name: "Wounds: 1 of 5" })).toBeVisible();
  await expect(name).toHaveValue(NAME);
  await expect(name).toBeFocused();
  await name.press("Tab");
  await expect(gm.token("O'Neil")).toContainText(NAME);
  await expect(ana.card("takes 1 wound").locator(".sth-narration")).toHaveText(NAME);

  await expect(ana.dock.getByRole("heading")).toHaveText(NAME);
  await expect(gm.dock.locator(".sth-glance strong").filter({ hasText: "O'Neil" })).toHaveText(NAME);

  await ana.loadDice(6, 6);
  await ana.sheet.locator('[name="cool"]').click();
  await expect(ana.waiting).toContainText("stands at 12");
  await ana.button(ana.sheet.locator(".sth-hope-moves"), "Lucky").dispatchEvent("click");
  await expect(ana.notifications).toContainText(`${NAME} has 1.`);
  await ana.closeWindows();

  await gm.dock.locator("[name=narration]").fill(NAME);

  await test.step("with chat cleared, the dock still offers the open roll", async () => {
    await expect(gm.card("At a price")).toContainText(NAME);
    await gm.page.evaluate(() => ChatMessage.deleteDocuments(game.messages.map(({ id }) => id)));
    await ana.press(ana.waiting, "Accept");
    await expect(gm.waiting).toContainText("You are owed a Move");
    await expect(gm.dock.locator("[name=narration]")).toHaveValue(NAME);
    await expect(gm.dock.locator("[name=narration]")).toBeFocused();
  });

  await ana.roll("cool", [6, 6]);
  await expect(ana.button(ana.card("At a price"), "Accept")).toBeVisible();
  await gm.page.evaluate((id) => game.actors.get(id).delete(), ids.Ana);
  await ana.reload();
  await expect(ana.card("At a price")).toContainText(NAME);
  await expect(ana.card("At a price").locator(".message-content button")).toHaveCount(0);
});
