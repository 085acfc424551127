// Every window and card, as a player and as the GM see them. The pictures stay in test-results/.
import { expectLegible } from "./support/legibility.ts";
import { expect, hope, test, wounds } from "./support/table.ts";

test("every window and card is legible under both themes", async ({ table }, testInfo) => {
  test.setTimeout(360_000);
  const look = (seat, name, subject) => expectLegible(seat.page, testInfo, name, subject);
  const gm = await table.join("Gamemaster");
  await gm.press(gm.page.locator(".sth-posters"), "Last Skate");
  await look(gm, "welcome");
  await gm.press(gm.page.locator(".sth-welcome"), "Start the night");
  await expect(gm.page.locator(".journal-sheet")).toBeVisible();
  await gm.page.locator(".journal-sheet .sth-inline").first().scrollIntoViewIfNeeded();
  await look(gm, "started");

  const [dee, gus] = await Promise.all([table.join("Player 1"), table.join("Player 2")]);
  await dee.press(dee.page.locator(".sth-casting"), "Dee Whitlock");
  await expect(gus.page.locator(".sth-casting")).toContainText("Played by Player 1");
  await look(gus, "casting");
  await gus.press(gus.page.locator(".sth-casting"), "Gus Kowalski");
  await expect(gm.token("Gus")).toBeVisible();
  const ids = await gm.page.evaluate(() =>
    Object.fromEntries(
      game.actors.map(({ id, name, type }) => [type === "character" ? name.split(" ")[0] : type, id]),
    ),
  );
  for (const actor of [ids.June, ids.Kip]) await gm.run({ type: "seat", actor, seated: true });
  await gm.closeWindows();

  await test.step("the front of the sheet", async () => {
    await gm.update(ids.Dee, { system: hope(2) });
    await gm.update(ids.Gus, { system: { ...hope(5), ...wounds(2) } });
    await dee.press(dee.sheet, "I'll Be Right Back");
    await gm.run({ type: "freeMove", move: "flicker" });
    await gm.run({
      type: "horrorMove",
      move: "1.3",
      wounds: { [ids.Dee]: 2 },
      narration: "Wheels hiss past in the dark.",
    });
    await expect(dee.card("Wheels hiss")).toContainText("Resilient");
    await dee.roll("cool", [4, 6]);
    await expect(dee.sheet).toContainText("roll stands at");
    await look(dee, "front");
    await dee.press(dee.sheet, "Hope For The Best");
    await dee.sheet.locator('[name="mend"]').click();
    await expect(dee.prompt).toBeVisible();
    await look(dee, "aim");
    await dee.loadDice(1, 2);
    await dee.answer({ pick: ["Gus Kowalski: Heal"] });
    await dee.press(dee.sheet, "Change the modifiers");
    await dee.sheet.locator('[name="place-read"]').click();
    await expect(dee.sheet).toContainText("Left to place");
    await look(dee, "placing", dee.sheet);
    await dee.press(dee.sheet, "Shuffle");
    await dee.press(dee.sheet, "Done");
  });

  await test.step("dying, and the back of the sheet", async () => {
    await gm.run({ type: "horrorMove", move: "1.10", target: ids.Gus });
    await gm.update(ids.Gus, { system: wounds(5) });
    await gus.press(gus.card("is dying"), "Die");
    await expect(gus.prompt).toBeVisible();
    await look(gus, "dying");
    await gus.answer({ text: "It's only the boiler." });
    await gm.update(ids.Kip, { system: hope(4) });
    await gm.run({ type: "spendHope", actor: ids.Kip, move: "aFightingChance", die: 5 });
    await gm.run({ type: "acceptRoll", roll: (await gm.apiRoll(ids.Dee, "escape", { dice: [2, 3] })).id });
    await expect(gus.sheet).toContainText("You are owed a Move");
    await look(gus, "back");
    await gus.press(gus.sheet, "Inflict up to 3 WOUNDS");
    await expect(gus.prompt).toBeVisible();
    await look(gus, "move-wounds", gus.prompt);
    await gus.press(gus.prompt, "Close Window");
    await gus.press(gus.sheet, "Permanently remove something useful");
    await gus.prompt.getByRole("radio").first().check();
    await look(gus, "move-gear", gus.prompt);
    await gus.answer();
  });

  await test.step("the Night, and the way out", async () => {
    await gm.run({ type: "horrorMove", move: "2.6", target: ids.June });
    await gm.run({ type: "setDead", actor: ids.Kip, dead: true });
    await gm.apiRoll(ids.June, "attack", { dice: [1, 3], target: ids.Dee });
    await gm.openMyPlace();
    await expect(gm.night).toContainText("is owed a Move");
    await gm.run({ type: "askRoll", skill: "cool" });
    const lights = await gm.page.evaluate(() =>
      canvas.scene.lights.contents.slice(0, 2).map(({ uuid }) => uuid),
    );
    await gm.run({ type: "freeMove", move: "lightsOut", lights });
    await look(gm, "board");
    await gm.press(gm.night, "Your Moves");
    await gm.press(gm.night, "Temporarily block");
    await expect(gm.prompt).toBeVisible();
    await look(gm, "move-doors");
    await gm.press(gm.prompt, "Pick on the map");
    await gm.page.locator(".sth-marker").first().hover();
    await look(gm, "picker");
    await gm.page.keyboard.press("Escape");
    await gm.press(gm.prompt, "Close Window");
    await gm.press(gm.night, "The board");
    for (const actor of [ids.Dee, ids.June]) await gm.update(actor, { system: hope(4) });
    await dee.press(dee.sheet, "Get Out Of Here!");
    await expect(dee.prompt).toBeVisible();
    await look(dee, "offer");
    await dee.answer();
    await gm.press(gm.night, "Agree");
    await gus.press(gus.sheet, "Just When You Thought");
    await expect(dee.card("Not dead after all")).toBeVisible();
    await dee.closeWindows();
    await dee.openSheet(ids.night);
    await expect(dee.night).toBeVisible();
    await look(dee, "night-for-players");
  });

  await test.step("safety, and the credits", async () => {
    await dee.closeWindows();
    await dee.press(dee.page, "Lines and veils");
    await dee.run({ type: "addBoundary", kind: "line", text: "Harm to animals" });
    await look(dee, "boundaries", dee.page.locator(".sth-boundaries"));
    await dee.press(dee.page, "X-card");
    await expect(gm.page.locator(".sth-held")).toBeVisible();
    await look(gm, "x-card");
    await gm.press(gm.page, "Resume");
    await gm.run({ type: "rollCredits", title: "Last Skate" });
    await expect(dee.page.locator(".sth-credits")).toBeVisible();
    await look(dee, "credits");
  });

  await test.step("the smaller sheets", async () => {
    await dee.closeWindows();
    await dee.openSheet(ids.Ronnie);
    await expect(dee.sheet).toContainText("Ronnie");
    await look(dee, "limited", dee.sheet);
    await gm.closeWindows();
    await gm.openSheet(ids.horror);
    const horror = gm.page.locator(".sth-horror");
    await expect(horror).toBeVisible();
    await look(gm, "horror", horror);
    await gm.press(horror, "Blow the whistle");
    const item = gm.page.locator(".sth-item");
    await expect(item).toBeVisible();
    await look(gm, "move-item", item);
    await gm.closeWindows();
    await gm.openSheet(ids.Dee);
    await gm.sheet.locator(".sth-item-name").first().click();
    await expect(item).toBeVisible();
    await look(gm, "gear-item");
  });
});
