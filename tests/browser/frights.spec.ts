import { expect, test } from "./support/table.ts";

const loadSixes = (seat, dice) =>
  seat.loadDice(...[...dice.replaceAll(" ", "")].map((face) => (face * 10 - 5) / 6 + 0.5));
const sheetOf = ({ page }) => page.locator(".sth-frights");

function poolsOn({ page }, name) {
  return page.evaluate((name) => {
    const { system, statuses } = game.actors.getName(name);
    const pools = Object.entries(system.pools ?? { monstrous: system.monstrous });
    return {
      ...Object.fromEntries(pools.map(([pool, { value }]) => [pool, value])),
      statuses: [...statuses],
    };
  }, name);
}

const sees = (seat, name, pools) => expect.poll(() => poolsOn(seat, name)).toMatchObject(pools);

test.use({ viewport: { width: 1366, height: 768 } });

test("an Author and two players play from casting to credits, with no window open", async ({
  table,
}, testInfo) => {
  // Our own styles are the same on both versions.
  const look = (seat, name, subject) =>
    table.generation === 14 && seat.expectLegible(testInfo, name, subject);
  const everyone = await Promise.all(["Gamemaster", "Player 1", "Player 2"].map((user) => table.join(user)));
  const [author, ivy, jon] = everyone;
  const viewsAreClear = () => Promise.all(everyone.map((seat) => seat.expectClearView()));
  await author.press(author.page.locator(".sth-welcome"), "Not now");
  const slime = await author.page.evaluate(async () => {
    const scene = await Scene.create({ name: "Marsh", width: 1200, height: 800, padding: 0 });
    await scene.createEmbeddedDocuments("Wall", [{ c: [900, 0, 900, 800] }]);
    const lamps = [450, 1050].map((x) => ({ x, y: 400, config: { dim: 40 } }));
    await scene.createEmbeddedDocuments("AmbientLight", lamps);
    await scene.activate();
    return (
      await Actor.create({
        name: "The Slime",
        type: "frightsMonster",
        system: { notes: "<p>Salt kills it.</p>" },
      })
    ).id;
  });

  await test.step("the GM picks the game, and the players build their characters", async () => {
    await author.page.waitForFunction(() => game.actors.some(({ type }) => type === "night"));
    await author.openMyPlace();
    await author.press(author.night, "New night");
    await author.answer({ pick: ["Frights!"] });
    await expect(author.night).not.toContainText(/HOPE|Moves|column/i);
    for (const [seat, name] of [
      [ivy, "Ivy"],
      [jon, "Jon"],
    ]) {
      await seat.page.getByLabel("Or make your own").fill(name);
      await seat.press(seat.page.locator(".sth-casting"), "Make my Character");
    }
    await ivy.press(sheetOf(ivy), "One die fewer in Fight");
    await expect(sheetOf(ivy)).toContainText("1 die of the 20 is not in a pool. The character still plays.");
    await ivy.press(sheetOf(ivy), "One die more in Scared");
    await sheetOf(ivy).locator(".sth-toggle").first().click();
    await expect(sheetOf(ivy)).toContainText("1 of 3 picked");
    await look(ivy, "builder", sheetOf(ivy));
    await ivy.press(sheetOf(ivy), "Done");
    await sees(jon, "Ivy", { fight: 4, scared: 6 });
    await expect(ivy.dock.getByRole("img", { name: "Scared: 6 of 6" })).toBeVisible();
    await Promise.all(everyone.map((seat) => seat.closeWindows().then(() => seat.watchWindows())));
    await viewsAreClear();
  });

  await test.step("the Author darkens their room with a Free Move on the map", async () => {
    await expect.poll(() => ivy.canSee(200, 200)).toBe(true);
    await author.startMove("Turn Out The Lights");
    await author.aimAt(200, 200);
    await expect(jon.card("The room goes dark.")).toBeVisible();
    await expect.poll(() => ivy.canSee(200, 200)).toBe(false);
    const lampsOut = await ivy.page.evaluate(() => canvas.scene.lights.map(({ hidden }) => hidden));
    expect(lampsOut).toEqual([true, false]);
    await author.choose("map", "End: Turn Out The Lights");
    await expect.poll(() => ivy.canSee(200, 200)).toBe(true);
  });

  await test.step("the monster has no name or pool until it is revealed", async () => {
    const actor = await ivy.page.evaluate(() => game.user.character.id);
    await author.run({ type: "threaten", monster: slime, actors: [actor] });
    await expect(ivy.waiting).toContainText("how do you face Something?");
    const dice = { character: [6, 4, 4, 2, 1], monster: [6, 4, 3, 3, 2, 1] };
    await author.run({ type: "situation", actor, monster: slime, pool: "wits", dice });
    await expect(ivy.card("Ivy against Something")).toContainText("2 damage.");
    await expect(ivy.page.locator("body")).not.toContainText(/Slime|Monstrous/);
    expect(await ivy.page.content()).not.toContain("Slime");
    await author.choose("monsters", "Reveal");
    await expect(ivy.card("Ivy against The Slime")).toContainText("Monstrous 6 → 4");
    for (let steps = 0; steps < 3; steps++) expect((await author.run({ type: "undo" })).ok).toBe(true);
    await author.run({ type: "reveal", actor: slime });
  });

  await test.step("both answer at once, and each meets the monster as the other left it", async () => {
    await author.dock.locator("[name=narration]").fill("It oozes under the door.");
    await author.press(author.dock, "Set a situation");
    await author.pick("The whole cast");
    const threat = (seat) => seat.card("It oozes");
    await expect(ivy.waiting).toContainText("It oozes under the door.");
    const bothOffer = async (text) => {
      for (const place of [ivy.dock, threat(ivy)])
        await expect(ivy.button(place, "Wits")).toContainText(text);
    };
    await bothOffer("Win 41.7%");
    await expect(threat(author).locator(".sth-answer")).toHaveCount(0);
    await ivy.waiting.locator("[aria-pressed]").click();
    await bothOffer("6 dice");
    await look(ivy, "threat", ivy.dock);
    await threat(ivy).locator(".sth-toggle").click();
    await bothOffer("5 dice");

    await loadSixes(author, "64421 643321  64421 6441");
    table.host.setLatency(100);
    await Promise.all([ivy.press(ivy.dock, "Wits"), jon.press(threat(jon), "Wits")]);
    await sees(jon, "The Slime", { monstrous: 3 });
    table.host.setLatency(0);
    const first = ivy.card("Monstrous 6 → 4");
    await expect(first.locator('[data-role="deciding"]')).toHaveText(["4", "3"]);
    await expect(first.locator('[data-role="damage"]')).toHaveText(["2", "1"]);
    await expect(ivy.card("Monstrous 4 → 3").locator('[data-side="monster"] b')).toHaveCount(4);
  });

  await test.step("only the player may push, and the pushes read as one chase", async () => {
    const chase = (seat) => seat.card("Ivy against");
    await jon.press(jon.waiting, "Break away");
    await expect(ivy.card("Jon against")).toContainText("part ways");
    for (const seat of [author, jon]) await expect(chase(seat).locator(".sth-answer")).toHaveCount(0);
    const id = await author.page.evaluate(
      () => game.actors.find(({ type }) => type === "night").system.chases[0].id,
    );
    expect((await author.run({ type: "push", chase: id, pool: "fight" })).reason).toBe("authorCannotPush");

    await loadSixes(author, "5321 622  11 666");
    await ivy.press(chase(ivy), "Push: Fight");
    await expect(chase(ivy)).toContainText("Fight 4 → 2");
    await ivy.press(ivy.dock, /Push: Fight.*2 dice/);
    await sees(jon, "Ivy", { fight: 0, statuses: ["fightEmpty"] });
    await expect(jon.token("Ivy").locator('[data-status-id="fightEmpty"]')).toBeVisible();
    await expect(chase(jon).locator(".sth-round")).toHaveCount(3);
    await expect(jon.messages.filter({ hasText: "Ivy against" })).toHaveCount(1);
    await look(ivy, "chase", chase(ivy));

    await ivy.press(chase(ivy), "Push: Fight");
    await expect(chase(author)).toContainText("Fight is empty, so there is no roll.");
    await expect(chase(ivy).locator(".sth-answer")).toHaveCount(0);
    await viewsAreClear();
  });

  await test.step("the Author undoes, restores, and enters physical dice", async () => {
    await author.press(author.dock, /^Undo/);
    await expect(ivy.button(ivy.card("Ivy against"), "Break away")).toBeVisible();
    await author.press(author.faces, "Ivy");
    await author.press(author.menu, "Restore Ivy");
    await sees(jon, "Ivy", { fight: 4, statuses: [] });
    const situation = (seat, ...args) =>
      seat.page.evaluate((args) => game.system.api.situation(game.actors.getName("Jon").id, ...args), args);
    const dice = { character: [1, 1, 1, 1, 1], monster: [6, 6, 6] };
    expect((await situation(jon, "wits", slime, { dice })).reason).toBe("diceGmOnly");
    expect((await situation(author, "wits", slime, { dice: { ...dice, monster: [6] } })).message).toContain(
      "do not fit",
    );
    expect((await situation(author, "wits", slime, { dice })).ok).toBe(true);
    await sees(ivy, "Jon", { wits: 3 });
  });

  await test.step("one is written out, and the credits roll for everyone", async () => {
    await jon.press(jon.waiting, "Break away");
    await author.press(author.faces, "Jon");
    await author.press(author.menu, "Write Jon out");
    await author.answer({ text: "Dissolved." });
    await expect(jon.dock).toContainText("Written out");
    await ivy.press(ivy.waiting, "Break away");
    await viewsAreClear();
    await author.press(author.dock, "Roll the credits");
    await author.answer({ text: "The Slime" });
    for (const { page } of everyone)
      await expect(page.locator(".sth-credits-window")).toContainText(/Jon.*Dissolved\./s);
    await Promise.all(everyone.map((seat) => seat.closeWindows()));
  });

  await test.step("the monster's notes are the Author's, and a deleted monster is refused", async () => {
    await author.update(slime, { ownership: { default: 2 } });
    for (const seat of [author, jon]) await seat.openSheet(slime);
    await expect(author.page.locator(".sth-monster")).toContainText("Salt kills it.");
    await look(author, "monster", author.page.locator(".sth-monster"));
    await expect(jon.page.locator(".sth-monster")).not.toContainText("Salt");
    const ivys = await ivy.page.evaluate(() => game.user.character.id);
    await author.run({ type: "threaten", monster: slime, actors: [ivys] });
    await author.page.evaluate(async (id) => void (await game.actors.get(id).delete()), slime);
    expect((await ivy.run({ type: "situation", actor: ivys, monster: slime, pool: "wits" })).reason).toBe(
      "noMonster",
    );
    await ivy.press(ivy.waiting, "Never mind");
    await expect(ivy.waiting).toBeHidden();
  });

  await test.step("a pitch is a journal entry in which any one line can be rolled again", async () => {
    await author.page.evaluate(() => (CONFIG.Dice.randomUniform = () => 0));
    await author.pressKey("m");
    await look(author, "board", author.night);
    await author.pitch();
    const pitch = author.page.locator(".journal-sheet");
    await expect(pitch.getByRole("heading", { level: 2 })).toHaveText(["Act one", "Act two", "Act three"]);
    const before = await pitch.locator("p").allInnerTexts();
    expect(new Set(before).size).toBe(9);
    await author.press(pitch.locator("p", { hasText: "The menace." }), "Roll again");
    await expect(pitch).not.toContainText(before[4], { useInnerText: true });
    expect((await pitch.locator("p").allInnerTexts()).toSpliced(4, 1)).toEqual(before.toSpliced(4, 1));
  });
});
