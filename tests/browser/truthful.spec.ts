// What links, cards and sheets say stays true when the table is not as usual.
import { expect, test } from "./support/table.ts";

async function runAll(seat, commands) {
  for (const command of commands) expect(await seat.run(command), command.type).toMatchObject({ ok: true });
}

const create = ({ page }, data) => page.evaluate(async (data) => (await Actor.create(data)).id, data);

test("links, cards and sheets tell the truth in both games, with a GM and without @v14", async ({
  table,
}) => {
  const { gm, ana, ben, ids } = await table.cast({}, ["Ana", "Ben"]);
  const user = await ana.page.evaluate(() => game.user.id);
  const ownership = { default: 1, [user]: 3 };
  const openJournal = (seat, id) =>
    seat.page.evaluate((id) => void game.journal.get(id).sheet.render({ force: true }), id);

  await test.step("a HOPE link is the assigned Character's, and a pitch line may hold emphasis", async () => {
    const zoe = await create(gm, { name: "Zoe", type: "character", ownership });
    const notes = await gm.page.evaluate(
      async ([user, character]) => {
        await game.users.get(user).update({ character });
        const content = "<p>[[/hope vice]]{Light up}</p><p>[[/pitch place]]{A <em>very</em> dark rink}</p>";
        const pages = [{ name: "One", type: "text", text: { content } }];
        return (await JournalEntry.create({ name: "Notes", ownership: { default: 2 }, pages })).id;
      },
      [user, zoe],
    );
    await ana.page.waitForFunction((id) => game.journal.has(id), notes);
    await expect(ana.dock.getByRole("heading")).toHaveText("Zoe");
    await ana.closeWindows();
    await Promise.all([ana, gm].map((seat) => openJournal(seat, notes)));
    await ana.press(ana.page.locator(".journal-sheet"), "Light up");
    await gm.sees(zoe, { hope: 1 });
    await gm.sees("Ana", { hope: 0 });
    await expect(gm.page.locator(".journal-sheet p", { hasText: "rink" })).toHaveText(
      "A very dark rink Roll again",
    );
    await ana.closeWindows();
  });

  await test.step("a Night whose upgrade is vetoed holds play, and is upgraded once it is allowed", async () => {
    const [veto, old] = await gm.page.evaluate(async () => [
      Hooks.on("preUpdateActor", ({ name }) => name !== "Old"),
      (await Actor.create({ name: "Old", type: "night" })).id,
    ]);
    const earn = { type: "earnHope", actor: ids.Ana, trigger: "vice" };
    expect((await gm.run(earn)).reason).toBe("notSaved");
    await gm.page.evaluate((id) => Hooks.off("preUpdateActor", id), veto);
    await runAll(gm, [earn]);
    expect(await gm.page.evaluate((id) => game.actors.get(id).system.film, old)).toBe(old);
    table.errors = table.errors.filter((line) => !line.includes("could not be upgraded"));
  });

  const ivy = await create(gm, { name: "Ivy", type: "frightsCharacter", ownership });
  const monster = await create(gm, { name: "The Slime", type: "frightsMonster" });
  const face = (pool) => ({ type: "situation", actor: ivy, monster, pool });

  await test.step("a hidden monster is not said to be deleted, and an empty pool has a card when blind", async () => {
    await runAll(gm, [{ type: "startNight", game: "frights" }]);
    expect(await ana.run(face("wits"))).toMatchObject({
      reason: "noMonster",
      message: expect.stringContaining("not here to be faced"),
    });
    await gm.update(monster, { ownership: { default: 1 } });
    await gm.update(ivy, { system: { pools: { fight: { value: 0 } } } });
    await ana.setRollMode("blind");
    await runAll(ana, [face("fight")]);
    await expect(gm.card("Ivy against")).toContainText("Fight is empty");
    await expect(ana.card("Ivy against")).toContainText("Fight is empty");
    await ana.setRollMode("public");
  });

  await test.step("a character who is written out has their fate, and green credits", async () => {
    await runAll(gm, [
      { type: "writeOut", actor: ivy, out: true, fate: "Dragged to the larder" },
      { type: "rollCredits" },
    ]);
    const sheet = ana.page.locator(".sth-frights");
    await ana.openSheet(ivy);
    await expect(sheet).toContainText("Dragged to the larder");
    await expect(sheet.locator(".sth-stamp").first()).toHaveText("Written out");
    await expect(ana.card("Body count").and(ana.page.locator('[data-palette="green"]'))).toBeVisible();
    await runAll(gm, [{ type: "startNight" }]);
    await ana.closeWindows();
  });

  await test.step("dice whose damage the GM's tab never saved are marked, and nothing offers a roll", async () => {
    await gm.page.evaluate(
      () => void (CONFIG.Actor.documentClass.updateDocuments = () => new Promise(() => {})),
    );
    const cards = await ben.messages.count();
    const answer = ana.run(face("wits"));
    await expect(ben.messages).toHaveCount(cards + 1);
    await gm.page.close();
    expect((await answer).reason).toBe("noReferee");
    await expect(ben.messages.last()).toContainText("No GM recorded this roll");
    await ana.openSheet(ivy);
    await expect(ana.page.locator(".sth-frights")).toBeVisible();
    await expect(ana.page.locator(".sth-frights")).not.toContainText("You can roll");
  });

  await test.step("the next GM removes that card, and a roll made with no GM is marked for everyone", async () => {
    const back = await table.join("Gamemaster");
    await expect(ben.card("No GM recorded this roll")).toHaveCount(0);
    await expect.poll(() => ben.messages.last().innerText()).not.toContain("Ivy against");
    await runAll(back, [{ type: "startNight", game: "scream", cast: [ids.Ana] }]);
    await back.page.close();
    await ana.page.waitForFunction(() => !game.users.activeGM);
    const { id } = await ana.apiRoll(ids.Ana, "cool");
    await expect(ben.cardOf(id)).toContainText("No GM recorded this roll");
  });
});
