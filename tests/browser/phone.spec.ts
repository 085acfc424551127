// Play in one room. The two clients speak different languages, so nothing here is found by its English words.
import { expect, test } from "./support/table.ts";
import { expectTouchable } from "./support/touch.ts";

const LANGUAGES = { gm: "de", phone: "ja" };
const UPRIGHT = { width: 390, height: 844 };
const SIDEWAYS = { width: 844, height: 390 };

test.use({ viewport: { width: 1366, height: 768 } });

const wordsOf = ({ page }, key) => page.evaluate((key) => game.i18n.localize(`SCREAM.${key}`), key);

test("a roll, a death and a Move, between a GM and a phone with no canvas", async ({ table }, testInfo) => {
  const gm = await table.join("Gamemaster", { language: LANGUAGES.gm });
  await gm.press(gm.page.locator(".sth-welcome"), await wordsOf(gm, "Welcome.start"));
  await expect(gm.night).toBeVisible();
  await gm.closeWindows();
  const [dee, gus] = await gm.page.evaluate(() =>
    ["Dee Whitlock", "Gus Kowalski"].map((name) => game.actors.getName(name).id),
  );

  const device = { viewport: UPRIGHT, noCanvas: true, phone: true };
  const phone = await table.join("Player 1", { language: LANGUAGES.phone, ...device });
  const { page } = phone;
  const feed = page.locator(".sth-feed");
  const tap = (name, within = page) => within.locator(`[name="${name}"]:visible`).first().tap();
  async function fits(name) {
    await expectTouchable(phone, testInfo, name);
    await page.setViewportSize(SIDEWAYS);
    await expectTouchable(phone, testInfo, `${name}-sideways`);
    await page.setViewportSize(UPRIGHT);
  }

  await test.step("a roll on the sheet comes back to the dock, and each reads it in their own words", async () => {
    await expect(page.locator(".sth-touch")).toBeVisible();
    await fits("casting");
    await expect(phone.notifications.locator("> :visible")).toHaveCount(0);
    await tap(`claim-${dee}`);
    await expect(phone.dock.locator("[name=cool]")).toBeAttached();
    await tap("page-sheet");
    await expect(phone.sheet).toBeVisible();
    await fits("sheet");
    await phone.loadDice(9, 8);
    await tap("cool", phone.sheet);
    await expect(phone.sheet).toHaveCount(0);
    await expect(feed).toContainText(await wordsOf(phone, "Roll.clean"));
    await expect(gm.messages.last()).toContainText(await wordsOf(gm, "Roll.clean"));
    await fits("roll");
  });

  const television = await table.join("Player 3");
  await test.step("a seat that watches becomes the television", async () => {
    await gm.page.evaluate(async (id) => {
      const actor = game.actors.get(id);
      await actor.update({ ownership: { [game.users.getName("Player 2").id]: 3 } });
    }, gus);
    await gm.dock.locator(`[name="menu-cast-${gus}"]`).waitFor();
    await gm.dock.locator("[name=menu-map]").click();
    await gm.press(gm.menu, await wordsOf(gm, "Button.placeCast"));
    await television.closeWindows();
    await television.dock.locator("[name=watch]").click();
    await television.dock.locator("[name=television]").click();
    await expect(television.page.locator(".sth-television-cast li")).toHaveCount(2);
    await expect(television.token("Gus Kowalski")).toBeVisible();
    await expect(television.page.locator(".sth-press:visible")).toHaveAttribute("name", "leave");
  });

  await test.step("she closes the question once, and then dies", async () => {
    await gm.update(dee, { "system.wounds.value": 5 });
    await tap("die", phone.dock);
    await expect(phone.prompt).toBeVisible();
    await fits("last-words");
    await phone.button(phone.prompt, await wordsOf(phone, "Button.cancel")).tap();
    await tap("die", phone.dock);
    await phone.answer({ text: "Not the skates" });
    await expect(gm.card("Not the skates")).toBeVisible();
    await expect(television.page.locator(".sth-gone")).toContainText("Dee Whitlock");
  });

  await test.step("after a reload, she locks a room's doors by its name", async () => {
    await gm.loadDice(1, 1);
    await gm.apiRoll(gus, "cool");
    await phone.reload();
    await expect(phone.waiting).toBeVisible();
    await fits("dead");
    await tap("page-chat");
    await feed.locator(".sth-primary").last().tap();
    await expect(phone.menu).toBeVisible();
    await fits("moves");
    await tap("move-1.8");
    await expect(phone.aim).toBeVisible();
    await fits("rooms");
    const room = await page.evaluate(() =>
      game.system.api.rooms().find(({ name }) => name === "Boiler room"),
    );
    await phone.button(phone.aim, new RegExp(`^${room.name}`)).tap();
    const locked = (uuids) => uuids.map((uuid) => fromUuidSync(uuid).ds === CONST.WALL_DOOR_STATES.LOCKED);
    await expect.poll(() => gm.page.evaluate(locked, room.doors)).toEqual(room.doors.map(() => true));
    expect(room.doors).not.toHaveLength(0);
    await television.picture(testInfo, "television");
    await expect(television.page.locator("body")).not.toContainText("The Floor Guard");
  });

  await test.step("the X-card works with the GM gone", async () => {
    await gm.page.close();
    await tap("xCard");
    await expect(television.page.locator(".sth-held")).toBeVisible();
    await expect(page.locator("[name=resume]")).toBeVisible();
    await fits("held");
    await tap("resume");
    await expect(television.page.locator(".sth-held")).toHaveCount(0);
  });
});
