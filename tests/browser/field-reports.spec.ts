// Faults that users of other systems have met, where no other story covers them.
import { expect, hope, test } from "./support/table.ts";

test("cards, editors and tables hold up in everyday use", async ({ table }) => {
  const { gm, ana, ben, ids } = await table.cast({ Ana: hope(3) }, ["Ana", "Ben"]);

  await test.step("one card in two places works in each, acts once and updates the other", async () => {
    const { id } = await gm.apiRoll(ids.Ana, "cool", { dice: [5, 5] });
    await ana.page.evaluate(async (id) => {
      const copy = Object.assign(document.createElement("ol"), {
        id: "copy",
        style: "position: fixed; z-index: 99; width: 300px",
      });
      copy.append(await game.messages.get(id).renderHTML());
      document.body.append(copy);
    }, id);
    const copy = ana.page.locator("#copy");
    await expect(copy.locator(".sth-card :is([id], [type=radio])")).toHaveCount(0);
    await expect(ben.cardOf(id).locator(".sth-card button")).toHaveCount(0);
    await ana.press(copy, "Hope For The Best");
    await expect(ana.cardOf(id).locator(".sth-verdict b")).toHaveText("11");
    await ana.press(ana.cardOf(id), "Hope For Better");
    await expect(copy).toContainText("Clean");
    await ana.reload();
    await expect(ana.cardOf(id).locator(".sth-card button")).toHaveCount(0);
    await ana.sees("Ana", { hope: 0 });
  });

  await test.step("unsaved notes survive someone else's change, and closing the sheet saves them", async () => {
    await ana.openMyPlace();
    await ana.press(ana.sheet.locator("prose-mirror"), "Edit");
    const editor = ana.sheet.locator("prose-mirror textarea");
    await editor.fill("<p>I saw it.</p>");
    await gm.run({ type: "adjust", actor: ids.Ana, resource: "wounds", by: 1 });
    await expect(ana.sheet.getByRole("group", { name: "Wounds: 1 of 5" })).toBeVisible();
    await expect(editor).toHaveValue("<p>I saw it.</p>");
    await expect(editor).toBeFocused();
    await ana.press(ana.sheet, "Close Window");
    await expect
      .poll(() => gm.page.evaluate((id) => game.actors.get(id).system.notes, ids.Ana))
      .toBe("<p>I saw it.</p>");
    await gm.sees("Ana", { wounds: 1 });
  });

  await test.step("an extra is hurt and killed with no write from a player, and goes by its token's name", async () => {
    const extra = await gm.page.evaluate(async () => {
      globalThis.writers = new Set();
      for (const hook of ["updateActor", "createActiveEffect", "deleteActiveEffect", "createChatMessage"]) {
        Hooks.on(hook, (...args) => writers.add(game.users.get(args.at(-1)).name));
      }
      return (
        await Actor.create({
          name: "The killer's brother",
          type: "character",
          prototypeToken: { name: "Stranger" },
        })
      ).id;
    });
    await gm.run({ type: "horrorMove", move: "1.3", wounds: { [extra]: 2 } });
    await gm.run({ type: "adjust", actor: extra, resource: "wounds", by: -1 });
    await gm.run({ type: "setDead", actor: extra, dead: true });
    await ben.sees(extra, { wounds: 1, statuses: ["dead"] });
    await expect(ben.card("Dead")).toContainText("Stranger");
    await expect(ben.page.locator("#chat-log")).not.toContainText("brother");
    expect(await gm.page.evaluate(() => [...writers])).toEqual(["Gamemaster"]);
    expect(await gm.state()).toMatchObject({ seats: 5, column: 1 });
  });

  await test.step("an item dropped on the wrong kind of sheet is refused, not lost from sight", async () => {
    await ben.page.evaluate(
      (id) => game.actors.get(id).createEmbeddedDocuments("Item", [{ name: "Karate", type: "specialty" }]),
      ids.Ben,
    );
    await expect(ben.notifications).toContainText(
      "Karate belongs on another kind of sheet: Frights! character.",
    );
  });

  await test.step("a player draws from the locked compendium, in private if they choose", async () => {
    await ben.setRollMode("gm");
    const drawn = await ben.page.evaluate(async () => {
      const [table] = await game.packs.get("scream-the-horror.hope-tables").getDocuments();
      const { results } = await table.draw();
      return [
        results.length,
        game.messages.contents.at(-1).whisper.length > 0,
        game.packs.get("scream-the-horror.horror-tables").visible,
      ];
    });
    expect(drawn).toEqual([1, true, false]);
  });

  await test.step("a renamed and rewritten table still feeds the pitch", async () => {
    await gm.page.evaluate(async () => {
      const tables = await game.packs.get("scream-the-horror.pitch-tables").getDocuments();
      const data = tables.find((each) => each.getFlag("scream-the-horror", "pitch") === "place").toObject();
      await RollTable.create({
        ...data,
        name: "Lieux",
        results: [{ name: `O'Neil "Doc" <b>&amp; Żółć`, range: [1, 20] }],
      });
    });
    await gm.openMyPlace();
    await gm.pitch();
    await expect(gm.page.locator(".journal-sheet")).toContainText(`O'Neil "Doc" <b>&amp; Żółć`);
  });

  await test.step("a card outlives its author, its token and its scene", async () => {
    await ben.setRollMode("public");
    const { id } = await ben.apiRoll(ids.Ben, "read");
    await ben.page.close();
    await gm.page.evaluate(async () => {
      await game.users.getName("Player 2").delete();
      await canvas.scene.delete();
    });
    await ana.reload();
    await expect(ana.cardOf(id)).toContainText(/Ben.*Read.*(Clean|At a price)/s);
  });
});
