// A night that sounds and cuts like a film, and a story that a GM writes.
import { readFileSync } from "node:fs";
import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "./support/table.ts";

test.use({ viewport: { width: 1366, height: 768 } });

/** Runs in the page. Keeps every cutaway, every sound begun, and all that has ever been in the page or a hook. */
function record() {
  const seen = (globalThis.seen = { cuts: [], sounds: [], all: document.body.outerHTML });
  new MutationObserver((changes) => {
    for (const { addedNodes, target, attributeName } of changes) {
      if (attributeName) seen.all += target.getAttribute(attributeName);
      for (const node of addedNodes) {
        seen.all += node.outerHTML ?? node.textContent;
        if (node.matches?.(".sth-moment"))
          seen.cuts.push({ kind: node.dataset.kind, text: node.textContent, html: node.outerHTML });
        if (node.matches?.("audio")) seen.sounds.push(node.src.replace(/.*\/|\.\w+$/g, ""));
      }
    }
  }).observe(document.body, {
    childList: true,
    subtree: true,
    attributeFilter: ["title", "aria-label", "src"],
  });
  for (const hook of ["move", "death", "act", "reveal"])
    Hooks.on(`scream.${hook}`, (told) => (seen.all += JSON.stringify(told)));
}

const seenBy = ({ page }, key) => page.evaluate((key) => globalThis.seen[key], key);
const screenOf = ({ page }) => page.locator(".sth-cutaway");
const storyOf = ({ page }) => page.evaluate(() => game.system.api.story());
const hears = (seat, loops) => expect.poll(() => seat.loops()).toEqual(loops);
const hasHeard = (seat, sound) => expect.poll(() => seenBy(seat, "sounds")).toContain(sound);

/** Waits for a cutaway on each screen, and skips it unless it has ended already. */
async function cutsTo(seats, kind, text) {
  const cut = expect.objectContaining({ kind, text: expect.stringContaining(text) });
  for (const seat of seats) {
    await expect.poll(() => seenBy(seat, "cuts")).toContainEqual(cut);
    await seat.page.evaluate(
      (kind) => document.querySelector(`.sth-moment[data-kind=${kind}]`)?.click(),
      kind,
    );
  }
}

/** A cutaway is too short for the checks, so they are made on copies. */
async function expectCutsLegible(seat, testInfo) {
  for (const [index, { kind, html }] of (await seenBy(seat, "cuts")).entries()) {
    const copy = await seat.page.evaluateHandle(
      (innerHTML) =>
        document.body.appendChild(
          Object.assign(document.createElement("div"), { className: "sth-cutaway", innerHTML }),
        ),
      html,
    );
    const outside = await copy.evaluate(async (screen) => {
      await Promise.all([
        document.fonts.ready,
        ...[...screen.querySelectorAll("img")].map((each) => each.decode()),
      ]);
      const { left, top, right, bottom } = screen.querySelector(".sth-moment-words").getBoundingClientRect();
      return left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
    });
    expect(outside, `the words of the ${kind} leave the screen`).toBe(false);
    if (process.env.PICTURES)
      await seat.page.screenshot({ path: testInfo.outputPath(`cut-${index}-${kind}.png`) });
    await copy.evaluate((screen) => screen.remove());
  }
}

test("Last Skate's first act, from the title to finding Walt @both", async ({ table }, testInfo) => {
  table.cutaways = true;
  const [gm, dee] = await Promise.all([table.join("Gamemaster"), table.join("Player 1")]);
  const both = [gm, dee];
  await gm.press(gm.page.locator(".sth-welcome"), "Start the night");
  await expect(gm.night).toBeVisible();
  await gm.closeWindows();
  await dee.closeWindows();
  for (const { page } of both) await page.evaluate(record);
  const [actor, walt, outline] = await gm.page.evaluate(() => [
    ...["Dee Whitlock", "Walt Dorsey"].map((name) => game.actors.getName(name).id),
    game.items.find(({ type }) => type === "outline").toObject().system,
  ]);
  const looks =
    table.generation === 14 ? (seat, name) => seat.expectLegible(testInfo, name) : () => undefined;

  const secrets = new Set([
    "The Floor Guard",
    "starter/horror",
    "Hint at The Horror",
    "afraid of the dark",
    "Walt's body",
    "Found dead",
    ...outline.acts.flatMap(({ title, advice }) => [title, advice]),
    ...outline.clocks.flatMap(({ name, advice }) => [name, advice]),
    ...outline.clues.map(({ advice }) => advice),
    ...outline.secrets.map(({ text }) => text),
    ...outline.locations.map(({ scare }) => scare),
  ]);
  /** Dee's page has held none of the secrets so far, and these are now to be let out. */
  async function letOut(...told) {
    const all = await seenBy(dee, "all");
    expect([...secrets].filter((secret) => secret && all.includes(secret))).toEqual([]);
    for (const secret of told) expect(secrets.delete(secret), secret).toBe(true);
  }

  await test.step("nothing is fetched before the first press, and then the rink hums", async () => {
    expect(
      await dee.page.evaluate(() =>
        performance.getEntriesByType("resource").filter(({ name }) => /\.(ogg|wav)$/.test(name)),
      ),
    ).toEqual([]);
    await dee.choose("roles", "Dee Whitlock");
    await expect(dee.token("Dee Whitlock")).toBeAttached();
    await hears(dee, ["environment empty-building"]);
    expect(await storyOf(dee)).toEqual({ act: 1, acts: [], clocks: [], clues: [] });
    await gm.story("Act");
    await looks(gm, "before");
  });

  await test.step("the title, the act and the ticket", async () => {
    await letOut("All skate");
    await gm.story("Act", "Roll the title");
    await cutsTo(both, "title", "Last Skate");
    await cutsTo(both, "act", "All skate");
    await cutsTo([gm], "shown", "A Pink Ticket");
    await expect(gm.menu).toContainText("It is ten to midnight");
    await looks(gm, "act");

    await expect(screenOf(dee).locator("img")).toHaveAttribute("src", /ticket\.webp/);
    await dee.button(dee.page, "X-card").click({ trial: true });
    expect(await screenOf(dee).evaluate((screen) => screen.contains(document.activeElement))).toBe(false);
    await dee.page.keyboard.press("Shift");
    await expect(screenOf(dee)).toBeHidden();
    await expect(dee.card("It is ten to midnight")).toBeAttached();
    for (const seat of both) await hears(seat, ["environment empty-building", "music score-1"]);
  });

  await test.step("a whistle is tallied in public, and the GM's own notes are not", async () => {
    await letOut("Whistles");
    await gm.story("Clocks", "+1: Whistles");
    await expect(dee.dock.locator("[name=menu-clues]")).toHaveText(/Whistles\s*1/);
    await expect(dee.page.locator(".sth-captions")).toHaveText("[one blast of a whistle]");
    await looks(gm, "clocks");
    await gm.story("Scratch");
    await gm.menu.getByRole("textbox").fill("Dee is <b>afraid of the dark</b>");
    await gm.page.keyboard.press("Enter");
    await expect(gm.menu.getByRole("listitem")).toContainText("Dee is <b>afraid of the dark</b>");
    await gm.story("Endings", outline.endings[0].conditions[0].text);
    await expect(gm.menu).toContainText(`1 of ${outline.endings[0].conditions.length}`);
    await looks(gm, "endings");
    await gm.playMove("Hint at The Horror");
    await hasHeard(dee, "floor-guard");
  });

  await test.step("Walt dies unseen, and Dee is tempted in the kitchen", async () => {
    await gm.story("People", "Dies off screen: Walt Dorsey");
    await gm.sees(walt, { side: "horror" });
    await looks(gm, "people");
    const kitchen = await gm.page.evaluate(async (actor) => {
      const { x, y } = canvas.scene.notes.find(({ text }) => text === "Kitchen");
      // Moving it would stop it at the first wall.
      const token = canvas.scene.tokens.find(({ actorId }) => actorId === actor);
      await token.delete();
      await canvas.scene.createEmbeddedDocuments("Token", [{ ...token.toObject(), x: x - 50, y: y - 50 }]);
      return { x, y };
    }, actor);
    const { temptation, scare } = outline.locations.find(({ x, y }) => x === kitchen.x && y === kitchen.y);
    await gm.story("Rooms", "Tempt: Kitchen");
    await expect(dee.waiting).toContainText(temptation);
    await expect(gm.menu.locator("s")).toHaveText(temptation);
    await looks(gm, "rooms");
    await looks(dee, "tempted");
    await dee.press(dee.waiting, "+1 HOPE");
    await dee.sees(actor, { hope: 1 });
    await expect(dee.dock).not.toContainText(temptation);

    await letOut(scare);
    await gm.story("Rooms", "Scare: Kitchen");
    await expect(dee.card(scare)).toBeAttached();
  });

  await test.step("the body is found", async () => {
    await letOut("Walt's body", "Found dead");
    await gm.story("People", "The body is found");
    await cutsTo(both, "found", "Walt Dorsey");
    await hasHeard(dee, "body-found");
    await letOut("Couples only");
    await gm.story("Act", "Next: Couples only");
    await cutsTo(both, "act", "Couples only");
    expect(await storyOf(dee)).toMatchObject({
      act: 2,
      acts: [{}, {}],
      clocks: [{ name: "Whistles", value: 1 }],
    });
    await gm.run({ type: "undo" });
    await expect.poll(() => storyOf(dee)).toMatchObject({ act: 1, acts: [{}] });
    await expect(dee.card("Couples only")).toHaveCount(0);
  });

  await test.step("the reveal, a death and a comeback", async () => {
    await letOut("The Floor Guard", "starter/horror");
    await gm.story("Act", "Reveal The Floor Guard");
    await cutsTo(both, "reveal", "The Floor Guard");
    await gm.update(actor, { system: { wounds: { value: 5 }, hope: { value: 5 } } });
    await hears(dee, ["environment empty-building", "environment racing-heart", "music score-1"]);
    await hears(gm, ["environment empty-building", "music score-1"]);
    await dee.run({ type: "acceptDeath", actor, lastWords: "Tell Marisol I was sorry the whole time." });
    await cutsTo(both, "death", "I was sorry the whole time");
    await hears(dee, ["environment empty-building", "music score-3"]);
    await dee.run({ type: "spendHope", actor, move: "justWhenYouThought" });
    await cutsTo(both, "comeback", "Dee Whitlock");
    await hears(dee, ["environment empty-building", "environment heartbeat", "music score-1"]);
  });

  if (table.generation === 13) return;
  await expectCutsLegible(dee, testInfo);

  await test.step("a reload replays nothing, and the X-card takes a picture away", async () => {
    await gm.story("Clues");
    await looks(gm, "clues");
    await dee.reload();
    await expect(dee.dock).toContainText("Whistles");
    await expect(screenOf(dee)).toBeHidden();
    await gm.story("Clues", /^Show/);
    await expect(screenOf(dee)).toContainText(outline.clues[0].name);
    await dee.press(dee.page, "X-card");
    for (const seat of both) {
      await expect(screenOf(seat)).toBeHidden();
      await expect(seat.page.locator("audio")).toHaveCount(0);
    }
  });
});

test("a GM writes a story, brings their own sounds, and shares both @v14", async ({ table }, testInfo) => {
  const { gm, ana, ben, ids } = await table.cast({ Ben: { side: "horror" } }, ["Ana", "Ben"]);
  const [editor, form] = [gm.page.locator(".sth-editor"), gm.page.locator(".sth-form")];
  await ana.page.evaluate(record);
  await ana.page.keyboard.press("Shift");
  const own = await gm.page.evaluate(async () => {
    const bytes = await (await fetch("systems/scream-the-horror/assets/sounds/glass.ogg")).blob();
    const { upload } = foundry.applications.apps.FilePicker.implementation;
    return (
      await upload("data", `worlds/${game.world.id}`, new File([bytes], "saw.ogg"), {}, { notify: false })
    ).path;
  });

  await test.step("the form keeps each field, in turn, as text", async () => {
    await gm.story("Act");
    await gm.press(gm.menu, "Write a story");
    await gm.press(editor, "Add an act");
    await editor.getByLabel("Title", { exact: true }).fill("<i>Dusk</i>");
    await editor.getByLabel("Read aloud").fill("The lake is [[1d6]] still.");
    await editor.getByLabel("For the GM").fill("Take it slowly.");
    await gm.press(editor, "Sound: None");
    await form.getByLabel("Sound").selectOption("own");
    await form.locator("file-picker input").fill(own);
    await form.getByLabel("Caption").fill("[a saw starts]");
    await gm.expectLegible(testInfo, "sound");
    await gm.press(form, "Use this sound");
    await expect(editor).toContainText("saw.ogg");
    await gm.expectLegible(testInfo, "editor");
    const [list, entry] = await Promise.all(
      [".sth-editor-entries", ".sth-editor-entry"].map((part) => editor.locator(part).boundingBox()),
    );
    expect(entry.x, "an entry is beside its list").toBeGreaterThan(list.x + list.width);

    await gm.press(editor, /^Rooms/);
    await gm.press(editor, "Add a room");
    await editor.getByLabel("Scare", { exact: true }).fill("A hand on the sill.");
    await editor.getByLabel("The scare calls for").selectOption("cool");
    await gm.closeWindows();
    await gm.story("Act", "Roll the title");
    await expect(ana.card("The lake is [[1d6]] still.")).toContainText("<i>Dusk</i>");
    await expect(gm.menu).toContainText("Take it slowly.");
    await hasHeard(ana, "saw");
    expect(await seenBy(ana, "cuts"), "cutaways are off on her device").toEqual([]);
  });

  await test.step("the dead spend a Move on the room's scare", async () => {
    await gm.apiRoll(ids.Cho, "cool", { dice: [1, 1] });
    await expect(ben.waiting).toContainText("owed");
    await ben.openMenu("scares");
    await ben.expectLegible(testInfo, "scares");
    await ben.press(ben.menu, "Scare");
    await expect(ana.card("A hand on the sill.")).toBeAttached();
    await expect(ana.waiting).toContainText("roll Cool");
    await expect(ben.dock.locator("[name=menu-scares]")).toHaveCount(0);
  });

  await test.step("the score gives way to silence and to the GM's music, and two GMs do not double it", async () => {
    await table.join("Assistant");
    await gm.choose("map", "Ambience: None");
    await form.getByLabel("Sound").selectOption({ label: "Marsh" });
    await gm.press(form, "Use this sound");
    await hears(ana, ["environment marsh", "music score-2"]);
    await gm.playMove("Create An Eerie Silence");
    await hears(ana, []);
    await gm.playMove("Make A Noise", { pick: ["Telephone"] });
    await expect(ana.card("a telephone rings")).toBeAttached();
    await hears(ana, ["environment marsh", "music score-2"]);
    expect((await seenBy(ana, "sounds")).filter((sound) => sound === "telephone")).toHaveLength(1);

    await gm.page.evaluate(async (path) => {
      const { name, sounds } = (await game.packs.get("scream-the-horror.sounds").getDocuments())
        .find(({ name }) => name === "Score")
        .toObject();
      await Playlist.create({ name, sounds: sounds.map((sound) => ({ ...sound, path })) });
    }, own);
    await hears(ana, ["environment marsh", "music saw"]);
    await gm.page.evaluate(
      async () => void (await game.playlists.getName("Score").sounds.contents[0].update({ playing: true })),
    );
    await hears(ana, ["environment marsh"]);
  });

  await test.step("a missing file costs only the sound", async () => {
    await gm.update(ids.Horror, { system: { sound: { path: `${own}.gone.ogg`, caption: "[it hums]" } } });
    await gm.playMove("Make A Noise", { pick: ["Its own sound"] });
    await expect(ana.card("[it hums]")).toBeAttached();
    table.expectedErrors = /404|Failed to load the sound/;
    await expect.poll(() => table.errors.join()).toMatch(/Player 1: Failed to load the sound/);
  });

  await test.step("Share takes the story with its map, and the playlist with its file", async () => {
    await gm.tab("Settings");
    await gm.press(gm.page.locator("#settings"), "Scenarios");
    await gm.press(gm.page.locator(".sth-welcome"), "Share scenario");
    const share = gm.page.locator(".sth-share");
    for (const name of ["Cabin", "Score"]) await share.getByRole("checkbox", { name }).check();
    await share.getByLabel("Title").fill("Dusk");
    const downloading = gm.page.waitForEvent("download");
    await gm.press(share, "Download the zip");
    const files = unzipSync(readFileSync(await (await downloading).path()));
    const { adventure } = JSON.parse(strFromU8(Object.values(files)[1]));
    const { path } = adventure.items[0].system.acts[0].sound;
    expect(files[path.replace("modules/", "")].length).toBeGreaterThan(1000);
    expect(adventure.playlists[0].sounds[0]).toMatchObject({ path, playing: false });
  });
});
