import { DEAD, expect, hope, test } from "./support/table.ts";

test("the GM directs from the dock and the board, and Foundry's usual places lead to the same play", async ({
  table,
}) => {
  const { gm, ana, ids } = await table.cast({ Cho: DEAD, Dev: DEAD });

  await test.step("asking for a roll, and changing its skill afterwards", async () => {
    await gm.choose("ask", "Ask everyone to roll Cool");
    await ana.loadDice(5, 6);
    await ana.press(ana.card("Ben has yet to roll"), "Roll Cool");
    await expect(gm.card("Roll Cool")).not.toContainText("Ana has yet");
    await gm.choose("waiting", "Never mind");
    await gm.press(gm.waiting, "Change the skill");
    await gm.answer({ pick: ["Sports"] });
    await expect(ana.card("Sports")).toContainText("Clean");
    await gm.seesState({ owed: 0 });
  });

  await test.step("granting HOPE, wounding, and acting for another seat", async () => {
    await gm.choose(`cast-${ids.Ana}`, "Give Ana 1 HOPE");
    await gm.press(gm.menu, "Wound Ana");
    await ana.sees("Ana", { hope: 1, wounds: 1 });
    await gm.apiRoll(ids.Ben, "cool", { dice: [1, 1] });
    const owedTo = (name) => gm.menu.locator(".sth-dock-group", { hasText: `${name} is owed` });
    await gm.openMenu("waiting");
    await gm.press(owedTo("Player 3"), "Pass");
    await expect(gm.menu).toBeHidden();
    await gm.openMenu("waiting");
    await gm.press(owedTo("Player 4"), "Choose a Move");
    await gm.press(gm.menu, "Trap a Character");
    await gm.pick("Ana");
    await expect(gm.card("Trap a Character")).toContainText("Player 4");
    await gm.press(gm.dock, "Back to directing");
    await gm.press(gm.page.locator("#scene-controls"), "The Director's board");
    await expect(gm.night.getByRole("img", { name: "Targeted by 1 Move" })).toBeVisible();
  });

  await test.step("unseating shows its effect on the columns first", async () => {
    await gm.press(gm.night, "Take Dev out of the cast");
    await expect(gm.prompt).toContainText("The Horror would hold 2 of 4 seats. Column 3 would close.");
    expect((await gm.state()).column).toBe(3);
    await gm.answer();
    await ana.seesState({ column: 2 });
    await ana.pressKey("n");
    await expect(ana.night).toContainText("Dev leaves the cast.");
    await expect(ana.night.locator(".window-content button")).toHaveCount(0);
    await expect(ana.night).not.toContainText(/owed|passes/);
    await ana.closeWindows();
  });

  await test.step("journal links", async () => {
    const content = "<p>[[/check read]] [[/hope investigate]]{Open it} [[/check luck]]</p>";
    const id = await gm.page.evaluate(async (content) => {
      const entry = await JournalEntry.create({
        name: "Attic",
        ownership: { default: 2 },
        pages: [{ name: "Attic", text: { content } }],
      });
      return entry.id;
    }, content);
    for (const { page } of [gm, ana])
      await page.evaluate((id) => void game.journal.get(id).sheet.render({ force: true }), id);
    const [gms, anas] = [gm, ana].map(({ page }) => page.locator(".journal-sheet"));
    await expect(anas).toContainText("[[/check luck]]");
    await ana.press(anas, "Open it");
    await ana.sees("Ana", { hope: 2 });
    await gm.press(gms, "Open it");
    await gm.answer({ pick: ["Ben: Choose"] });
    await ana.sees("Ben", { hope: 1 });
    await gm.press(gms, "Roll Read");
    await expect(ana.card("Roll Read")).toContainText("Ana has yet to roll");
    await ana.closeWindows();
  });

  await test.step("the token HUD, and a skill on the hotbar", async () => {
    await ana.fitMap();
    await ana.token("Ana").click({ button: "right" });
    await ana.press(ana.page.locator("#token-hud"), "Heal Ana");
    await gm.sees("Ana", { wounds: 0 });
    const hotbar = ana.page.locator("#hotbar");
    const drag = (from, skill, slot) =>
      from.locator(`.sth-skill[name="${skill}"]`).dragTo(hotbar.locator(`[data-slot="${slot}"]`));
    await drag(ana.dock, "sports", 4);
    await expect(ana.button(hotbar, "Ana: Sports")).toBeVisible();
    await ana.openMyPlace();
    await ana.shorten(ana.sheet, 120);
    await drag(ana.sheet, "escape", 5);
    await ana.press(hotbar, "Ana: Escape");
    await expect(gm.card("Escape").locator(".sth-die")).toHaveCount(2);
  });

  await test.step("each step of both tours points at something", async () => {
    await gm.closeWindows();
    await gm.openMyPlace();
    for (const [seat, window, steps] of [
      [gm, gm.night, 6],
      [ana, ana.sheet, 5],
    ]) {
      await seat.press(window, "Show me around");
      for (let step = 0; step < steps; step++) {
        await expect(seat.page.locator(".tour")).not.toContainText("SCREAM.");
        await expect(seat.page.locator(".tour-target")).toBeVisible();
        await seat.press(seat.page.locator(".tour"), "Next");
      }
      await expect(seat.page.locator(".tour")).toHaveCount(0);
    }
  });
});

test("with Dice So Nice no outcome shows before the dice land, and a hang does not stop play", async ({
  table,
}) => {
  const { gm, ana, ids } = await table.cast({ Ana: hope(1) });
  for (const { page } of [gm, ana]) {
    await page.evaluate(() => {
      globalThis.animations = 0;
      game.dice3d = {
        waitFor3DAnimationByMessageID: () =>
          new Promise((land) => Object.assign(globalThis, { land, animations: animations + 1 })),
      };
    });
  }
  await ana.roll("cool", [6, 6]);
  for (const seat of [gm, ana]) await expect(seat.messages.last()).toContainText("The dice are rolling");
  for (const seat of [gm, ana]) await expect(seat.dock).not.toContainText(/stands at|Cool 12/);

  await ana.page.evaluate(() => land());
  await expect(ana.waiting).toContainText("stands at 12");
  await ana.press(ana.card("At a price"), "Hope For The Best");
  await expect(ana.messages.last()).toContainText("Clean");
  expect(await ana.page.evaluate(() => animations)).toBe(1);

  await test.step("dice that never land", async () => {
    await ana.loadDice(10, 10);
    expect((await ana.apiRoll(ids.Ana, "attack", { target: ids.Ben })).ok).toBe(true);
    await gm.sees("Ben", { wounds: 1 });
    await expect(gm.card("at Ben")).toContainText("Clean", { timeout: 20_000 });
  });
});
