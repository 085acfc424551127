import { DEAD, expect, test } from "./support/table.ts";

/** Two rooms, split by a wall at x = 600 with an open door and a closed one. The Horror hides in the east one. */
function furnish(gm, horror, lamps = [300, 900]) {
  return gm.page.evaluate(
    async ([horror, lamps]) => {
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
        lamps.map((x) => ({ x, y: 400, config: { dim: 20 } })),
      );
      const token = await game.actors
        .get(horror)
        .getTokenDocument({ x: 1000, y: 100, hidden: true }, { parent: scene });
      await scene.createEmbeddedDocuments("Token", [token.toObject()]);
      await Playlist.create({ name: "Radio", sounds: [{ name: "Song", path: "song.ogg", playing: true }] });
    },
    [horror, lamps],
  );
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

async function haunting(table, lamps) {
  const seats = await table.cast({ Cho: DEAD }, ["Ana", "Dev"]);
  await seats.gm.run({ type: "setDead", actor: seats.ids.Dev, dead: true });
  await furnish(seats.gm, seats.ids.Horror, lamps);
  const quiet = await mapOn(seats.gm);
  const shows = (changes) => expect.poll(() => mapOn(seats.ana)).toEqual({ ...quiet, ...changes });
  return { ...seats, shows };
}

const DOOR = "Door between East room and West room";
/** The two versions differ only in how an edit is written, so one Move for each kind of edit is enough on the older. */
const ONE_OF_EACH_EDIT = /Slam|Silence|two places|Move a Character|horrifying|fuse/;

const roomsOn = ({ page }) => page.evaluate(() => game.system.api.rooms());
const undo = (gm) => gm.press(gm.dock, /^Undo/);

const litLights = ({ page }) => page.locator(".map-lighting");

async function flickers({ page }) {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  return () => page.waitForFunction(() => document.querySelector(".map-lighting").dataset.lit === "1");
}

test("each Move of a converted player shows on another client's map, and Undo takes it back", async ({
  table,
}) => {
  const { gm, ana, dev, ids, shows } = await haunting(table, [300, 900, 1100]);
  await gm.page.evaluate(async (id) => {
    await game.actors.get(id).createEmbeddedDocuments("Item", [
      { name: "Bar the way", type: "move", system: { map: "lock" } },
      { name: "Blow a fuse", type: "move", system: { map: "douse", free: true } },
    ]);
  }, ids.Horror);
  await gm.apiRoll(ids.Ana, "cool", { dice: [1, 1] });
  const [west, east] = [
    [240, 260],
    [850, 250],
  ];

  // An answer is a point to click on the map, or a name in the dock.
  for (const [move, answers, changes, caption] of [
    ["Turn Out The Lights", ["Light in East room (2)"], { dark: [false, false, true] }],
    ["Slam A Door", [west], { doors: ["closed", "closed"] }, "[a door slams]"],
    ["Open A Door", ["The whole map"], { doors: ["open", "open"] }],
    ["Create An Eerie Silence", [], { music: false }, "[everything falls silent]"],
    ["Make A Noise", ["Scraping"], {}, "[something scrapes, slowly]"],
    ["Temporarily block an entrance", [`${DOOR} Open`], { doors: ["locked", "closed"] }],
    [
      "Permanently block an entrance",
      ["Several", [600, 150], [600, 550], "Done"],
      { doors: ["locked", "locked"] },
    ],
    // Its token is behind a wall, so a spot beside the cast is offered.
    ["Reveal The Horror", ["Beside Ana"], { horror: [[0, 700]] }],
    ["Appear somewhere unlikely", [west], { horror: [[200, 200]] }],
    [
      "Appear in two places",
      [west, east],
      {
        horror: [
          [200, 200],
          [800, 200],
        ],
        tokens: 6,
      },
    ],
    // There is a wall at Ana's back.
    ["Appear behind a Character", [[150, 750]], { horror: [[0, 700]] }],
    ["Move a Character", ["Ben West room", east], { ben: [[800, 200]] }],
    ["Separate the Characters", ["Ana West room", [1150, 750]], { ana: [[1100, 700]] }],
    ["Make the world sinister", [], { mood: [0.32, 0.15] }],
    ["Make the world horrifying", [], { mood: [0.95, 0.5] }],
    ["Bar the way", [east], { doors: ["locked", "locked"] }],
    ["Blow a fuse", ["West room 1 light · Ana, Ben"], { dark: [true, false, false] }],
  ]) {
    if (table.generation === 13 && !ONE_OF_EACH_EDIT.test(move)) continue;
    await test.step(move, async () => {
      await (move === "Blow a fuse" ? dev.choose("ownFree", move) : dev.startMove(move));
      for (const answer of answers) await (Array.isArray(answer) ? dev.aimAt(...answer) : dev.pick(answer));
      await expect(gm.card(move)).toBeVisible();
      if (caption) await expect(ana.card(caption)).toBeVisible();
      await shows(changes);
      const isFree = /Lights|Door|Silence|Noise|fuse/.test(move);
      expect((await gm.state()).owed, "only a Free Move leaves all three owed").toBe(isFree ? 3 : 2);
      expect((await gm.run({ type: "undo" })).ok).toBe(true);
      await shows({});
    });
  }

  await test.step("The Horror vanishes, and Undo brings it back", async () => {
    await gm.run({ type: "horrorMove", move: "1.6" });
    await shows({ horror: [[1000, 100]] });
    await dev.playMove("Make The Horror Vanish");
    await shows({});
    await undo(gm);
    await shows({ horror: [[1000, 100]] });
  });

  await test.step("a shiver reaches its victim only, and /horror the dead only", async () => {
    await dev.playMove("Send Shivers", { pick: ["Ben"] });
    await dev.page.getByLabel("Chat message").fill("/horror Ana <3 next");
    await dev.page.keyboard.press("Enter");
    await expect(gm.card("Among The Horror")).toContainText("Ana <3 next");
    await dev.playMove("Send Shivers", { pick: ["Ana"] });
    await expect(ana.page.locator(".sth-captions")).toHaveText("[a breath, just behind your ear]");
    await expect(dev.page.locator(".sth-captions")).toHaveText("");
    await expect(ana.messages.filter({ hasText: /feels watched|next/ })).toHaveCount(1);
  });
});

test("an aim survives a changing map, the GM ends effects, and the X-card stops them namelessly @v14", async ({
  table,
}) => {
  const { gm, ana, dev, ids, shows } = await haunting(table);
  const [light, door] = await gm.page.evaluate(() => [
    canvas.scene.lights.contents[0].uuid,
    canvas.scene.walls.contents[1].uuid,
  ]);
  const layer = dev.page.locator(".sth-aim-layer");
  await expect(dev.token("Dev's body")).toBeAttached();
  await gm.apiRoll(ids.Ana, "cool", { dice: [1, 1] });

  await test.step("the map pans and zooms under an aim, and Escape gives the aim up", async () => {
    const { mouse, keyboard } = dev.page;
    const view = () => dev.page.evaluate(() => canvas.stage.worldTransform);
    await dev.startMove("Temporarily block an entrance");
    await expect(layer).toBeVisible();
    const start = await view();
    await mouse.move(500, 300);
    await mouse.down({ button: "right" });
    await mouse.move(560, 340);
    await mouse.up({ button: "right" });
    await keyboard.press("ArrowLeft");
    expect(await view()).toMatchObject({
      tx: expect.closeTo(start.tx + 160),
      ty: expect.closeTo(start.ty + 40),
    });
    await layer.dispatchEvent("wheel", { deltaY: 100 });
    await keyboard.press("PageDown");
    expect((await view()).a).toBeCloseTo(start.a / 1.21);

    await dev.page.evaluate(() => canvas.pan({ x: 600, y: 300 }));
    for (const [x, name] of [
      [500, "West room"],
      [700, "East room"],
    ]) {
      await mouse.move(...(await dev.onScreen(x, 300)));
      await expect(layer.locator(".sth-aim-tag strong")).toHaveText(name);
    }
    await keyboard.press("Escape");
    await expect(layer).toHaveCount(0);
    await expect(dev.waiting).toContainText("You are owed a Move");
  });

  await test.step("the Map menu lists what is temporary, and restores the rest", async () => {
    await gm.run({ type: "horrorMove", move: "1.8", doors: [door] });
    await gm.run({ type: "horrorMove", move: "2.5" });
    await gm.choose("map", /End: Temporarily block.*1 door · East room, West room/);
    await shows({ doors: ["closed", "closed"], mood: [0.63, 0.3] });
    await gm.choose("map", "Restore the scene");
    await shows({});
  });

  await test.step("a room or a door that has changed since it was picked is refused, and the Move is kept", async () => {
    const [west, east] = await roomsOn(dev);
    expect([west, east]).toMatchObject([
      { name: "West room", lights: [light], actors: [ids.Ana, ids.Ben, ids.Cho] },
      { name: "East room", doors: [door, expect.any(String)] },
    ]);
    await dev.startMove("Temporarily block an entrance");
    for (const answer of ["Several", /^East room/]) await dev.pick(answer);
    await gm.page.evaluate(
      async () => void (await canvas.scene.createEmbeddedDocuments("Wall", [{ c: [600, 300, 1200, 300] }])),
    );
    await expect(layer.locator("path")).toHaveCount(3);
    await dev.pick("Done");
    await expect(dev.notifications).toContainText("That room has changed since it was picked.");
    const block = (aim) => dev.run({ type: "horrorMove", move: "1.8", ...aim });
    expect((await block({ rooms: [east.id] })).reason).toBe("roomChanged");

    await dev.pick("Several");
    await dev.aimAt(600, 550);
    const gone = await gm.page.evaluate(async () => (await canvas.scene.walls.contents[3].delete()).uuid);
    await dev.pick("Done");
    await expect(dev.notifications).toContainText("That is no longer on the map.");
    expect((await block({ doors: [gone] })).reason).toBe("targetGone");
    await shows({ doors: ["open"] });
  });

  await test.step("an aim is given up when the scene changes under it", async () => {
    await expect(layer).toBeVisible();
    const cabin = await gm.page.evaluate(async () => {
      const { id } = canvas.scene;
      await (await Scene.create({ name: "Lake", tokenVision: false })).activate();
      return id;
    });
    await expect(layer).toHaveCount(0);
    await expect(dev.waiting).toContainText("You are owed a Move");
    await gm.page.evaluate(async (id) => void (await game.scenes.get(id).activate()), cabin);
    await expect(dev.token("Dev's body")).toBeAttached();
  });

  await test.step("the X-card stops the flicker and the sound, and holds Moves", async () => {
    const dims = await flickers(ana);
    for (const move of ["noise", "knockOver"]) await dev.run({ type: "freeMove", move });
    await dev.playMove("Make The Lights Flicker", { pick: [/^Light in/] });
    await dims();
    expect((await dev.run({ type: "freeMove", move: "chill" })).reason).toBe("tooSoon");
    const before = await table.savedWorld();
    // A browser plays nothing until its user has pressed something.
    await ana.tab("Chat");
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
    for (const name of ["Play sounds and music", "Let lights flicker"])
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
    await expect(ana.dock).toContainText("No GM is connected.");
    await dev.press(dev.page, "X-card");
    await ana.press(ana.page.locator(".sth-held"), "Resume");
    await expect(dev.page.locator(".sth-held")).toHaveCount(0);
    await dev.press(dev.page, "X-card");
    const back = await table.join("Gamemaster");
    await expect(back.page.locator(".sth-held")).toBeVisible({ timeout: 20_000 });
  });
});

test("gear changes hands, the cast changes maps, and keys say where they are", async ({ table }) => {
  const { gm, ana, ben, ids } = await table.cast({}, ["Ana", "Ben"]);
  await furnish(gm, ids.Horror);
  const carries = (expected) =>
    expect
      .poll(() =>
        ben.page.evaluate(() =>
          ["Ana", "Ben"].map((who) =>
            game.actors
              .getName(who)
              .items.map(({ name }) => name)
              .sort(),
          ),
        ),
      )
      .toEqual(expected);
  const says = async (seat, key, text) => {
    await seat.pressKey(key);
    await expect(seat.page.locator(".sth-captions")).toHaveText(text);
  };

  await test.step("L says where I am, O goes to what waits, and M opens my sheet", async () => {
    await expect(ana.dock).toContainText("West room");
    await says(
      ana,
      "l",
      "West room, lit. In the room with you: Ben and Cho. A door is open to the north, into East room. There is a closed door to the east.",
    );
    await says(gm, "l", "Ana: West room. Ben: West room. Cho: West room. Dev: East room.");
    await says(ana, "o", "Nothing is waiting for you.");
    await gm.choose(`cast-${ids.Ana}`, "Ask Ana to roll Cool");
    await expect(ana.waiting).toContainText("The GM asks you to roll Cool");
    await ana.loadDice(9, 9);
    await ana.pressKey("o");
    await expect(ana.button(ana.waiting, "Roll Cool")).toBeFocused();
    await ana.page.keyboard.press("Enter");
    await expect(ana.dock).toContainText("Cool 18: Clean");
    await ana.pressKey("m");
    await expect(ana.sheet.getByRole("textbox", { name: "Name" })).toHaveValue("Ana");
    await ana.closeWindows();
  });

  await test.step("gear is given, dropped and found, and Undo takes each back", async () => {
    await ana.choose("gear", "Give");
    await ana.answer({ pick: ["Ben in your room"] });
    await carries([[], ["Torch", "Torch"]]);
    await undo(gm);
    await carries([["Torch"], ["Torch"]]);

    await ana.choose("gear", "Drop");
    await ben.choose("gear", "Pick up Torch");
    await carries([[], ["Torch", "Torch"]]);
    await gm.press(gm.dock, "Undo: Ben picks up Torch.");
    await ana.openMenu("gear");
    await expect(ana.menu).toContainText(/Pick up Torch\s+You are carrying nothing/);
    await gm.press(gm.dock, "Undo: Ana drops Torch.");
    await expect(ana.menu.locator(".sth-dock-group")).toHaveText([/Torch.*Give\s+Drop/s]);
    await ana.page.keyboard.press("Escape");
  });

  await test.step("what the GM places is found in its own room only", async () => {
    const gear = await gm.page.evaluate(async () => (await Item.create({ name: "Fuse", type: "gear" })).id);
    await gm.tab("Items");
    await gm.page.evaluate(() => canvas.pan({ x: 800, y: 300 }));
    await gm.page.locator(`[data-entry-id="${gear}"]`).dragTo(gm.page.locator("#board"));
    await expect(gm.notifications).toContainText("Fuse now lies here: East room.");
    expect((await ana.run({ type: "findGear", actor: ids.Ana, gear })).reason).toBe("notHere");
    await ben.walk("Ben", 750, 650);
    await ben.choose("gear", "Pick up Fuse");
    await carries([["Torch"], ["Fuse", "Torch"]]);
    await undo(gm);
    await carries([["Torch"], ["Torch"]]);
    await ben.choose("gear", "Pick up Fuse");
    await carries([["Torch"], ["Fuse", "Torch"]]);
  });

  const views = (expected) =>
    expect
      .poll(() => Promise.all([ana, ben].map(({ page }) => page.evaluate(() => canvas.scene?.name))))
      .toEqual(expected);
  const tokensOn = (scene) =>
    gm.page.evaluate(
      (scene) =>
        game.scenes
          .getName(scene)
          .tokens.map(({ name }) => name)
          .sort(),
      scene,
    );

  await test.step("those who are sent to another map see it, also after a reload, and leave no token", async () => {
    await gm.page.evaluate(async () => {
      const environment = { globalLight: { enabled: true } };
      await Scene.create({ name: "Field", width: 1200, height: 800, padding: 0, environment });
    });
    await gm.choose(`cast-${ids.Ana}`, "Send to another map");
    await gm.answer({ pick: ["Cho", "Field"] });
    await views(["Field", "Cabin"]);
    await expect.poll(() => tokensOn("Field")).toEqual(["Ana", "Cho"]);
    expect(await tokensOn("Cabin")).toEqual(["Ben", "Dev", "The Hummer"]);
    await ana.reload();
    await views(["Field", "Cabin"]);
    await says(ana, "l", /^This place, lit\. In the room with you: Cho\./);

    await undo(gm);
    await views(["Cabin", "Cabin"]);
    await expect.poll(() => tokensOn("Field")).toEqual([]);
    expect(await mapOn(ben)).toMatchObject({ ana: [[100, 700]], tokens: 5 });
  });

  await test.step("a scene with no lights is darkened, until the GM ends it", async () => {
    await gm.choose("map", "Send to another map");
    await gm.answer({ pick: ["Field"] });
    await views(["Field", "Field"]);
    await gm.page.waitForFunction(() => canvas.scene.name === "Field" && canvas.scene.tokens.size === 4);
    const seesFar = (seen) => expect.poll(() => ana.canSee(50, 50)).toBe(seen);
    await seesFar(true);
    await gm.startMove("Turn Out The Lights");
    await gm.aimAt(300, 200);
    await seesFar(false);
    await says(ana, "l", /^This place, dark\./);
    await gm.choose("map", "End: Turn Out The Lights");
    await seesFar(true);
  });
});
