import { DEAD, expect, hope, test, wounds } from "./support/table.ts";

const lastMessage = (seat) =>
  seat.page.evaluate(() => {
    const { id, whisper, blind } = game.messages.contents.at(-1);
    return { id, blind, whisper: whisper.map((user) => game.users.get(user).name).sort() };
  });

test("each roll mode shows the roll to its audience and nobody else @both", async ({ table }) => {
  const { gm, ana, ben, ids } = await table.cast({ Ana: hope(5), Ben: hope(5) }, ["Ana", "Ben"]);
  const gms = ["Assistant", "Gamemaster"];
  const modes = [
    ["public", [], [gm, ana, ben]],
    ["gm", gms, [gm, ana]],
    ["self", ["Player 1"], [ana]],
    ["blind", gms, [gm]],
  ];
  let roll;
  for (const [mode, whisper, audience] of modes) {
    await ana.setRollMode(mode);
    const before = await ben.messages.count();
    await ana.roll("cool", [5, 6]);
    await expect(ben.messages).toHaveCount(before + 1);
    const message = await lastMessage(ben);
    expect(message).toMatchObject({ whisper, blind: mode === "blind" });
    roll = message.id;

    await expect(audience[0].button(audience[0].cardOf(roll), "Accept")).toBeVisible();
    for (const seat of [gm, ana, ben]) {
      if (audience.includes(seat)) await expect(seat.cardOf(roll)).toContainText("At a price");
      else
        await expect(seat.cardOf(roll).locator(".message-content")).not.toContainText(/11|price|HOPE|Accept/);
    }
    await expect(ben.dock.getByText("stands at 11")).toHaveCount(mode === "public" ? 1 : 0);
    await expect(gm.dock.getByText("stands at 11")).toHaveCount(mode === "self" ? 0 : 1);
    await expect(ana.dock.getByText("Cool 11: Still open")).toHaveCount(mode === "blind" ? 0 : 1);

    if (mode !== "gm") continue;
    await ana.setRollMode("public");
    await ana.press(ana.cardOf(roll), "Hope For Better");
    await expect(gm.cardOf(roll)).toContainText("Clean");
    expect(await lastMessage(ben)).toEqual(message);
  }

  await test.step("a blind roll waits for the GM, and can be lifted once revealed", async () => {
    await expect(ana.waiting).toContainText("A blind roll is with the GM");
    await gm.press(gm.cardOf(roll), /^Reveal HOPE/);
    await ben.press(ben.cardOf(roll), "Better Together");
    await expect(ana.cardOf(roll)).toContainText("Better Together, from Ben");
  });

  await test.step("Foundry's own reveal reaches the rules too", async () => {
    const { id } = await ana.apiRoll(ids.Ana, "cool");
    await gm.press(gm.cardOf(id), "Reveal to everyone");
    await expect(ana.button(ana.cardOf(id), "Lucky")).toBeVisible();
  });
});

test("MEND and ATTACK use the targeted token, and a Move can stop them", async ({ table }) => {
  const { gm, ana, dev, ids } = await table.cast({ Ben: wounds(2), Dev: DEAD }, ["Ana", "Dev"]);
  await gm.page.evaluate(async () => {
    await canvas.scene.update({ environment: { globalLight: { enabled: true } } });
  });
  // Ben stands at the map's lower edge, where the dock would cover his HUD.
  await ana.page.evaluate(() => void canvas.pan({ x: 350, y: 750 }));
  await ana.token("Ben").click({ button: "right" });
  await ana.press(ana.page.locator("#token-hud"), "Target");

  await ana.roll("mend", [10, 10]);
  await dev.sees("Ben", { wounds: 1 });

  await ana.roll("attack", [1, 1]);
  await expect(dev.card("Attack")).toContainText("Ben will take 1 wound, unless a Move stops it.");
  await dev.choose("moves", "It stops Ana's Attack");
  await dev.playMove("Temporarily remove something useful", { pick: ["Ben", "Torch"] });
  await gm.press(gm.card("at Ben"), "Pass");
  await expect(ana.card("at Ben")).toContainText("The Horror stops the attack on Ben.");
  await ana.sees("Ben", { wounds: 1, gear: ["missing"] });

  await test.step("with both wounds and gear to mend, the player is asked which", async () => {
    await ana.roll("mend", [10, 10]);
    await ana.answer({ pick: ["Ben: Repair: Torch"] });
    await dev.sees("Ben", { wounds: 1, gear: ["ready"] });
  });

  await test.step("a random draw offers a Move that can be played", async () => {
    await ana.roll("cool", [1, 1]);
    await expect(dev.waiting).toContainText("owed");
    await dev.loadDice(10);
    await dev.choose("moves", "Draw at random");
    await expect(dev.aim).toContainText("Hint at The Horror");
    await dev.pick("Play this Move");
    await expect(gm.card("Hint at The Horror")).toContainText("Player 4");
    await expect(dev.waiting).toBeHidden();
  });

  await test.step("an unlinked token is refused until it is an actor of its own", async () => {
    await gm.page.evaluate(async (id) => {
      const scene = game.scenes.active;
      const copy = async (name, x) =>
        (await game.actors.get(id).getTokenDocument({ name, x, y: 0, actorLink: false })).toObject();
      const [token] = await scene.createEmbeddedDocuments("Token", [
        await copy("Twin A", 0),
        await copy("Twin B", 200),
      ]);
      token.actor.sheet.render({ force: true });
    }, ids.Cho);
    await gm.sheet.locator('.sth-skill[name="cool"]').dispatchEvent("click");
    await expect(gm.notifications).toContainText("not linked to an actor");
    await gm.press(gm.sheet, "Make it an actor of its own");
    await expect(gm.sheet.getByRole("textbox", { name: "Name" })).toHaveValue("Twin A");
    await gm.press(gm.sheet, "Play on the dock");
    await gm.closeWindows();
    await gm.choose("tempt", "Go Off Alone");
    await gm.sees("Twin A", { hope: 1 });
    await gm.sees("Cho", { hope: 0 });
  });
});
