// The dock and every window and card, as a player and as the GM see them. With PICTURES=1, pictures of each stay in
// test-results/.
import { expect, hope, test, wounds } from "./support/table.ts";

test.use({ viewport: { width: 1366, height: 768 } });

/** Runs in the page: what a font half as large again does not enlarge, cuts off or pushes out of the dock. */
function findMisfits() {
  const dock = document.getElementById("scream-dock");
  const parts = [...dock.querySelectorAll("button, h2, input")].filter((each) => each.checkVisibility());
  const sizeOf = (part) => parseFloat(getComputedStyle(part).fontSize);
  const usual = parts.map(sizeOf);
  document.documentElement.style.fontSize = "24px";
  const frame = dock.getBoundingClientRect();
  const misfits = parts.flatMap((part, index) => {
    const { left, right } = part.getBoundingClientRect();
    const faults = {
      "stays small": part.innerText && sizeOf(part) < 1.4 * usual[index],
      "sticks out": left < frame.left || right > frame.right,
      overflows: part.matches("button") && part.scrollWidth > part.clientWidth + 2,
    };
    return Object.keys(faults).flatMap((fault) =>
      faults[fault] ? `${fault}: ${part.name ?? part.innerText}` : [],
    );
  });
  const sidebar = document.getElementById("sidebar").getBoundingClientRect();
  if (frame.top < 0 || frame.left < 0 || frame.right > sidebar.left)
    misfits.push("the dock is partly out of sight");
  document.documentElement.style.fontSize = "";
  return misfits;
}

test("the dock and every window and card are legible under both themes @long", async ({
  table,
}, testInfo) => {
  test.setTimeout(360_000);
  const look = (seat, name, subject) => seat.expectLegible(testInfo, name, subject);
  const lookAtDock = async (seat, name) => {
    await look(seat, name);
    expect.soft(await seat.page.evaluate(findMisfits), `${name}, larger font`).toEqual([]);
  };
  const gm = await table.join("Gamemaster");
  await gm.press(gm.page.locator(".sth-posters"), /^Last Skate$/);
  await look(gm, "welcome");
  await gm.press(gm.page.locator(".sth-welcome"), "Start the night");
  await expect(gm.page.locator(".journal-sheet")).toBeVisible();
  await gm.page.locator(".journal-sheet .sth-inline").first().scrollIntoViewIfNeeded();
  await look(gm, "started");

  const [dee, gus] = await Promise.all([table.join("Player 1"), table.join("Player 2")]);
  await dee.press(dee.page.locator(".sth-casting"), "Dee Whitlock");
  await expect(gus.page.locator(".sth-casting")).toContainText("Played by Player 1");
  await lookAtDock(gus, "casting");
  await gus.press(gus.page.locator(".sth-casting"), "Gus Kowalski");
  await expect(gm.token("Gus")).toBeVisible();
  await expect(gus.sheet).toBeVisible();
  const ids = await gm.page.evaluate(() =>
    Object.fromEntries(
      game.actors.map(({ id, name, type }) => [type === "character" ? name.split(" ")[0] : type, id]),
    ),
  );
  for (const actor of [ids.June, ids.Kip]) await gm.run({ type: "seat", actor, seated: true });
  await Promise.all([gm, gus].map((seat) => seat.closeWindows()));

  await test.step("the living", async () => {
    await gm.update(ids.Dee, { system: hope(2) });
    await gm.update(ids.Gus, { system: { ...hope(5), ...wounds(2) } });
    await dee.sheet.getByRole("button", { name: "1 wound" }).click();
    await gm.sees("Dee Whitlock", { wounds: 1 });
    await dee.run({ type: "earnHope", actor: ids.Dee, trigger: "beRightBack" });
    await gm.run({ type: "freeMove", move: "flicker" });
    await gm.run({
      type: "horrorMove",
      move: "1.3",
      wounds: { [ids.Dee]: 2 },
      narration: "Wheels hiss past in the dark.",
    });
    await expect(dee.card("Wheels hiss")).toContainText("Resilient");
    await dee.loadDice(4, 6);
    await dee.sheet.locator('[name="cool"]').click();
    await expect(dee.waiting).toContainText("roll stands at");
    await lookAtDock(dee, "front");
    await dee.press(dee.sheet, "Hope For The Best");
    await expect(dee.button(dee.sheet, "Hope For The Best")).toContainText("Used");
    await dee.sheet.locator('[name="mend"]').click();
    await expect(dee.prompt).toBeVisible();
    await look(dee, "prompt-window");
    await dee.loadDice(1, 2);
    await dee.answer({ pick: ["Gus Kowalski: Heal"] });
    await dee.press(dee.sheet, "Change the modifiers");
    await dee.sheet.locator('[name="place-read"]').click();
    await expect(dee.sheet).toContainText("Left to place");
    await look(dee, "placing", dee.sheet);
    await dee.press(dee.sheet, "Shuffle");
    await dee.press(dee.sheet, "Done");
    await dee.closeWindows();
    await gus.openMenu("gear");
    await lookAtDock(gus, "gear");
  });

  await test.step("dying, and the back of the sheet", async () => {
    await gm.run({ type: "horrorMove", move: "1.10", target: ids.Gus });
    await gm.update(ids.Gus, { system: wounds(5) });
    await gus.press(gus.card("is dying"), "Die");
    await expect(gus.prompt).toBeVisible();
    await lookAtDock(gus, "dying");
    await gus.answer({ text: "It's only the boiler." });
    await gm.update(ids.Kip, { system: hope(4) });
    await gm.run({ type: "spendHope", actor: ids.Kip, move: "aFightingChance", die: 5 });
    await gm.run({ type: "acceptRoll", roll: (await gm.apiRoll(ids.Dee, "escape", { dice: [2, 3] })).id });
    await expect(gus.waiting).toContainText("You are owed a Move");
    await gus.press(gus.dock, "How to play");
    await expect(gus.sheet).toContainText("What you are");
    await lookAtDock(gus, "back");
    await gus.closeWindows();
    await gus.openMenu("moves");
    await lookAtDock(gus, "moves");
    await gus.press(gus.menu, "Permanently remove something useful");
    await gus.pick("Dee Whitlock");
    await gus.pick("Baseball Bat");
    await gm.sees("Dee Whitlock", { gear: ["ready", "ruined"] });
  });

  await test.step("the Night, and the way out", async () => {
    await gm.run({ type: "horrorMove", move: "2.6", target: ids.June });
    await gm.run({ type: "setDead", actor: ids.Kip, dead: true });
    await gm.apiRoll(ids.June, "attack", { dice: [1, 3], target: ids.Dee });
    await gm.run({ type: "askRoll", skill: "cool" });
    const lights = await gm.page.evaluate(() =>
      canvas.scene.lights.contents.slice(0, 2).map(({ uuid }) => uuid),
    );
    await gm.run({ type: "freeMove", move: "lightsOut", lights });
    await gm.openMenu("waiting");
    await expect(gm.menu).toContainText("is owed");
    await gm.pressKey("n");
    await expect(gm.night).toBeVisible();
    await lookAtDock(gm, "board");
    await gm.closeWindows();
    await gm.startMove("Temporarily block");
    await gm.press(gm.aim, "List");
    await gm.page.mouse.move(600, 150);
    await expect(gm.page.locator(".sth-aim-tag strong")).not.toBeEmpty();
    await lookAtDock(gm, "aim");
    await gm.page.keyboard.press("Escape");
    for (const actor of [ids.Dee, ids.June]) await gm.update(actor, { system: hope(4) });
    await dee.choose("hope", "Get Out Of Here!");
    await expect(dee.prompt).toBeVisible();
    await lookAtDock(dee, "offer");
    await dee.answer();
    await gm.press(gm.waiting, "Agree");
    await gus.choose("hope", "Just When You Thought");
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
