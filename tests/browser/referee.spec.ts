import { expect, hope, test, wounds } from "./support/table.ts";

const world = (seat) =>
  seat.page.evaluate(() => JSON.stringify([game.actors.contents, game.messages.contents]));

test("bad commands are refused with a reason, and change nothing", async ({ table }) => {
  const { gm, ana, ids } = await table.cast({ Ana: hope(1) });
  const { id: roll } = await gm.apiRoll(ids.Ana, "cool", { dice: [6, 6] });
  const spend = { type: "spendHope", actor: ids.Ana, roll };
  const before = await world(gm);

  for (const [command, reason, message] of [
    [null, "notACommand", "A command is a plain object"],
    [{ type: "dance" }, "malformed", '“type” cannot be "dance"'],
    [{ type: "earnHope", actor: ids.Ana }, "missing", "needs “trigger”"],
    [{ type: "earnHope", actor: ids.Ben, trigger: "vice" }, "notYours", "Ben is not yours to play."],
    [{ type: "earnHope", actor: ids.Horror, trigger: "vice" }, "noCharacter", "no such Character"],
    [{ ...spend, move: "lucky" }, "unaffordable", "That costs 3 HOPE, and Ana has 1."],
    [{ ...spend, move: "hopeForTheBest", roll: "gone" }, "rollClosed", "no longer open"],
    [{ type: "roll", actor: ids.Ana, skill: "cool", dice: [10, 10] }, "diceGmOnly", "Only a GM"],
    [{ type: "roll", actor: ids.Ana, skill: "luck" }, "malformed", "“skill”"],
    [{ type: "horrorMove", move: "1.2" }, "notHorror", "Only The Horror"],
    [{ type: "newCharacter", name: "Twin" }, "alreadyCast", "already playing Ana"],
    [{ type: "undo" }, "gmOnly", "Only a GM"],
  ]) {
    expect(await ana.run(command)).toEqual({ ok: false, reason, message: expect.stringContaining(message) });
  }

  await test.step("the sender is the one whom the server names", async () => {
    const reply = await ana.page.evaluate(async () => {
      const exchange = (packet) => {
        game.socket.emit("system.scream-the-horror", packet);
        return new Promise((resolve) => game.socket.on("system.scream-the-horror", resolve));
      };
      const { term } = await exchange({ kind: "hello" });
      const gm = game.users.activeGM.id;
      const command = {
        type: "undo",
        id: foundry.utils.randomID(),
        sender: { id: gm, isGM: true },
        userId: gm,
      };
      return exchange({ kind: "command", command, term, attempt: 0, senderId: gm });
    });
    expect(reply.outcome.reason).toBe("gmOnly");
  });

  await test.step("a module's veto of either document cancels the whole write", async () => {
    for (const type of ["character", "night"]) {
      const hook = await gm.page.evaluate(
        (type) => Hooks.on("preUpdateActor", (actor) => actor.type !== type),
        type,
      );
      expect((await ana.run({ ...spend, move: "hopeForTheBest" })).reason).toBe("notSaved");
      await gm.page.evaluate((hook) => Hooks.off("preUpdateActor", hook), hook);
    }
  });
  expect(await world(gm)).toBe(before);

  await test.step("a double click acts once, on a fast line and a slow one", async () => {
    await ana.openMenu("tempt");
    await ana.button(ana.menu, "Go Off Alone").dblclick({ delay: 150 });
    await expect(ana.menu).toBeHidden();
    table.host.setLatency(200);
    await ana.openMenu("tempt");
    await ana.button(ana.menu, "Prank Someone").dblclick();
    await ana.sees("Ana", { hope: 3 });
    const outcomes = await Promise.all(
      [ana, gm].map((seat) => seat.run({ ...spend, move: "hopeForTheBest" })),
    );
    expect(outcomes.filter(({ ok }) => ok)).toHaveLength(1);
    table.host.setLatency(0);
    await ana.sees("Ana", { hope: 2 });
  });

  await test.step("Undo takes back the spend, the HOPE cards and then the roll", async () => {
    await gm.press(gm.dock, "Undo");
    await expect(ana.button(ana.cardOf(roll), "Hope For The Best")).toBeVisible();
    await gm.update(ids.Ana, { system: hope(5) });
    expect((await gm.run({ type: "undo" })).reason).toBe("changedSince");
    await gm.update(ids.Ana, { system: hope(3) });
    for (let step = 0; step < 3; step++) expect((await gm.run({ type: "undo" })).ok).toBe(true);
    await expect(ana.messages).toHaveCount(1);
    await expect(ana.cardOf(roll)).toContainText("The GM undid this roll.");
    await ana.sees("Ana", { hope: 1, usedMoves: [] });
  });
});

test("one referee acts among several GMs and tabs, and play survives having none", async ({ table }) => {
  const { gm, ana, ids } = await table.cast({ Ana: wounds(3) });
  const [secondTab, assistant] = await Promise.all([table.join("Gamemaster"), table.join("Assistant")]);
  const earn = { type: "earnHope", actor: ids.Ana, trigger: "vice" };
  const nights = () => ana.page.evaluate(() => game.actors.filter(({ type }) => type === "night").length);

  await Promise.all([ana, secondTab, assistant].map((seat) => seat.run(earn)));
  await ana.sees("Ana", { hope: 3 });
  await expect(ana.messages).toHaveCount(3);

  for (const [leaving, total] of [
    [gm, 4],
    [secondTab, 5],
  ]) {
    await leaving.page.close();
    expect((await ana.run(earn)).ok).toBe(true);
    await ana.sees("Ana", { hope: total });
  }
  await expect(ana.messages).toHaveCount(5);

  await test.step("with no GM a player can roll and edit, and the rest says why not", async () => {
    await assistant.page.close();
    await expect(ana.dock).toContainText("No GM is connected.");
    await ana.openMenu("tempt");
    await expect(ana.button(ana.menu, "Go Off Alone")).toBeDisabled();
    expect((await ana.run(earn)).reason).toBe("noReferee");
    await ana.roll("cool", [2, 3]);
    await expect(ana.card("At a price")).toContainText("No GM recorded this roll");
    await ana.openMyPlace();
    await expect(ana.sheet).toContainText("No GM is connected.");
  });

  await test.step("a GM who joins picks up what happened meanwhile", async () => {
    await ana.press(ana.sheet, "5 wounds");
    await ana.sees("Ana", { wounds: 5, statuses: [] });
    const back = await table.join("Gamemaster");
    await ana.press(ana.card("is dying"), "Not Today");
    await ana.press(ana.card("At a price"), "Count this roll");
    await back.seesState({ owed: 1 });
    await back.sees("Ana", { wounds: 4, hope: 1, statuses: [] });

    await back.page.evaluate(() => game.actors.find(({ type }) => type === "night").delete());
    expect((await ana.run(earn)).ok).toBe(true);
    expect(await nights()).toBe(1);
  });
});
