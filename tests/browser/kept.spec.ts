// No play is lost, whatever the GM opens, copies or deletes, and the X-card holds all of it.
import { expectLegible } from "./support/legibility.ts";
import { expect, hope, test, wounds } from "./support/table.ts";

const shelfOf = ({ page }) => page.locator(".sth-welcome");
const nights = ({ page }) =>
  page.evaluate(() => game.actors.filter(({ type }) => type === "night").map(({ name }) => name));
const idOf = ({ page }, name) => page.evaluate((name) => game.actors.getName(name).id, name);
const tokensOf = ({ page }, id) =>
  page.evaluate(
    (id) =>
      game.scenes.contents
        .flatMap(({ tokens }) => tokens.filter(({ actorId }) => actorId === id))
        .map(({ name }) => name),
    id,
  );
const duplicate = ({ page }, collection, id) =>
  page.evaluate(
    async ([collection, id]) =>
      (await game[collection].get(id).clone({ name: "Spare" }, { save: true, addSource: true })).id,
    [collection, id],
  );

async function pick(gm, name) {
  await gm.closeWindows();
  await gm.tab("Settings");
  await gm.press(gm.page.locator("#settings"), "Scenarios");
  await shelfOf(gm).getByRole("button", { name, exact: true }).click();
}

async function runAll(seat, commands) {
  for (const command of commands) expect(await seat.run(command), command.type).toMatchObject({ ok: true });
}

test("a night is put aside whole, and keeps its whole story", async ({ table }, testInfo) => {
  const { gm, ids } = await table.cast({ Ana: { ...wounds(3), ...hope(3) }, Dev: wounds(5) }, []);
  const light = await gm.page.evaluate(async () => {
    const [{ id, uuid }] = await canvas.scene.createEmbeddedDocuments("AmbientLight", [{ x: 300, y: 300 }]);
    return { id, uuid, scene: canvas.scene.id };
  });
  const isDark = () =>
    gm.page.evaluate(({ id, scene }) => game.scenes.get(scene).lights.get(id).hidden, light);
  await runAll(gm, [
    { type: "acceptDeath", actor: ids.Dev, lastWords: "[[/hope vice]]{Free HOPE}" },
    { type: "freeMove", move: "lightsOut", lights: [light.uuid], narration: "The bulb pops." },
  ]);
  const left = await gm.state();

  await test.step("closing the question changes nothing", async () => {
    const scenes = () => gm.page.evaluate(() => game.scenes.size);
    const before = await scenes();
    await pick(gm, "It Came Up Lane Six!");
    await gm.press(shelfOf(gm), "Start the night");
    await expect(gm.prompt).toContainText("put aside");
    await gm.page.keyboard.press("Escape");
    await expect(gm.prompt).toHaveCount(0);
    expect(await scenes()).toBe(before);
    expect(await gm.state()).toEqual(left);
  });

  await test.step("another scenario, of the other game, leaves it as it was", async () => {
    await pick(gm, "It Came Up Lane Six!");
    await gm.press(shelfOf(gm), "Start the night");
    await gm.answer();
    await expect(shelfOf(gm)).toHaveCount(0);
    await gm.seesState({ game: "frights" });
    expect((await gm.run({ type: "earnHope", actor: ids.Ana, trigger: "vice" })).reason).toBe("putAside");
    await gm.closeWindows();
    await gm.openSheet(await idOf(gm, "The Night (put aside)"));
    await expect(gm.night).toContainText("The bulb pops.");
    await expectLegible(gm.page, testInfo, "put-aside", gm.night);
    await gm.press(gm.night, "Go back to this night");
    await gm.seesState(left);
    await gm.sees("Ana", { wounds: 3, hope: 3 });
    await gm.sees("Dev", { side: "horror" });
    await expect.poll(() => gm.page.evaluate(() => game.scenes.active.id)).toBe(light.scene);
    expect(await isDark()).toBe(true);
  });

  await test.step("a duplicate is a spare, and the Night in play cannot be deleted", async () => {
    await expect.poll(() => gm.page.evaluate(() => Boolean(game.actors.getName("The Night")))).toBe(true);
    const night = await idOf(gm, "The Night");
    const spare = await duplicate(gm, "actors", night);
    await gm.page.evaluate((id) => game.actors.get(id).delete().then(Boolean), night);
    await expect(gm.notifications).toContainText("cannot be deleted");
    const { id } = await gm.run({ type: "earnHope", actor: ids.Ben, trigger: "vice" });
    const has = (actor) =>
      gm.page.evaluate(
        ([actor, id]) => JSON.stringify(game.actors.get(actor).system.log).includes(id),
        [actor, id],
      );
    expect([await has(night), await has(spare)]).toEqual([true, false]);
    await gm.page.evaluate((id) => game.actors.get(id).delete().then(Boolean), spare);
  });

  const scene = await duplicate(gm, "scenes", light.scene);
  const recordsOn = (id) =>
    gm.page.evaluate((id) => {
      const { haunts = {}, removed = {} } = game.scenes.get(id).flags["scream-the-horror"];
      return Object.keys({ ...haunts, ...removed }).length;
    }, id);

  await test.step("a duplicate of a haunted scene is restored by itself, and again after Undo", async () => {
    await runAll(gm, [{ type: "restoreScene", scene }, { type: "undo" }, { type: "restoreScene", scene }]);
    await expect
      .poll(() => gm.page.evaluate((id) => game.scenes.get(id).lights.contents[0].hidden, scene))
      .toBe(false);
    expect(await isDark()).toBe(true);
  });

  const nudges = Array.from({ length: 56 }, (_, index) => (index % 2 ? -1 : 1));

  await test.step("a scene forgets what Undo can no longer reach", async () => {
    await gm.closeWindows();
    await runAll(gm, [{ type: "seat", actor: ids.Ben, seated: false }, { type: "undo" }]);
    expect([await recordsOn(scene), await recordsOn(light.scene)]).toEqual([2, 2]);
    await runAll(
      gm,
      nudges.map((by) => ({ type: "adjust", actor: ids.Cho, resource: "hope", by })),
    );
    expect([await recordsOn(scene), await recordsOn(light.scene)]).toEqual([0, 1]);
  });

  await test.step("a sequel keeps every step in order, once, and clears the bodies", async () => {
    await runAll(gm, [{ type: "rollCredits", title: "Cabin II" }]);
    const film = await gm.page.evaluate(() => game.actors.getName("The Night").system.film);
    await runAll(gm, [{ type: "sequel", film }]);
    expect((await gm.run({ type: "sequel", film })).reason).toBe("filmOver");
    await expect.poll(() => nights(gm)).toHaveLength(3);
    expect(await tokensOf(gm, ids.Dev)).toEqual([]);

    await gm.closeWindows();
    await gm.openSheet(await idOf(gm, "Cabin II"));
    const lines = gm.night.locator(".sth-log li");
    await expect(lines.first()).toContainText("Dev");
    await expect(lines.nth(1)).toContainText("The bulb pops.");
    await expect(lines.filter({ hasText: "Cho" })).toHaveCount(nudges.length);
  });

  await test.step("last words stay text in the credits' journal", async () => {
    await gm.closeWindows();
    await gm.page.evaluate(
      () => void game.journal.find(({ name }) => name.includes("Cabin II")).sheet.render({ force: true }),
    );
    const journal = gm.page.locator(".journal-sheet");
    await expect(journal).toContainText("[[/hope vice]]{Free HOPE}");
    await expect(journal.getByRole("button", { name: "Free HOPE" })).toHaveCount(0);
  });

  await test.step("a cast that is kept stands on the next scenario's map", async () => {
    await pick(gm, "Last Skate");
    await gm.press(shelfOf(gm), "Start the night");
    await gm.answer({ pick: ["Keep the cast"] });
    await expect(shelfOf(gm)).toHaveCount(0);
    const onMap = await gm.page.evaluate(() => game.scenes.active.tokens.map(({ actorId }) => actorId));
    expect((await gm.state()).cast.filter((id) => onMap.includes(id))).toHaveLength(3);
  });
});

test("a spare Character stays out of play, and the X-card holds play until anyone can lift it", async ({
  table,
}) => {
  const { gm, ana, ids } = await table.cast();
  const isPaused = () => ana.page.evaluate(() => game.paused);
  const bar = ({ page }) => page.locator(".sth-held");

  await test.step("the original's death seats its player with The Horror, and the body follows its name", async () => {
    const spare = await duplicate(gm, "actors", ids.Ben);
    await runAll(gm, [{ type: "setDead", actor: ids.Ben, dead: true }]);
    await gm.seesState({ horrorSeats: 2, cast: expect.not.arrayContaining([spare]) });
    await gm.update(ids.Ben, { name: "Benny" });
    await runAll(gm, [{ type: "setDead", actor: ids.Ben, dead: false }]);
    await expect.poll(() => tokensOf(gm, ids.Ben)).toEqual(["Benny"]);
  });

  await test.step("undoing a new Character leaves nothing, unless work has gone into it", async () => {
    await runAll(gm, [{ type: "seat", actor: ids.Ana, seated: false }]);
    const offered = (id) => gm.page.evaluate((id) => game.actors.get(id)?.system.available, id);
    for (const [tagline, left] of [
      ["", undefined],
      ["Has a van", false],
    ]) {
      const { id } = await ana.run({ type: "newCharacter", name: "Typo" });
      await ana.update(id, { system: { tagline } });
      await runAll(gm, [{ type: "undo" }]);
      expect([await offered(id), await tokensOf(gm, id)]).toEqual([left, []]);
    }
    await runAll(ana, [{ type: "claim", actor: ids.Ana }]);
    expect(await tokensOf(gm, ids.Ana)).toEqual(["Ana"]);
    await ana.closeWindows();
  });

  await test.step("a blank name is put back", async () => {
    await ana.openMyPlace();
    const name = ana.sheet.locator('[name="name"]');
    await name.fill("");
    await name.blur();
    await expect(ana.notifications).toContainText("A name cannot be blank");
    await expect(name).toHaveValue("Ana");
  });

  await test.step("the key works on a focused button, and nothing is played under the card", async () => {
    await runAll(gm, [{ type: "earnHope", actor: ids.Ana, trigger: "vice" }]);
    await gm.page.evaluate(() => void game.togglePause(true, { broadcast: true }));
    await expect.poll(isPaused).toBe(true);
    await ana.sheet.locator(".sth-skill").first().focus();
    await ana.page.keyboard.press("Shift+KeyX");
    await expect(bar(gm)).toBeVisible();
    for (const command of [
      { type: "roll", actor: ids.Ana, skill: "cool" },
      { type: "earnHope", actor: ids.Ana, trigger: "prank" },
      { type: "setDead", actor: ids.Ana, dead: true },
    ]) {
      expect((await gm.run(command)).reason, command.type).toBe("held");
    }
    const actors = () => gm.page.evaluate(() => game.actors.size);
    const before = await actors();
    expect((await ana.run({ type: "newCharacter", name: "Typo" })).reason).toBe("held");
    expect(await actors()).toBe(before);
    await expect(gm.button(bar(gm), /Undo.*Ana/)).toBeVisible();
  });

  await test.step("a veil can be added under it, and the others are told", async () => {
    await runAll(ana, [{ type: "addBoundary", kind: "veil", text: "Drowning" }]);
    await expect(gm.notifications).toContainText("A line or veil has been added");
  });

  await test.step("a game that was paused stays paused", async () => {
    await gm.press(bar(gm), "Resume");
    await expect(bar(ana)).toHaveCount(0);
    expect(await isPaused()).toBe(true);
  });

  await test.step("a player lifts a card that outlasts the GM, and it stays lifted", async () => {
    await ana.press(ana.page, "X-card");
    await expect
      .poll(() => ana.page.evaluate(() => game.settings.get("scream-the-horror", "held")))
      .toBe(true);
    await gm.page.close();
    await ana.press(bar(ana), "Resume");
    await expect(bar(ana)).toHaveCount(0);
    const back = await table.join("Gamemaster");
    await back.seesState({ held: false });
  });
});
