import sharp from "sharp";
import { expect, test, wounds } from "./support/table.ts";

const [DEE, GUS, JUNE] = ["Dee Whitlock", "Gus Kowalski", "June Nakamura"];
const SAM = "Sam Okafor";
/** The far side of the workshop from where Gus stands. */
const ACROSS = [1030, 290];

test.use({ viewport: { width: 1366, height: 768 } });

async function tempt(seat, trigger, hope) {
  await seat.choose("tempt", trigger);
  await expect(seat.dock.getByRole("img", { name: `HOPE: ${hope} of 5` })).toBeVisible();
}

async function die(seat, lastWords) {
  await seat.press(seat.waiting, /^Die$/);
  await seat.answer({ text: lastWords });
}

test("a GM and three players play Last Skate from casting to credits, with no window open", async ({
  table,
}, testInfo) => {
  test.setTimeout(360_000);
  const everyone = await Promise.all(
    ["Gamemaster", "Player 1", "Player 2", "Player 3"].map((user) => table.join(user)),
  );
  const [gm, dee, gus, sam] = everyone;
  // The reload and what follows the credits try our own code alone, which is the same on both versions.
  const isNewest = table.generation === 14;
  const ids = {};
  const allSee = (text) => Promise.all(everyone.map((seat) => expect(seat.card(text)).toBeVisible()));
  const earn = async (name, ...triggers) => {
    const earning = triggers.map((trigger) => gm.run({ type: "earnHope", actor: ids[name], trigger }));
    for (const { ok } of await Promise.all(earning)) expect(ok).toBe(true);
  };
  const beat = (title, play) =>
    test.step(title, async () => {
      await play();
      await Promise.all(everyone.map((seat) => seat.expectClearView()));
    });

  await beat("the GM starts the scenario, and the players cast themselves", async () => {
    await gm.press(gm.page.locator(".sth-posters"), /^Last Skate$/);
    await gm.press(gm.page.locator(".sth-welcome"), "Start the night");
    await expect(gm.page.locator(".journal-sheet")).toContainText("GM Notes");
    for (const [seat, name] of [
      [dee, DEE],
      [gus, GUS],
    ]) {
      await seat.press(seat.page.locator(".sth-casting"), name);
      await expect(seat.sheet.getByRole("textbox", { name: "Name" })).toHaveValue(name);
    }
    await expect(sam.button(sam.page.locator(".sth-casting"), DEE)).toContainText("Played by Player 1");
    await sam.page.getByLabel("Or make your own").fill(SAM);
    await sam.press(sam.page.locator(".sth-casting"), "Make my Character");
    for (const skill of ["mend", "read", "escape", "cool", "sports", "attack"]) {
      await sam.sheet.locator(`[name="place-${skill}"]`).click();
    }
    await sam.press(sam.sheet, "Done");
    await expect(sam.dock.locator('[name="mend"]')).toContainText("55% clean");

    const actors = await gm.page.evaluate(() => game.actors.map(({ name, id }) => [name, id]));
    Object.assign(ids, Object.fromEntries(actors));
    await gm.run({ type: "seat", actor: ids[JUNE], seated: true });
    await gm.closeWindows();
    await gm.choose("map", "Put the cast on this map");
    for (const name of [DEE, GUS, JUNE, SAM]) {
      await expect(gm.token(name)).toBeVisible();
      await expect(gm.button(gm.faces, name)).toContainText("The rink");
    }
    await gm.seesState({ seats: 5, horrorSeats: 1 });
    await Promise.all(everyone.map((seat) => seat.closeWindows().then(() => seat.watchWindows())));
  });

  await beat("HOPE is earned, and spent by the roller and a helper in the room", async () => {
    await tempt(sam, "Who's There", 1);
    await tempt(dee, "Engage In Vices", 1);
    await earn(DEE, "prank");
    await sam.roll("cool", [5, 6]);
    await allSee("At a price");
    await expect(gus.card("At a price").getByRole("button", { name: /HOPE|Accept/ })).toHaveCount(0);
    await expect(gus.waiting).toBeHidden();
    await expect(dee.waiting).toContainText(`In the room with you: ${GUS}, ${SAM}, and ${JUNE}.`);
    await dee.press(dee.waiting, /Better Together.*2 HOPE · makes it 12 for Sam Okafor · in your room/);
    await sam.press(sam.waiting, /Hope For The Best.*1 HOPE · makes it 13/);
    await allSee("Clean");
    await expect(sam.dock).toContainText("Cool 13: Clean");
    await gm.sees(SAM, { hope: 0, usedMoves: ["hopeForTheBest"] });
    await gm.seesState({ owed: 0 });
  });

  await beat("whoever rolls low is the default victim, and a friend heals them", async () => {
    await sam.roll("escape", [1, 2]);
    await expect(gm.waiting).toContainText("You are owed a Move");
    await gm.dock.locator("[name=narration]").fill("A blade of glass.");
    await gm.press(gm.waiting, "Choose a Move");
    await gm.press(gm.menu, "Inflict up to 2 WOUNDS");
    await expect(gm.button(gm.aim, `${SAM} 2 wounds`)).toBeFocused();
    await gm.page.keyboard.press("Enter");
    await allSee("A blade of glass.");
    await expect(dee.card("A blade of glass.").locator(".message-header")).toContainText("The Horror");
    await gus.roll("mend", [8, 8]);
    await gus.answer({ pick: [`${SAM}: Heal 1 wound`] });
    await allSee(`${SAM} heals 1 wound.`);
    await sam.sees(SAM, { wounds: 1 });
  });

  await beat("the first death turns a dock over and opens column 2", async () => {
    await earn(SAM, "alone", "beRightBack", "whosThere", "investigate", "supernatural");
    for (const left of [3, 5]) {
      await gm.run({ type: "horrorMove", move: "1.3", wounds: { [ids[SAM]]: 2 } });
      await sam.sees(SAM, { wounds: left });
    }
    for (const place of [sam.waiting, sam.card("is dying")])
      await expect(place.getByRole("button", { name: /Resilient|Not Today|Die/ })).toHaveCount(3);
    await die(sam, "I'll be right back.");
    await expect(sam.dock).toContainText("You are The Horror");
    await allSee("Column 2 opens.");
    await sam.sees(SAM, { side: "horror", hope: 5, statuses: ["dead", "horror"] });
    await expect.poll(() => sam.ownsHorror()).toBe(true);
  });

  await beat("a Character who walks off is offered Go Off Alone, and the dead can follow", async () => {
    await gus.walk(GUS, 650, 250);
    await gus.token(GUS).press("ArrowRight");
    await expect(gus.waiting).toContainText("You have walked off alone");
    await gus.press(gus.waiting, "Go Off Alone");
    await expect(gus.waiting).toBeHidden();
    await gm.sees(GUS, { hope: 1 });
    for (const seat of [gm, sam])
      await expect(seat.button(seat.faces, GUS)).toContainText(/Workshop\s+Alone/);

    await sam.playMove("Make The Horror Vanish");
    await expect(sam.token("The Floor Guard")).toHaveCount(0);
    for (const name of [DEE, GUS]) await expect(sam.token(name)).toBeVisible();
    await expect(dee.token(GUS)).toHaveCount(0);
    await expect(sam.token("Walt Dorsey")).toHaveCount(0);
    await sam.press(sam.faces, GUS);
    await expect.poll(async () => (await sam.onScreen(750, 250))[0]).toBeCloseTo(1366 / 2);
    await expect(sam.token(GUS)).toBeInViewport({ ratio: 1 });
  });

  await beat("the dead darken his room in two clicks, and then put out his flashlight", async () => {
    const bothSee = (seen) =>
      expect.poll(() => Promise.all([gus, sam].map((seat) => seat.canSee(...ACROSS)))).toEqual([seen, seen]);
    await bothSee(true);
    await sam.press(sam.dock, "Turn Out The Lights");
    await expect(sam.aim).toBeVisible();
    await sam.page.mouse.move(...(await sam.onScreen(...ACROSS)));
    await expect(sam.page.locator(".sth-aim-tag")).toHaveText(`Workshop1 light · ${GUS}`);
    await expect(sam.page.locator(".sth-aim-layer .sth-hovered")).toHaveCount(1);
    await sam.page.mouse.click(...(await sam.onScreen(...ACROSS)));
    await bothSee(false);
    expect(await dee.canSee(1600, 850), "the rink is still lit").toBe(true);

    const flashlight = gus.button(gus.dock, "Flashlight");
    await flashlight.click();
    await bothSee(true);
    await sam.press(sam.dock, "Turn Out The Lights");
    await sam.page.locator(".sth-marker:has(img)").click();
    await allSee(`${GUS}'s light goes out.`);
    await bothSee(false);
    await expect(flashlight).toHaveAttribute("aria-pressed", "false");
  });

  await beat("the dead player takes a Move, across a reload of their browser and the GM's", async () => {
    await earn(GUS, "investigate");
    await gm.update(ids[JUNE], { system: wounds(3) });
    await gm.choose(`cast-${ids[JUNE]}`, "Play as them");
    await gm.roll("cool", [5, 6]);
    await expect(gus.waiting).toContainText("Nobody else is in your room.");
    await expect(gus.button(gus.waiting, "Better Together")).toContainText("not in your room");
    await gm.press(gm.waiting, "Accept");
    await gm.seesState({ owed: 2 });
    await gm.press(gm.dock, "Back to directing");

    if (isNewest) await Promise.all([gm.reload(), sam.reload()]);
    await sam.press(sam.card("you are owed a Move"), "Choose a Move");
    await sam.press(sam.menu, "Inflict up to 3 WOUNDS");
    await sam.pick(`${GUS} 1 wound`);
    await expect(sam.button(sam.aim, `${JUNE} 3 wounds`)).toHaveCount(0);
    await sam.pick(`${JUNE} 2 wounds`);
    await expect(gm.waiting).toContainText(`${JUNE} is dying`);
    await gm.sees(GUS, { wounds: 1 });
    await gm.choose("waiting", "Pass");
    await gm.seesState({ owed: 0 });
    await die(gm);
  });

  await beat("the second death opens column 3, and A Fighting Chance strikes a Move from it", async () => {
    await allSee("Column 3 opens.");
    await earn(DEE, "alone", "investigate", "vice", "prank");
    await dee.loadDice(7);
    await dee.choose("hope", "A Fighting Chance");
    await allSee("Move 7 is struck");
    await expect(dee.page.locator("body")).not.toContainText("Mark a Character for death");
    for (const seat of [gm, sam]) {
      await seat.openMenu("moves");
      await expect(seat.button(seat.menu, "Mark a Character for death")).toContainText("Struck out");
      await expect(seat.button(seat.menu, "Mark a Character for death")).toBeDisabled();
      await seat.page.keyboard.press("Escape");
    }
  });

  await beat("a third death, by Kill, and then a comeback", async () => {
    await dee.roll("sports", [1, 1]);
    await gm.seesState({ owed: 3 });
    await sam.playMove("Kill a Character", { pick: [GUS] });
    await die(gus, "Tell nobody.");
    await gm.seesState({ horrorSeats: 4, column: 3, ending: false });

    await sam.choose("hope", "Just When You Thought It Was Over");
    await allSee("Not dead after all");
    await expect(sam.dock).toContainText("Tempt fate");
    await sam.sees(SAM, { side: "living", wounds: 4, hope: 0, statuses: [] });
    await expect.poll(() => sam.ownsHorror()).toBe(false);
    await gm.seesState({ horrorSeats: 3, owed: 2 });
    await gm.press(gm.waiting, "Pass");
    await expect(gm.waiting).toContainText(`${JUNE} is owed a Move`);
    await gm.press(gm.waiting, "Pass");
  });

  await test.step("the last two get one of them away", async () => {
    await earn(DEE, "alone", "investigate", "vice", "prank");
    await earn(SAM, "whosThere", "supernatural");
    await dee.choose("hope", "Get Out Of Here!");
    await dee.answer({ pick: [`${DEE}: Gets away`] });
    await sam.press(sam.waiting, /Agree.*2 HOPE/);
    await allSee("Got away");
    for (const seat of everyone) await seat.sees(DEE, { side: "escaped", hope: 0, statuses: ["escaped"] });
    await expect(gm.waiting).toContainText("This could be the ending");
    expect(await gus.state()).toMatchObject({
      seats: 5,
      horrorSeats: 3,
      column: 3,
      struck: ["3.7"],
      ending: true,
    });
    expect(everyone.flatMap(({ windowsSeen }) => [...windowsSeen])).toEqual([]);
  });

  await test.step("the credits roll for everyone", async () => {
    await gm.press(gm.waiting, "Roll the credits");
    await gm.answer({ text: "Last Skate" });
    for (const { page } of everyone) {
      const credits = page.locator(".sth-credits-window");
      await expect(credits.locator(".sth-fallen h3")).toHaveText([JUNE, GUS]);
      await expect(credits).toContainText(/Struck down by The Horror\s+Tell nobody\./);
      await expect(credits).toContainText(`Most foolish: ${DEE}, who tempted fate 10 times`);
    }
    expect(gus.windowsSeen.size, "the credits are the first window").toBe(1);
  });

  if (!isNewest) return;

  await test.step("the credits are kept, and make a poster", async () => {
    const saving = sam.page.waitForEvent("download");
    await sam.press(sam.page.locator(".sth-credits-window"), "Save the poster");
    const poster = testInfo.outputPath("poster.png");
    await (await saving).saveAs(poster);
    expect(await sharp(poster).metadata()).toMatchObject({ format: "png", width: 1200 });
    await sam.tab("Journal");
    await sam.page.getByText("Credits: Last Skate").click();
    await expect(sam.page.locator(".journal-sheet")).toContainText("Body count: 2");
  });

  await test.step("the sequel keeps the survivors, opens the other seats and archives the night", async () => {
    await gm.press(gm.page.locator(".sth-credits-window"), "Sequel");
    await gm.beginSequel("The same place");
    await dee.sees(DEE, { side: "living", usedMoves: [] });
    await gus.press(gus.page.locator(".sth-casting"), "Kip Lindqvist");
    await gm.seesState({ seats: 4, horrorSeats: 1, column: 1, struck: [] });
    expect(await gus.ownsHorror()).toBe(false);
    await gm.pressKey("m");
    await expect(gm.night).toContainText("Last Skate, Part 2");
    await expect(gm.night).toContainText("The Horror holds 1 of 4 seats");
    await dee.tab("Actors");
    await dee.page.locator("#actors .directory-item").getByText("Last Skate", { exact: true }).click();
    await expect(dee.night).toContainText("Tell nobody.");
    await expect(dee.night).toContainText(`${DEE} gets away.`);
  });
});
