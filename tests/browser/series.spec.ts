// A campaign: endings, sequels, and the page that tells them.
import { readFile } from "node:fs/promises";
import { expect, test } from "./support/table.ts";

test.use({ viewport: { width: 1366, height: 768 } });

const [DEE, GUS, NEW] = ["Dee Whitlock", "Gus Kowalski", "Roxy Tran"];

const idOf = ({ page }, name) => page.evaluate((name) => game.actors.getName(name).id, name);
const filmsOf = ({ page }) => page.evaluate(() => game.system.api.series());
const mapOf = ({ page }) => page.evaluate(() => canvas.scene?.name);
const creditsOf = ({ page }) => page.locator(".sth-credits-window");
const seriesOf = ({ page }) => page.locator(".sth-series");

async function runAll(seat, ...commands) {
  for (const command of commands) expect(await seat.run(command), command.type).toMatchObject({ ok: true });
}

test("three films across two scenarios, with a restart between them @both", async ({ table }, testInfo) => {
  const look = (seat, name, subject) =>
    table.generation === 14 && seat.expectLegible(testInfo, name, subject);
  const everyone = await Promise.all(["Gamemaster", "Player 1", "Player 2"].map((user) => table.join(user)));
  const [gm, one, two] = everyone;
  const tidy = () => Promise.all(everyone.map((seat) => seat.closeWindows()));
  await gm.press(gm.page.locator(".sth-welcome"), "Start the night");
  await expect(gm.night).toBeVisible();
  const [dee, gus, rink] = [await idOf(gm, DEE), await idOf(gm, GUS), await mapOf(gm)];
  for (const [seat, name] of [
    [one, DEE],
    [two, GUS],
  ]) {
    await seat.press(seat.page.locator(".sth-casting"), name);
    await expect(seat.sheet).toBeVisible();
  }
  await expect(one.token(GUS)).toBeAttached();
  await tidy();

  await test.step("the first film ends as the table chooses", async () => {
    await runAll(one, { type: "earnHope", actor: dee, trigger: "whosThere" });
    await runAll(
      gm,
      { type: "freeMove", move: "chill", narration: "Frost creeps over the <b>boards</b>." },
      { type: "freeMove", move: "noise", narration: "Only Gus hears this.", only: [gus] },
      { type: "reveal" },
    );
    await gm.update(dee, { system: { conditions: { marked: "permanent" }, wounds: { value: 2 } } });
    await gm.update(gus, { system: { wounds: { value: 5 } } });
    await runAll(two, { type: "acceptDeath", actor: gus, lastWords: "Wrong way round." });

    await gm.press(gm.waiting, "Ask the table");
    await one.press(one.waiting, "They got away");
    for (const seat of [one, two]) await seat.press(seat.waiting, "It is only just beginning");
    await expect(two.button(two.waiting, "Epilogue")).toHaveCount(0);
    await one.press(one.waiting, "Epilogue");
    await one.answer({ text: "She never skates again." });
    await expect(gm.waiting).toContainText(/just beginning: 2.*Epilogues: 1 of 1/);
    await look(one, "vote");
    await gm.press(gm.waiting, "Roll the credits");
    await expect(gm.prompt.getByLabel("It is only just beginning")).toBeChecked();
    await gm.prompt.getByLabel("The scene after the credits").fill("One wheel is still turning.");
    await look(gm, "ending");
    await gm.answer();
    await expect(creditsOf(two)).toContainText(/Played by Player 1\s+She never skates again/);

    await one.page.evaluate(() => game.settings.set(game.system.id, "cutaways", true));
    await look(one, "credits");
    await one.press(creditsOf(one), "Stay in your seat");
    await expect(one.page.locator(".sth-moment")).toContainText("One wheel is still turning.");
    await one.picture(testInfo, "stinger");
    await one.page.locator(".sth-moment").click();
  });

  await test.step("Sequel offers the written one first, and Undo takes it back whole", async () => {
    await gm.press(creditsOf(gm), "Sequel");
    await expect(gm.sequel.getByRole("radio").first()).toBeChecked();
    await expect(gm.sequel.locator("[name=title]")).toHaveValue(/^Last Skate II/);
    await expect(gm.sequel.locator(".sth-returning label")).toHaveText([/Dee Whitlock\s*Player 1/]);
    await gm.sequel.getByLabel("How was it stopped").fill("They broke the record.");
    await look(gm, "sequel");
    await gm.beginSequel();
    await expect.poll(() => mapOf(one)).not.toBe(rink);
    await one.sees(dee, { wounds: 0, statuses: ["marked"] });
    const documents = () =>
      gm.page.evaluate(() => [game.scenes.size, game.actors.filter(({ type }) => type !== "night").length]);
    const imported = await documents();

    await runAll(gm, { type: "undo" });
    await expect.poll(() => mapOf(one)).toBe(rink);
    await one.sees(dee, { wounds: 2 });
    await expect.poll(() => two.ownsHorror()).toBe(true);
    await expect.poll(() => filmsOf(two)).toMatchObject([{ title: "Last Skate", ended: true }]);

    await tidy();
    await gm.press(gm.waiting, "Sequel");
    await gm.sequel.getByLabel("How was it stopped").fill("They broke the record.");
    await gm.beginSequel();
    await expect.poll(() => mapOf(one)).not.toBe(rink);
    expect(await documents(), "nothing is imported twice").toEqual(imported);
  });

  await test.step("the survivor arrives beside a new cast, and the dead are offered to nobody", async () => {
    await expect(one.token(DEE)).toBeAttached();
    const casting = two.page.locator(".sth-casting");
    await expect(casting).toContainText(NEW);
    await expect(casting).not.toContainText(/Gus|Kip/);
    await two.press(casting, NEW);
    await expect(one.token(NEW)).toBeAttached();
    await expect(two.sheet).toBeVisible();
    await tidy();
    await gm.press(gm.waiting, "Edit it");
    const recap = gm.prompt.getByRole("textbox");
    await expect(recap).toHaveValue(
      /It took Gus Kowalski\..*Only Dee Whitlock.*broke the record.*One wheel/s,
    );
    await gm.answer({ text: `${await recap.inputValue()}\nThat was last year.` });
    await expect(one.page.locator(".sth-moment")).toContainText("That was last year.");
    await one.picture(testInfo, "recap");
    await one.page.locator(".sth-moment").click();
    await expect(gm.button(gm.waiting, "Play the recap")).toHaveCount(0);
    await runAll(gm, { type: "freeMove", move: "chill", narration: "The fountain starts by itself." });
  });

  await test.step("a week later, the night is taken up with a recap of its own", async () => {
    table.expectedErrors = /WebSocket|ERR_CONNECTION/;
    await Promise.all(everyone.map(({ page }) => page.goto("about:blank")));
    await table.restart();
    await gm.page.addInitScript(() => {
      const { now } = Date;
      Date.now = () => now() + 7 * 24 * 60 * 60 * 1000;
    });
    await Promise.all(everyone.map((seat) => seat.page.goBack().then(() => seat.ready())));
    await one.page.evaluate(() => game.settings.set(game.system.id, "cutaways", false));
    await gm.press(gm.waiting, "Play the recap");
    await expect(two.card("still alive")).toContainText("The fountain starts by itself.");
  });

  await test.step("the third film is in the same place, and The Horror remembers", async () => {
    const roxy = await idOf(gm, NEW);
    await runAll(
      gm,
      { type: "reveal" },
      { type: "setDead", actor: roxy, dead: true },
      { type: "rollCredits", verdict: "gotAway" },
    );
    await gm.press(creditsOf(gm), "Sequel");
    await expect(gm.sequel.getByRole("radio", { name: "The same place" })).toBeChecked();
    await gm.sequel.locator("[name=title]").fill("Final Lap");
    await gm.sequel.getByLabel("A new Move").fill("Skate backwards");
    await gm.beginSequel();
    await tidy();
    await gm.openMenu("moves");
    await expect(gm.menu).toContainText("Skate backwards");
    await gm.page.evaluate(
      () =>
        void game.actors
          .find((actor) => actor.items.getName("Skate backwards"))
          .sheet.render({ force: true }),
    );
    await expect(gm.page.locator(".sth-record")).toContainText(
      /killed Gus Kowalski.*broke the record.*killed Roxy Tran/s,
    );
    await look(gm, "horror");
    await one.openSheet(dee);
    await expect(one.sheet.locator(".sth-record li")).toHaveText(["Last Skate", /Last Skate II/], {
      useInnerText: true,
    });
    await look(one, "survivor");
    await runAll(gm, { type: "rollCredits", verdict: "nobody" });
  });

  await test.step("the series page tells all three truly", async () => {
    await two.press(creditsOf(two), "The series");
    const page = seriesOf(two);
    await expect(page.locator(".sth-tape")).toHaveText([/^\s*Last Skate\s*$/, /Last Skate II/, /Final Lap/]);
    await expect(page.locator(".sth-series-figure")).toHaveText([
      /^3Films/,
      /^3Body count/,
      /^Dee WhitlockLasted longest: 2/,
    ]);
    await expect(page.locator(".sth-fallen h3")).toHaveText([DEE]);
    await page.locator(".sth-tape").first().click();
    await expect(page.locator(".sth-fallen")).toContainText(/Gus Kowalski.*Played by Player 2/s);
    await expect(page.locator(".sth-script")).toContainText(
      /Who's there\?.*over the <b>boards<\/b>.*The Floor Guard.*Wrong way round.*never skates again.*One wheel/s,
    );
    await expect(page.locator(".sth-script")).not.toContainText(/Only Gus|HOPE|fountain/);
    await look(two, "series");
    expect(
      (await filmsOf(one)).map(({ part, verdict, fallen }) => [
        part,
        verdict,
        fallen.map(({ name }) => name),
      ]),
    ).toEqual([
      [1, "beginning", [GUS]],
      [2, "gotAway", [NEW]],
      [3, "nobody", [DEE]],
    ]);
    const folders = await gm.page.evaluate(() =>
      game.actors
        .filter(({ type, system }) => type === "night" && !system.isInPlay)
        .map(({ folder }) => folder?.name),
    );
    expect(folders).toEqual(["Past films", "Past films"]);

    const saving = two.page.waitForEvent("download");
    await two.press(page, "Save as a web page");
    const saved = await readFile(await (await saving).path(), "utf8");
    expect(saved).toMatch(/Wrong way round.*The fountain starts.*Nobody got away/s);
    expect(saved).not.toMatch(/Only Gus|<script|<b>boards|(?:src=|url\()(?!"?data:|%23)/);
    await two.page.goto("about:blank");
    await two.page.setContent(saved);
    await two.picture(testInfo, "saved");
  });
});

test("a Frights! sequel survives deletions, the wrong game and a closed tab @v14", async ({
  table,
}, testInfo) => {
  const [gm, one] = await Promise.all([table.join("Gamemaster"), table.join("Player 1")]);
  const shelf = gm.page.locator(".sth-welcome");
  await gm.press(shelf, "It Came Up Lane Six!");
  await gm.press(shelf, "Start the night");
  await expect(gm.night).toBeVisible();
  const [kept, deleted, orphan] = await gm.page.evaluate(() =>
    game.actors
      .filter(({ type, system }) => type === "frightsCharacter" && system.available)
      .map(({ id, name }) => ({ id, name })),
  );
  await runAll(one, { type: "claim", actor: kept.id });
  await gm.page.evaluate(
    (id) =>
      game.actors
        .get(id)
        .update({ ownership: { [game.users.getName("Player 2").id]: 3 } })
        .then(() => {}),
    orphan.id,
  );
  for (const { id: actor } of [deleted, orphan]) await gm.run({ type: "seat", actor, seated: true });
  await runAll(gm, { type: "rollCredits", verdict: "gotAway" });
  await gm.page.evaluate(async (id) => {
    await game.actors.get(id).delete();
    await game.users.getName("Player 2").delete();
  }, deleted.id);

  await gm.press(creditsOf(gm), "Sequel");
  await expect(gm.sequel).toContainText(`The actor of ${deleted.name} has been deleted`);
  await expect(gm.sequel.locator("label", { hasText: orphan.name })).toContainText("Has no player now");
  await gm.sequel
    .getByRole("radio", { name: /^Last Skate/ })
    .first()
    .check();
  await expect(gm.sequel).toContainText("is written for S.C.R.E.A.M");
  await gm.expectLegible(testInfo, "sequel");

  await gm.sequel.getByRole("radio", { name: "It Came Up Lane Six!" }).check();
  await gm.page.evaluate(() => {
    Scene.implementation.createDocuments = () => new Promise(() => (globalThis.stuck = true));
  });
  await gm.sequel.locator("[type=submit]").click();
  await gm.page.waitForFunction(() => globalThis.stuck);
  await gm.reload();
  await expect(gm.waiting).toContainText("has not begun");
  expect(await filmsOf(one)).toMatchObject([{ part: 1, ended: true }]);

  await gm.press(gm.waiting, "Sequel");
  await gm.beginSequel("It Came Up Lane Six!");
  await expect
    .poll(() => filmsOf(one))
    .toMatchObject([
      { part: 1, survivors: expect.arrayContaining([expect.objectContaining({ name: deleted.name })]) },
      { part: 2, ended: false, cast: [expect.anything(), expect.anything()] },
    ]);
  await expect(one.token(kept.name)).toBeAttached();
});
