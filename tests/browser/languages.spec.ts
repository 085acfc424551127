// Each main screen in each language of system.json. `npm run lang -- CODE --pictures` runs it for one language.
import { cp, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { listedLanguages } from "../../tools/lang/languages.ts";
import { ROOT, SHORT_RUN } from "../../tools/project.js";
import { findClipped } from "./support/clipping.ts";
import { expect, hope, test, wounds } from "./support/table.ts";

test.use({ viewport: { width: 1366, height: 768 } });

const { ONLY_LANGUAGE, PICTURES } = process.env;
/** The short run takes the longest words, the most accents, and another script. */
const TOURED =
  process.env[SHORT_RUN] === "1" ? ["de", "pl", "ja"] : listedLanguages(ROOT).map(({ lang }) => lang);
const LANGUAGES = ONLY_LANGUAGE ? [ONLY_LANGUAGE] : TOURED;

/** A translation that is barely begun. */
const UKRAINIAN = {
  TheHorror: "Жах",
  Trigger: { alone: { name: "Піти самому", text: "Покинь гурт." } },
  Guide: { player: { title: "Як грати", roll: { clean: "**13 і більше** — чисто." } } },
};

const PHONE = { viewport: { width: 390, height: 844 }, noCanvas: true, phone: true };

const CLIPPED = {
  "too wide": "overflow: hidden",
  shortened: "overflow: hidden; text-overflow: ellipsis",
  "too tall": "overflow: hidden; width: 300px; height: 4px",
  "breaks “Schreckmoment”": "overflow-wrap: anywhere",
};

async function sitAs(table, seat, user, language) {
  await seat.page.goto(`${table.host.url}/game?${new URLSearchParams({ user, language })}`);
  await seat.ready();
  await seat.page.evaluate(() => game.tours.get("core.welcome")?.exit());
}

/** Does what a button with this action would, since the words on buttons differ. */
function act({ dock }, action) {
  return dock.evaluate((dock, does) => {
    const button = dock.appendChild(document.createElement("button"));
    Object.assign(button.dataset, { action: "screamPress", does });
    button.click();
    button.remove();
  }, JSON.stringify(action));
}

/** The ways to put one seat's screens in view. Each checks what it has opened, and leaves it closed. */
function tourOf(seat, language, testInfo) {
  const { page, dock } = seat;
  const look = async (name, shown, subject = page) => {
    await expect(page.locator(shown).first()).toBeVisible();
    await page.evaluate(() => document.fonts.ready);
    if (PICTURES)
      await subject.screenshot({ path: join(testInfo.project.outputDir, language, `${name}.png`) });
    expect.soft(await page.evaluate(findClipped), `${language}: ${name}`).toEqual([]);
  };
  const press = (name, within = dock) => within.locator(`[name^="${name}"]`).first().dispatchEvent("click");
  const window = async (name, shown, open) => {
    await (typeof open === "string" ? seat.openSheet(open) : act(seat, open));
    await look(name, shown);
    await seat.closeWindows();
  };
  const menu = async (id, name = id) => {
    await press(`menu-${id}`);
    await look(`dock-${name}`, `[name="menu-${id}"][aria-expanded=true]`);
  };
  const prompt = async (name, open) => {
    await act(seat, open);
    await look(name, ".sth-prompt");
    await page.keyboard.press("Escape");
    await expect(seat.prompt).toHaveCount(0);
  };
  return { look, press, window, menu, prompt };
}

async function beginLastSkate(gm) {
  await gm.press(gm.page.locator(".sth-posters"), "Last Skate");
  await gm.press(gm.page.locator(".sth-welcome"), "Start the night");
  await expect(gm.page.locator(".journal-sheet")).toBeVisible();
  await gm.closeWindows();
  const ids = await gm.page.evaluate(() =>
    Object.fromEntries(
      game.actors.map(({ id, name, type }) => [type === "character" ? name.split(" ")[0] : type, id]),
    ),
  );
  for (const actor of [ids.Dee, ids.Gus, ids.June, ids.Kip])
    await gm.run({ type: "seat", actor, seated: true });
  await gm.update(ids.Dee, { system: hope(5) });
  await gm.run({ type: "earnHope", actor: ids.June, trigger: "supernatural" });
  await gm.run({ type: "setDead", actor: ids.Kip, dead: true });
  await gm.run({ type: "horrorMove", move: "2.4", wounds: { [ids.Dee]: 2 } });
  await gm.run({ type: "horrorMove", move: "1.10", target: ids.June });
  await gm.run({ type: "freeMove", move: "lightsOut", everywhere: true });
  await gm.run({ type: "askRoll", skill: "read" });
  await gm.update(ids.Gus, { system: { ...hope(5), ...wounds(5) } });
  await gm.apiRoll(ids.Dee, "mend", { dice: [4, 6], target: ids.Gus });
  return ids;
}

async function tourScream(gm, ids, { look, press, window, menu, prompt }) {
  for (const id of ["waiting", "map", "ask", "story"]) await menu(id);
  await menu(`cast-${ids.Dee}`, "face");
  await menu("moves");
  await press("move-2.4");
  await press("listed");
  await look("dock-aim", ".sth-dock-list");
  await press("cancel");
  await prompt("ending", { type: "rollCredits" });
  await window("board", ".sth-cast-row", { type: "openBoard" });
  await window("horror", ".sth-horror", ids.horror);
  await window("story-editor", ".sth-window .sth-tabs", { type: "editOutline" });
  await window("sequel", ".sth-sequel", { type: "openSequel" });
  await window("shelf", ".sth-poster", { type: "openShelf" });
  await act(gm, { type: "openStudio", mode: "film" });
  // One film, so that a failure can be repeated.
  await gm.page.locator(".sth-studio input[name=seed]").fill("6ZUMHI");
  await gm.page.keyboard.press("Tab");
  await look("studio", '.sth-studio input[name=seed][value="6ZUMHI"]');
  await gm.closeWindows();
  await window("face", ".sth-faces", { type: "buildFace", actor: ids.Dee });
  await act(gm, { type: "playAs", actor: ids.Gus });
  await look("dock-dying", ".sth-dock-skills");
  await act(gm, { type: "playAs", actor: ids.Dee });
  for (const id of ["tempt", "gear", "hope"]) await menu(id);
  await press("backToGM");
  await window("sheet-front", ".sth-character .sth-skill", ids.Dee);
  await window("sheet-back", ".sth-guide", ids.Kip);
  await window("safety", ".sth-boundaries", { type: "openBoundaries" });
  await act(gm, { type: "openGuide" });
  for (const id of ["player", "horror", "frights"]) {
    await press(`guide-${id}`, gm.page);
    await look(`guide-${id}`, `[name=guide-${id}][aria-pressed=true]`);
  }
}

async function beginFrights(gm) {
  await gm.run({ type: "rollCredits", title: "Last Skate" });
  const [ivy, monster] = await gm.page.evaluate(async () => {
    const actors = await Actor.createDocuments([
      { name: "Ivy", type: "frightsCharacter", items: [{ name: "Track Star", type: "specialty" }] },
      { name: "Slime", type: "frightsMonster" },
    ]);
    return actors.map(({ id }) => id);
  });
  await gm.run({ type: "startNight", game: "frights", cast: [ivy] });
  await gm.run({ type: "threaten", monster, actors: [ivy] });
  await gm.loadDice(10, 7, 7, 4, 2, 10, 7, 6);
  await gm.run({ type: "situation", actor: ivy, monster, pool: "scared" });
  return { ivy, monster };
}

async function tourFrights(gm, { ivy, monster }, { look, press, window, menu }) {
  await menu("monsters");
  await window("frights-board", ".sth-night", { type: "openBoard" });
  await window("frights-monster", ".sth-window .sth-pool", monster);
  await window("series", ".sth-series-film", { type: "openSeries" });
  await act(gm, { type: "playAs", actor: ivy });
  await look("frights-dock", ".sth-dock-pools");
  await window("frights-sheet", ".sth-window .sth-pool", ivy);
  await press("backToGM");
  if (!PICTURES) return;
  // Each look has checked the cards. This brings them all into view.
  const usual = gm.page.viewportSize();
  await gm.page.setViewportSize({ ...usual, height: 3200 });
  await look("cards", ".sth-card", gm.page.locator("#chat-log"));
  await gm.page.setViewportSize(usual);
}

async function addUkrainian(table) {
  const systemDir = join(table.dataDir, "system");
  await cp(table.options.systemDir, systemDir, { recursive: true });
  const manifest = JSON.parse(await readFile(join(systemDir, "system.json"), "utf8"));
  manifest.languages = [manifest.languages[0], { lang: "uk", name: "Українська", path: "lang/uk.json" }];
  await writeFile(join(systemDir, "system.json"), JSON.stringify(manifest));
  await writeFile(join(systemDir, "lang/uk.json"), JSON.stringify({ SCREAM: UKRAINIAN }));
  table.options.systemDir = systemDir;
}

test("no screen clips its text in any language, and each reader has their own @v14", async ({
  table,
}, testInfo) => {
  test.setTimeout(120_000 + 90_000 * LANGUAGES.length);
  const [gm, player] = [await table.join("Gamemaster"), await table.join("Player 1")];
  const inEach = async (seat, user, tour) => {
    for (const language of LANGUAGES) {
      await sitAs(table, seat, user, language);
      await test.step(`${user}, ${language}`, () => tour(tourOf(seat, language, testInfo)));
    }
  };

  await test.step("the check finds each kind of fault", async () => {
    const html = Object.values(CLIPPED).map(
      (style) => `<p style="width: 30px; overflow-wrap: normal; ${style}">Schreckmoment</p>`,
    );
    const card = await gm.page.evaluateHandle(
      (innerHTML) =>
        document.body.appendChild(
          Object.assign(document.createElement("div"), { className: "sth-card", innerHTML }),
        ),
      html.join(""),
    );
    expect(await gm.page.evaluate(findClipped)).toEqual(
      Object.keys(CLIPPED).map((fault) => `${fault}: “Schreckmoment” in .sth-card`),
    );
    await card.evaluate((card) => card.remove());
  });

  const ids = await beginLastSkate(gm);
  await inEach(player, "Player 1", ({ window }) =>
    window("casting", ".sth-casting", { type: "openOwnWindow" }),
  );
  await player.page.goto("about:blank");
  const phone = await table.join("Player 2", PHONE);
  await gm.update(ids.Dee, { [`ownership.${await phone.page.evaluate(() => game.user.id)}`]: 3 });
  await inEach(phone, "Player 2", async ({ look, press }) => {
    await look("phone-play", ".sth-dock-skills");
    await press("page-sheet", phone.page);
    await look("phone-sheet", ".sth-character .sth-skill");
  });
  await phone.page.goto("about:blank");
  await inEach(gm, "Gamemaster", (tour) => tourScream(gm, ids, tour));
  const frights = await beginFrights(gm);
  await inEach(gm, "Gamemaster", (tour) => tourFrights(gm, frights, tour));
  if (ONLY_LANGUAGE) return;

  await test.step("a player reads in their language what the GM did in English, and English for the rest", async () => {
    await gm.page.goto("about:blank");
    await addUkrainian(table);
    await table.restart();
    await Promise.all([sitAs(table, gm, "Gamemaster", "en"), sitAs(table, player, "Player 1", "uk")]);
    await expect(player.messages.locator(".message-sender", { hasText: "Жах" })).not.toHaveCount(0);

    await gm.page.evaluate(async () => {
      const tables = await game.packs.get(`${game.system.id}.hope-tables`).getDocuments();
      CONFIG.Dice.randomUniform = () => 1 - 1.5 / 7;
      await tables.find(({ formula }) => formula === "1d7").draw();
    });
    await expect(player.messages.last()).toContainText("Піти самому Покинь гурт.");
    await expect(gm.messages.last()).toContainText("Go Off Alone Leave the safety");

    await player.page.evaluate(async () => {
      const [guide] = await game.packs.get(`${game.system.id}.player-guide`).getDocuments();
      await guide.sheet.render({ force: true });
    });
    const guide = player.page.locator(".journal-sheet");
    await expect(guide).toContainText(/Як грати.*13 і більше — чисто\.12 or less.*Піти самому: Покинь/s);
    await expect(guide.locator("strong", { hasText: "13 і більше" })).toHaveCount(1);

    await act(player, { type: "openGuide" });
    await expect(player.page.locator(".sth-reference .sth-tab")).toHaveText([
      "Як грати",
      "How to Play Frights!",
    ]);
  });
});
