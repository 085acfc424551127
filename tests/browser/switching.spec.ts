// Starting a scenario and changing nights, with other tabs, modules and earlier nights in the way.
import { id, motel } from "../../src/content/files/samples.fixture.ts";
import { writeZip } from "../../tools/zip.fixture.ts";
import { expectLegible } from "./support/legibility.ts";
import { expect, wounds } from "./support/table.ts";
import { drop, expectWhole, test } from "./support/worlds.ts";

test.use({ viewport: { width: 1366, height: 768 } });

const shelfOf = ({ page }) => page.locator(".sth-welcome");
const alertOf = (seat) => shelfOf(seat).getByRole("alert");
const namesOf = ({ page }, type) =>
  page.evaluate(
    (type) =>
      game.actors
        .filter((each) => each.type === type)
        .map(({ name }) => name)
        .sort(),
    type,
  );
const idOf = ({ page }, name) => page.evaluate((name) => game.actors.getName(name).id, name);
const has = ({ page }, collection, id) => page.evaluate(([all, id]) => game[all].has(id), [collection, id]);
const assigned = ({ page }) => page.evaluate(() => game.user.character?.id);

async function openShelf(gm, name) {
  await gm.closeWindows();
  await gm.tab("Settings");
  await gm.press(gm.page.locator("#settings"), "Scenarios");
  if (name) await shelfOf(gm).getByRole("button", { name, exact: true }).click();
}

async function start(gm, button, answers) {
  await gm.press(shelfOf(gm), button);
  if (answers) await gm.answer(answers);
  await expect(shelfOf(gm)).toHaveCount(0);
}

async function dropMotel(gm, name, changes) {
  const bundle = motel({ name, img: null, ...changes });
  bundle.scenario.id = name.toLowerCase();
  bundle.scenario.adventure.scenes[0].background = {};
  await openShelf(gm);
  await drop(shelfOf(gm), "motel.zip", writeZip({ ...bundle, media: new Map() }));
  await expect(shelfOf(gm).getByRole("heading", { name })).toBeVisible();
}

async function runAll(seat, commands) {
  for (const command of commands) expect(await seat.run(command), command.type).toMatchObject({ ok: true });
}

test("one tab at a time imports, and an import harms nothing that it did not make @v14", async ({
  table,
}) => {
  const gm = await table.join("Gamemaster");
  await gm.page.waitForFunction(() => game.actors.size > 0);
  const stuck = await table.join("Gamemaster");

  await test.step("the shelf stays taken through a change of referee", async () => {
    await stuck.page.evaluate(() => {
      const { documentClass } = CONFIG.Scene;
      const create = documentClass.createDocuments.bind(documentClass);
      documentClass.createDocuments = (...args) => create(...args).then(() => new Promise(() => {}));
    });
    await stuck.press(shelfOf(stuck), "Start the night");
    await gm.page.waitForFunction(() => game.scenes.size > 1);
    await gm.reload();
    await gm.press(shelfOf(gm), "Back to this scenario");
    await expect(alertOf(gm)).toContainText("is starting a scenario");
  });

  await test.step("the import of a tab that has closed is finished", async () => {
    await stuck.page.close();
    await start(gm, "Back to this scenario");
    await expectWhole(gm);
  });

  const other = await table.join("Assistant");
  await dropMotel(gm, "Motel");

  await test.step("a failed import leaves what another client has made meanwhile", async () => {
    await gm.page.exposeFunction("meanwhile", () =>
      other.page.evaluate(
        async (_id) => void (await JournalEntry.create({ _id, name: "Theirs" }, { keepId: true })),
        id("notes"),
      ),
    );
    await gm.page.evaluate(() => {
      const { documentClass } = CONFIG.Actor;
      documentClass.createDocuments = async (...args) => {
        delete documentClass.createDocuments;
        await meanwhile();
        return documentClass.createDocuments(...args);
      };
    });
    await gm.press(shelfOf(gm), "Start the night");
    await expect(alertOf(gm)).toContainText("could not be started");
    expect([await has(gm, "journal", id("notes")), await has(gm, "actors", id("clerk"))]).toEqual([
      true,
      false,
    ]);
    table.errors = table.errors.filter((line) => !line.includes(id("notes")));
  });

  await test.step("two GMs who press Start at once begin one night", async () => {
    await openShelf(other, "Motel");
    table.host.setLatency(100);
    const press = (seat) => shelfOf(seat).locator('[name="start"]').dispatchEvent("click");
    await Promise.all([gm, other].map(press));
    await gm.page.waitForFunction(() => game.scenes.active?.name === "Lobby");
    table.host.setLatency(0);
    await gm.page.waitForFunction(() => game.settings.get("scream-the-horror", "shelfHolder") === "");
    expect(await namesOf(gm, "night")).toEqual(["Last Skate (put aside)", "The Night"]);
    await other.page.close();
  });

  await test.step("a second zip that opens on the same scene brings its new actors", async () => {
    const [clerk] = motel().scenario.adventure.actors;
    await dropMotel(gm, "Annex", { _id: id("annex"), actors: [clerk, { ...clerk, _id: id("maid") }] });
    await start(gm, "Back to this scenario");
    expect(await has(gm, "actors", id("maid"))).toBe(true);
  });

  await test.step("deleting a night that is put aside asks first", async () => {
    const night = await idOf(gm, "Last Skate (put aside)");
    for (const answer of ["No", "Yes"]) {
      const deleted = gm.page.evaluate((id) => game.actors.get(id).delete().then(Boolean), night);
      await gm.press(gm.page.locator(".dialog", { hasText: "could not be taken up again" }), answer);
      expect(await deleted).toBe(answer === "Yes");
    }
  });

  // Format 1 leaves an earlier scenario in the same state: its actors shelved, and no Night.
  await test.step("a scenario that has no Night does not bring back what the GM deleted", async () => {
    const dee = await idOf(gm, "Dee Whitlock");
    await gm.page.evaluate((id) => game.actors.get(id).delete().then(Boolean), dee);
    await openShelf(gm, "Last Skate");
    await start(gm, "Back to this scenario");
    expect(await has(gm, "actors", dee)).toBe(false);
  });
});

test("a cast that is kept leaves its earlier night as it was, and each ending is kept @v14", async ({
  table,
}, testInfo) => {
  const [gm, ana] = await Promise.all([table.join("Gamemaster"), table.join("Player 1")]);
  await start(gm, "Start the night");
  const dee = await idOf(gm, "Dee Whitlock");
  const gus = await idOf(gm, "Gus Kowalski");
  const mapsOf = (actor) =>
    gm.page.evaluate(
      (id) =>
        game.scenes
          .filter(({ tokens }) => tokens.some(({ actorId }) => actorId === id))
          .map((each) => each.id),
      actor,
    );
  await runAll(ana, [{ type: "claim", actor: dee }]);
  await gm.update(dee, { system: wounds(2) });
  await runAll(gm, [
    { type: "seat", actor: gus, seated: true },
    { type: "setDead", actor: gus, dead: true },
  ]);
  const [left, maps] = [await gm.state(), await mapsOf(dee)];
  const keep = { pick: ["Keep the cast"] };

  await test.step("a module's veto leaves the night in play, and no copy of its cast", async () => {
    const veto = await gm.page.evaluate(() => Hooks.on("preUpdateActor", ({ type }) => type !== "night"));
    await openShelf(gm, "Live Decoys");
    await gm.press(shelfOf(gm), "Start the night");
    await gm.answer(keep);
    await expect(alertOf(gm)).toContainText("could not be saved");
    await gm.page.evaluate((id) => Hooks.off("preUpdateActor", id), veto);
    expect(await gm.state()).toEqual(left);
    expect(await namesOf(gm, "night")).toEqual(["The Night"]);
    expect((await namesOf(gm, "character")).filter((name) => name === "Dee Whitlock")).toHaveLength(1);
  });

  await openShelf(gm, "Last Skate");
  await start(gm, "Start a fresh copy", keep);
  const [copy] = (await gm.state()).cast;

  await test.step("the copy takes its namesake's place, and dies alone, with one body", async () => {
    await gm.sees(copy, { wounds: 2 });
    expect(await assigned(ana)).toBe(copy);
    expect((await namesOf(gm, "character")).filter((name) => name === "Dee Whitlock")).toHaveLength(2);
    const second = await gm.page.evaluate(async (id) => {
      const scene = await Scene.create({ name: "Car park" });
      const token = await game.actors.get(id).getTokenDocument({}, { parent: scene });
      await scene.createEmbeddedDocuments("Token", [token.toObject()]);
      return (await scene.activate()).id;
    }, copy);
    await gm.update(copy, { system: wounds(5) });

    await gm.press(gm.night, "Roll the credits");
    await expect(gm.prompt).toContainText("Dee Whitlock is dying");
    await gm.page.keyboard.press("Escape");

    await runAll(gm, [{ type: "acceptDeath", actor: copy, lastWords: "I'll be right back." }]);
    expect([await mapsOf(copy), await mapsOf(dee)]).toEqual([[second], maps]);
    await gm.sees(dee, { wounds: 2, side: "living" });
  });

  await test.step("the night that is put aside shows its cast as they were left", async () => {
    await gm.closeWindows();
    await gm.openSheet(await idOf(gm, "Last Skate (put aside)"));
    await expect(gm.night.locator(".sth-billing")).toHaveText([
      /Dee Whitlock\s+2 wounds/,
      /Gus Kowalski\s+Dead/,
    ]);
    await expectLegible(gm.page, testInfo, "put-aside", gm.night);
  });

  await test.step("New night keeps the credits that were rolled, and a title keeps its own mark", async () => {
    await runAll(gm, [
      { type: "rollCredits", title: "Skate or Die!" },
      { type: "startNight" },
      { type: "sequel" },
    ]);
    await runAll(gm, [{ type: "setDead", actor: copy, dead: true }, { type: "sequel" }]);
    expect(await namesOf(gm, "night")).toContain("Skate or Die! Part 2");
    await gm.closeWindows();
    await gm.openSheet(await idOf(gm, "Skate or Die!"));
    await expect(gm.night.locator(".sth-credits")).toContainText("I'll be right back.");
    await expect(gm.night.locator(".sth-log h2")).toHaveText("The whole story");
  });

  await test.step("undoing a claim gives the player back their earlier Character", async () => {
    const { id: made } = await ana.run({ type: "newCharacter", name: "Eve" });
    await expect.poll(() => assigned(ana)).toBe(made);
    await runAll(gm, [{ type: "undo" }]);
    await expect.poll(() => assigned(ana)).toBe(copy);
  });
});

test("a Character claimed while its scenario is still starting is in its cast @v14", async ({ table }) => {
  const [gm, player] = await Promise.all(["Gamemaster", "Player 1"].map((user) => table.join(user)));
  await gm.page.evaluate(() => {
    const { prototype } = CONFIG.Adventure.documentClass;
    const real = prototype.import;
    const held = new Promise((resolve) => (globalThis.goOn = resolve));
    prototype.import = function (...args) {
      return real.apply(this, args).finally(() => held);
    };
  });
  await gm.press(gm.page.locator(".sth-posters"), /^Last Skate$/);
  await gm.press(gm.page.locator(".sth-welcome"), "Start the night");
  await player.press(player.page.locator(".sth-casting"), "Dee Whitlock");
  await expect(player.dock).toContainText("Dee Whitlock");

  await gm.page.evaluate(() => globalThis.goOn());
  await expect(gm.night).toContainText("Last Skate");
  await expect(gm.night).toContainText("The Horror holds 1 of 2 seats");
  await expect(gm.token("Dee Whitlock")).toBeVisible();
});
