import { DEAD, expect, test } from "./support/table.ts";

/** Two rooms, split by a wall at x = 600 with an open door and a closed one. The Horror hides in the east one. */
function furnish(gm, horror) {
  return gm.page.evaluate(async (horror) => {
    const { scene } = canvas;
    const wall = (top, bottom, more) => ({ c: [600, top, 600, bottom], ...more });
    const walls = [
      wall(0, 100),
      wall(100, 200, { door: 1, ds: 1 }),
      wall(200, 500),
      wall(500, 600, { door: 1 }),
      wall(600, 800),
    ];
    await scene.createEmbeddedDocuments("Wall", [...walls, { c: [0, 700, 200, 700] }]);
    await scene.createEmbeddedDocuments(
      "AmbientLight",
      [300, 900].map((x) => ({ x, y: 400, config: { dim: 20 } })),
    );
    const token = await game.actors
      .get(horror)
      .getTokenDocument({ x: 1000, y: 100, hidden: true }, { parent: scene });
    await scene.createEmbeddedDocuments("Token", [token.toObject()]);
    await Playlist.create({ name: "Radio", sounds: [{ name: "Song", path: "song.ogg", playing: true }] });
  }, horror);
}

/** The map as one client has it. */
function mapOn({ page }) {
  return page.evaluate(() => {
    const { walls, lights, tokens, environment } = canvas.scene;
    const where = (name) =>
      tokens.filter((each) => each.name === name && !each.hidden).map(({ x, y }) => [x, y]);
    return {
      doors: walls.filter(({ door }) => door).map(({ ds }) => ["closed", "open", "locked"][ds]),
      dark: lights.map(({ _source }) => _source.hidden),
      horror: where("The Hummer"),
      tokens: tokens.size,
      ana: where("Ana"),
      ben: where("Ben"),
      mood: [environment.darknessLevel, environment.dark.intensity],
      music: game.playlists.contents[0].sounds.contents[0].playing,
    };
  });
}

async function haunting(table) {
  const seats = await table.cast({ Cho: DEAD }, ["Ana", "Dev"]);
  await seats.gm.run({ type: "setDead", actor: seats.ids.Dev, dead: true });
  await furnish(seats.gm, seats.ids.Horror);
  await seats.dev.openMyPlace();
  await seats.ana.tab("Chat");
  const quiet = await mapOn(seats.gm);
  const shows = (changes) => expect.poll(() => mapOn(seats.ana)).toEqual({ ...quiet, ...changes });
  return { ...seats, shows };
}

const litLights = ({ page }) => page.locator(".map-lighting");

async function flickers({ page }) {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  return () => page.waitForFunction(() => document.querySelector(".map-lighting").dataset.lit === "1");
}

test("each Move of a converted player shows on another client's map, and Undo takes it back", async ({
  table,
}) => {
  const { gm, ana, dev, ids, shows } = await haunting(table);
  await gm.apiRoll(ids.Ana, "cool", { dice: [1, 1] });
  const onMap = async (...point) => {
    await dev.press(dev.prompt.locator("fieldset").last(), "Pick on the map");
    await expect(dev.page.locator(".sth-picker")).toBeVisible();
    await dev.clickMap(...point);
    await expect(dev.prompt).toBeVisible();
  };

  for (const [move, { pick, spots = [], caption }, changes] of [
    ["Turn Out The Lights", { pick: ["Light 2"] }, { dark: [false, true] }],
    ["Slam A Door", { spots: [[600, 150]], caption: "[a door slams]" }, { doors: ["closed", "closed"] }],
    ["Open A Door", { pick: ["Closed door 2"] }, { doors: ["open", "open"] }],
    ["Create An Eerie Silence", { caption: "[everything falls silent]" }, { music: false }],
    ["Make A Noise", { caption: "[something scrapes, slowly]" }, {}],
    ["Temporarily block an entrance", { pick: ["Open door 1"] }, { doors: ["locked", "closed"] }],
    [
      "Permanently block an entrance",
      { pick: ["Open door 1", "Closed door 2"] },
      { doors: ["locked", "locked"] },
    ],
    // Its token is behind a wall, so the prompt offers a spot beside the cast.
    ["Reveal The Horror", {}, { horror: [[0, 700]] }],
    ["Appear somewhere unlikely", { spots: [[240, 260]] }, { horror: [[200, 200]] }],
    [
      "Appear in two places",
      {
        spots: [
          [240, 260],
          [850, 450],
        ],
      },
      {
        horror: [
          [200, 200],
          [800, 400],
        ],
        tokens: 6,
      },
    ],
    // There is a wall at Ana's back.
    ["Appear behind a Character", { pick: ["Ana: Choose"] }, { horror: [[0, 700]] }],
    ["Move a Character", { pick: ["Ben: Choose"], spots: [[950, 350]] }, { ben: [[900, 300]] }],
    ["Separate the Characters", { pick: ["Ana: Cut off"], spots: [[1150, 750]] }, { ana: [[1100, 700]] }],
    ["Make the world sinister", {}, { mood: [0.32, 0.15] }],
    ["Make the world horrifying", {}, { mood: [0.95, 0.5] }],
  ]) {
    await test.step(move, async () => {
      await dev.press(dev.sheet, move);
      for (const spot of spots) await onMap(...spot);
      await dev.answer({ pick });
      await expect(ana.card(move)).toBeVisible();
      if (caption) await expect(ana.card(move)).toContainText(caption);
      await shows(changes);
      expect((await gm.run({ type: "undo" })).ok).toBe(true);
      await shows({});
    });
  }

  await test.step("The Horror vanishes, and Undo brings it back", async () => {
    await gm.run({ type: "horrorMove", move: "1.6" });
    await dev.playMove(dev.sheet, "Make The Horror Vanish");
    await shows({});
    await gm.run({ type: "undo" });
    await expect(ana.token("The Hummer")).toBeVisible();
  });

  await test.step("a door deleted while it was being chosen is refused, and the Move is kept", async () => {
    await dev.press(dev.sheet, "Temporarily block an entrance");
    await dev.prompt.getByLabel("Closed door 2").check();
    const uuid = await gm.page.evaluate(async () => (await canvas.scene.walls.contents[3].delete()).uuid);
    await dev.prompt.getByLabel("Closed door 2").press("Enter");
    await expect(dev.prompt).toContainText("That is no longer on the map.");
    expect((await dev.run({ type: "horrorMove", move: "1.8", doors: [uuid] })).reason).toBe("targetGone");
    await expect(dev.sheet).toContainText("You are owed a Move");
  });
});

test("the board ends effects, the X-card stops them namelessly, and secrets reach only their own", async ({
  table,
}) => {
  const { gm, ana, dev, shows } = await haunting(table);
  const [light, door] = await gm.page.evaluate(() => [
    canvas.scene.lights.contents[0].uuid,
    canvas.scene.walls.contents[1].uuid,
  ]);
  await expect(ana.token("Dev's body")).toBeVisible();

  await test.step("the board lists what is temporary, and restores the rest", async () => {
    await gm.pressKey("n");
    await gm.run({ type: "horrorMove", move: "1.8", doors: [door] });
    await gm.run({ type: "horrorMove", move: "2.5" });
    await gm.press(gm.night, "End: Temporarily block");
    await shows({ doors: ["closed", "closed"], mood: [0.63, 0.3] });
    await gm.press(gm.night, "Restore the scene");
    await shows({});
  });

  await test.step("a shiver reaches its victim only, and /horror the dead only", async () => {
    await dev.playMove(dev.sheet, "Send Shivers", { pick: ["Ben: Choose"] });
    await dev.page.getByLabel("Chat message").fill("/horror Ana <3 next");
    await dev.page.keyboard.press("Enter");
    await expect(gm.card("Among The Horror")).toContainText("Ana <3 next");
    await dev.playMove(dev.sheet, "Send Shivers", { pick: ["Ana: Choose"] });
    await expect(ana.page.locator(".sth-captions")).toHaveText("[a breath, just behind your ear]");
    await expect(dev.page.locator(".sth-captions")).toHaveText("");
    await expect(ana.messages.filter({ hasText: /Shivers|next/ })).toHaveCount(1);
  });

  await test.step("the X-card stops the flicker and the sound, and holds Moves", async () => {
    const dims = await flickers(ana);
    await dev.playMove(dev.sheet, "Make The Lights Flicker", { pick: ["Light 1"] });
    await dims();
    expect((await dev.run({ type: "freeMove", move: "chill" })).reason).toBe("tooSoon");
    const before = await table.savedWorld();
    // Looped, so that only the X-card can have ended it.
    await ana.page.evaluate(() =>
      document.addEventListener("play", ({ target }) => (target.loop = true), true),
    );
    await gm.run({ type: "freeMove", move: "chill" });
    await expect(ana.page.locator('audio[src$="chill.wav"]')).toBeAttached();
    await ana.button(ana.page, "Lines and veils").press("Shift+X");

    for (const { page } of [gm, ana, dev]) {
      await expect(page.locator(".sth-held")).toBeVisible();
      await expect(page.locator("#pause")).toBeVisible();
    }
    await expect(ana.page.locator("audio")).toHaveCount(0);
    await expect(litLights(ana)).toHaveAttribute("data-lit", "2");
    expect((await gm.run({ type: "horrorMove", move: "1.2" })).reason).toBe("held");
    await expect(dev.button(dev.page, "Resume")).toHaveCount(0);

    await ana.press(ana.page, "Lines and veils");
    await ana.page.getByLabel("Add something").fill("Drowning");
    await ana.page.keyboard.press("Enter");
    await dev.press(dev.page, "Lines and veils");
    await expect(dev.page.locator(".sth-entries")).toHaveText("Drowning");

    const mentions = (world) => world.split(new RegExp(`${anasUser}|Player 1`)).length;
    const anasUser = await ana.page.evaluate(() => game.user.id);
    const during = await table.savedWorld();
    expect(during).toMatch(/held":\s*"?true/);
    expect(mentions(during)).toBe(mentions(before));
  });

  await test.step("the GM undoes the Moves and resumes", async () => {
    const held = gm.page.locator(".sth-held");
    await gm.press(held, /Undo.*Lower The Temperature/);
    await gm.press(held, /Undo.*Flicker/);
    await expect(ana.card("Flicker")).toHaveCount(0);
    await gm.press(held, "Resume");
    await expect(ana.page.locator(".sth-held, #pause").filter({ visible: true })).toHaveCount(0);
  });

  await test.step("a player who has turned them off gets a caption, and no sound or flicker", async () => {
    const dims = await flickers(dev);
    for (const name of ["Play the Horror's sounds", "Let lights flicker"])
      await ana.page.locator(".sth-comforts").getByLabel(name).uncheck();
    await ana.page.evaluate(() => {
      globalThis.disturbed = false;
      const check = () =>
        (disturbed ||= Boolean(document.querySelector("audio, .map-lighting:not([data-lit='2'])")));
      new MutationObserver(check).observe(document.body, { childList: true, subtree: true });
    });
    await gm.run({ type: "freeMove", move: "flicker", lights: [light] });
    await gm.run({ type: "freeMove", move: "knockOver" });
    await expect(ana.page.locator(".sth-captions")).toHaveText("[a knock, then a clatter]");
    await dims();
    expect(await ana.page.evaluate(() => disturbed)).toBe(false);
  });

  await test.step("with no GM the X-card still works, and a GM who joins finds it up", async () => {
    await gm.page.close();
    await expect(dev.sheet).toContainText("No GM is connected.");
    await dev.press(dev.page, "X-card");
    await ana.press(ana.page.locator(".sth-held"), "Resume");
    await expect(dev.page.locator(".sth-held")).toHaveCount(0);
    await dev.press(dev.page, "X-card");
    const back = await table.join("Gamemaster");
    await expect(back.page.locator(".sth-held")).toBeVisible({ timeout: 20_000 });
  });
});
