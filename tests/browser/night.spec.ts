import sharp from "sharp";
import { expect, test } from "./support/table.ts";

const [DEE, GUS, JUNE] = ["Dee Whitlock", "Gus Kowalski", "June Nakamura"];
const SAM = "Sam Okafor";

async function earn(seat, name, ...triggers) {
  for (const trigger of triggers) {
    const { hope } = await seat.character(name);
    await seat.press(seat.sheet.locator(".sth-triggers"), trigger);
    await expect(seat.sheet.getByRole("group", { name: `HOPE: ${hope + 1} of 5` })).toBeVisible();
  }
}

async function die(seat, lastWords) {
  await seat.press(seat.card("is dying"), "Die");
  await seat.answer({ text: lastWords });
  await expect(seat.sheet).toContainText("You are The Horror");
}

test("a GM and four players play a night, from an empty world to the last survivor", async ({
  table,
}, testInfo) => {
  test.setTimeout(360_000);
  const gm = await table.join("Gamemaster");
  const players = await Promise.all([1, 2, 3, 4].map((number) => table.join(`Player ${number}`)));
  const [dee, gus, june, sam] = players;
  const everyone = [gm, ...players];
  const allSee = (text) => Promise.all(everyone.map((seat) => expect(seat.card(text)).toBeVisible()));

  await test.step("the GM starts the scenario, and the players cast themselves", async () => {
    await gm.press(gm.page.locator(".sth-posters"), "Last Skate");
    await gm.press(gm.page.locator(".sth-welcome"), "Start the night");
    for (const [seat, name] of [
      [dee, DEE],
      [gus, GUS],
      [june, JUNE],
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
    await expect(sam.sheet.locator('[name="mend"]')).toContainText("55% clean");
    for (const name of [DEE, GUS, JUNE, SAM]) await expect(gm.token(name)).toBeVisible();

    await gm.closeWindows();
    await gm.openMyPlace();
    await expect(gm.night).toContainText("The Horror holds 1 of 5 seats");
  });

  await test.step("HOPE is earned, and spent by the roller and a helper", async () => {
    await earn(sam, SAM, "Go Off Alone");
    await earn(dee, DEE, "Engage In Vices", "Prank Someone");
    await sam.roll("cool", [5, 6]);
    await allSee("At a price");
    await expect(gus.card("At a price").getByRole("button", { name: /HOPE|Accept/ })).toHaveCount(0);
    await dee.press(dee.card("At a price"), /Better Together.*2 HOPE · makes it 12/);
    await sam.press(sam.card("At a price"), /Hope For The Best.*1 HOPE · makes it 13/);
    await allSee("Clean");
    await gm.sees(SAM, { hope: 0 });
    await gm.seesState({ owed: 0 });
    await expect(sam.button(sam.sheet, "Hope For The Best")).toContainText("Used");
  });

  await test.step("a low roll costs a wound, and a friend heals it", async () => {
    await gus.roll("escape", [1, 2]);
    await expect(gm.night).toContainText("You are owed a Move");
    await gm.press(gm.night, "Choose a Move");
    await gm.playMove(gm.night, "Inflict up to 2 WOUNDS", {
      pick: [`${GUS}: 2 wounds`],
      text: "A blade of glass.",
    });
    await allSee("A blade of glass.");
    await expect(june.card("A blade of glass.").locator(".message-header")).toContainText("The Horror");
    await sam.roll("mend", [8, 8]);
    await sam.answer({ pick: [`${GUS}: Heal 1 wound`] });
    await allSee(`${GUS} heals 1 wound.`);
    await gus.sees(GUS, { wounds: 1 });
  });

  await test.step("the first death turns a sheet over and opens column 2", async () => {
    await earn(gus, GUS, "Go Off Alone", "Be Right Back", "Who's There", "Investigate", "Supernatural");
    for (const left of [3, 5]) {
      await gm.playMove(gm.night, "Inflict up to 2 WOUNDS", { pick: [`${GUS}: 2 wounds`] });
      await gus.sees(GUS, { wounds: left });
    }
    await expect(gus.card("is dying").getByRole("button", { name: /Resilient|Not Today|Die/ })).toHaveCount(
      3,
    );
    await die(gus, "I'll be right back.");
    await allSee("Column 2 opens.");
    await gus.sees(GUS, { side: "horror", hope: 5, statuses: ["dead", "horror"] });
    await expect.poll(() => gus.ownsHorror()).toBe(true);
  });

  await test.step("the dead player takes a Move, across a reload of their browser and the GM's", async () => {
    await earn(june, JUNE, "Go Off Alone");
    await june.sheet.getByRole("button", { name: "3 wounds" }).click();
    await june.loadDice(6, 6 - (await june.page.evaluate(() => game.user.character.system.skills.cool)));
    await june.sheet.locator('[name="cool"]').click();
    await june.press(june.card("At a price"), "Accept");
    await gm.seesState({ owed: 2 });

    await Promise.all([gm.reload(), gus.reload()]);
    await gus.press(gus.card("you are owed a Move"), "Choose a Move");
    await gus.press(gus.sheet, "Inflict up to 3 WOUNDS");
    for (const name of [JUNE, SAM]) await gus.prompt.getByRole("radio", { name: `${name}: 2` }).check();
    await expect(gus.prompt).toContainText("That is 4 wounds, and this Move inflicts at most 3.");
    await gus.answer({ pick: [`${SAM}: 1`] });
    await gm.openMyPlace();
    await gm.press(gm.night, "Pass");
    await gm.press(gm.night, "Your Moves");
    await gm.seesState({ owed: 0 });
  });

  await test.step("the second death opens column 3, and A Fighting Chance strikes a Move from it", async () => {
    await die(june);
    await allSee("Column 3 opens.");
    await earn(dee, DEE, "Go Off Alone", "Investigate", "Engage In Vices", "Prank Someone");
    await dee.loadDice(7);
    await dee.press(dee.sheet, "A Fighting Chance");
    await allSee("Move 7 is struck");
    await expect(dee.page.locator("body")).not.toContainText("Mark a Character for death");
    await expect(june.button(june.sheet, "Mark a Character for death")).toContainText("Struck out");
    await expect(gm.button(gm.night, "Mark a Character for death")).toBeDisabled();
    await june.playMove(june.sheet, "Turn Out The Lights");
    await allSee("Turn Out The Lights");
  });

  await test.step("a third death, by Kill, and then a comeback", async () => {
    await dee.roll("sports", [1, 1]);
    await june.playMove(june.sheet, "Kill a Character", { pick: [SAM] });
    await die(sam, "Tell nobody.");
    await gm.seesState({ horrorSeats: 4, column: 3, ending: false });

    await gus.press(gus.sheet, "Just When You Thought It Was Over");
    await allSee("Not dead after all");
    await expect(gus.sheet).toContainText("Tempt fate");
    await gus.sees(GUS, { side: "living", wounds: 4, hope: 0, statuses: [] });
    await expect.poll(() => gus.ownsHorror()).toBe(false);
    await gm.seesState({ horrorSeats: 3, owed: 1 });
  });

  await test.step("the last two get one of them away", async () => {
    await earn(dee, DEE, "Go Off Alone", "Investigate", "Engage In Vices", "Prank Someone");
    await earn(gus, GUS, "Who's There", "Supernatural");
    await dee.press(dee.sheet, "Get Out Of Here!");
    await dee.answer({ pick: [`${DEE}: Gets away`] });
    await gus.press(gus.card("gets away"), /Agree.*2 HOPE/);
    await allSee("Got away");
    for (const seat of everyone) await seat.sees(DEE, { side: "escaped", hope: 0, statuses: ["escaped"] });
    await gm.press(gm.night, "The board");
    await expect(gm.night).toContainText("This could be the ending.");
    expect(await sam.state()).toMatchObject({
      seats: 5,
      horrorSeats: 3,
      column: 3,
      struck: ["3.7"],
      ending: true,
    });
  });

  await test.step("the credits roll for everyone, are kept, and make a poster", async () => {
    await gm.press(gm.night, "Roll the credits");
    await gm.answer({ text: "Last Skate" });
    for (const { page } of everyone) {
      const credits = page.locator(".sth-credits-window");
      await expect(credits.locator(".sth-fallen h3")).toHaveText([JUNE, SAM]);
      await expect(credits).toContainText(/Struck down by The Horror\s+Tell nobody\./);
      await expect(credits).toContainText(`Most foolish: ${DEE}, who tempted fate 10 times`);
    }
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
    await gm.answer();
    await expect(gm.night).toContainText("Last Skate, Part 2");
    await dee.sees(DEE, { side: "living", usedMoves: [] });
    await june.press(june.page.locator(".sth-casting"), "Kip Lindqvist");
    await gm.seesState({ seats: 4, horrorSeats: 1, column: 1, struck: [] });
    expect(await june.ownsHorror()).toBe(false);
    await gus.tab("Actors");
    await gus.page.locator("#actors .directory-item").getByText("Last Skate", { exact: true }).click();
    await expect(gus.night).toContainText("Tell nobody.");
    await expect(gus.night).toContainText(`${DEE} gets away.`);
  });
});
