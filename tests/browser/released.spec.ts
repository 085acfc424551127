// The two promises: stored data keeps opening, and programs keep working.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../tools/project.js";
import { expect } from "./support/table.ts";
import { drop, expectWhole, test } from "./support/worlds.ts";

const fixture = (name) => readFileSync(join(ROOT, "tests/fixtures", name));
const pinned = JSON.parse(fixture("public-names.json"));

function savedWorld(edit, format = 1) {
  const world = JSON.parse(fixture(`format-${format}/world.json`));
  edit?.(world);
  return {
    world,
    install: (modules) => writeFileSync(join(modules, "../world.json"), JSON.stringify(world)),
  };
}

const idsOn = ({ page }) =>
  page.evaluate(() => Object.fromEntries(game.actors.map(({ name, id }) => [name, id])));

const listenForHooks = ({ page }, hooks = pinned.hooks) =>
  page.evaluate((hooks) => {
    globalThis.heard = new Set();
    for (const hook of hooks) Hooks.on(`scream.${hook}`, () => globalThis.heard.add(hook));
  }, hooks);

test("a world and a scenario of format 1 open whole, and the public names hold @both", async ({
  inAnotherWorld,
}) => {
  const { world, install } = savedWorld();
  const heard = [];
  await inAnotherWorld({ install }, async (table) => {
    const gm = await table.join("Gamemaster");
    const ids = await idsOn(gm);
    await gm.page.waitForFunction(() => game.settings.get("scream-the-horror", "format") > 1);
    const stored = await gm.page.evaluate(() =>
      [game.actors, game.messages].map((all) =>
        all.map((each) => ({ ...each.toObject().system, hauntings: each.system.hauntings })),
      ),
    );
    // The log's steps are rewritten, which the test of Undo below covers.
    expect(stored).toMatchObject(
      [world.documents.Actor, world.documents.ChatMessage].map((all) =>
        all.map(({ system }) => Object.fromEntries(Object.entries(system).filter(([key]) => key !== "log"))),
      ),
    );
    await expect(gm.page.locator(".sth-card")).toHaveCount(world.documents.ChatMessage.length);
    expect(await gm.state()).toMatchObject({ column: 2, owed: 2, struck: ["2.5"] });

    await listenForHooks(gm);
    for (const command of [
      { type: "undo" },
      { type: "spendHope", actor: ids.Ana, move: "hopeForTheBest" },
      { type: "restoreScene" },
      { type: "acceptDeath", actor: ids.Dev },
      { type: "spendHope", actor: ids.Ben, move: "justWhenYouThought" },
      { type: "horrorMove", move: "1.3", wounds: { [ids.Ben]: 1 } },
      { type: "acceptDeath", actor: ids.Ben },
      ...Array(5).fill({ type: "earnHope", actor: ids.Ana, trigger: "vice" }),
      { type: "earnHope", actor: ids.Cho, trigger: "vice" },
      ...[ids.Ana, ids.Cho].map((actor) => ({ type: "spendHope", actor, move: "getOutOfHere" })),
      { type: "reveal" },
      { type: "situation", actor: ids.Ivy, monster: ids["The Slime"], pool: "wits" },
      { type: "rollCredits" },
    ]) {
      expect(await gm.run(command), command.type).toMatchObject({ ok: true });
    }
    expect(await gm.page.evaluate(() => canvas.scene.walls.contents[0].ds)).toBe(1);
    heard.push(...(await gm.page.evaluate(() => [...globalThis.heard])));

    const missing = await gm.page.evaluate(async (pinned) => {
      const { api } = game.system;
      const documents = game.actors.contents.flatMap((actor) => [actor, ...actor.items]);
      const unknown = [];
      // Each may be refused for its fields, but never for its type.
      for (const type of pinned.commands)
        if ((await api.run({ type, actor: 0 })).message?.includes("“type”")) unknown.push(type);
      return [
        ...unknown,
        ...pinned.api.filter((name) => typeof api[name] !== "function"),
        ...pinned.state.filter((name) => !(name in api.state())),
        ...pinned.statuses.filter((id) => !CONFIG.statusEffects.find((status) => status.id === id)),
        ...pinned.packs.filter((name) => !game.packs.get(`scream-the-horror.${name}`)),
        ...pinned.settings.filter((key) => game.settings.get("scream-the-horror", key) === undefined),
        ...Object.entries(pinned.data).flatMap(([type, paths]) =>
          paths.filter(
            (path) => !foundry.utils.hasProperty(documents.find((each) => each.type === type).system, path),
          ),
        ),
      ];
    }, pinned);
    expect(missing).toEqual([]);
  });

  await inAnotherWorld({ worldId: "later" }, async (table) => {
    const gm = await table.join("Gamemaster");
    const shelf = gm.page.locator(".sth-welcome");
    await drop(shelf, "scenario.zip", fixture("format-1/scenario.zip"));
    await expect(shelf.getByRole("heading", { name: "The Boathouse" })).toBeVisible();
    await listenForHooks(gm);
    await gm.press(shelf, "Start the night");
    await expect(shelf).toHaveCount(0);
    heard.push(...(await gm.page.evaluate(() => [...globalThis.heard])));
    expect(heard.sort()).toEqual(pinned.hooks.toSorted());
    await expectWhole(gm);
    expect(Object.keys(await idsOn(gm)).sort()).toEqual([
      "Ana",
      "Ivy",
      "The Hummer",
      "The Night",
      "The Slime",
    ]);
  });
});

test("a series and a scenario of format 2 open whole @v14", async ({ inAnotherWorld }) => {
  const { world, install } = savedWorld(undefined, 2);
  await inAnotherWorld({ install }, async (table) => {
    const gm = await table.join("Gamemaster");
    const kinds = ["Actor", "Item", "ChatMessage"];
    expect(
      await gm.page.evaluate(() =>
        [game.actors, game.items, game.messages].map((all) => all.map((each) => each.toObject().system)),
      ),
    ).toMatchObject(kinds.map((kind) => world.documents[kind].map(({ system }) => system)));
    await expectWhole(gm);
    const [films, story] = await gm.page.evaluate(() => [game.system.api.series(), game.system.api.story()]);
    expect(films).toMatchObject([
      { verdict: "beginning", fallen: [{ name: "Gus Kowalski" }] },
      { part: 2, ended: false },
    ]);
    expect(JSON.stringify(films[0].story)).toMatch(
      /Frost on the boards.*Wrong way round.*never skates again/,
    );
    expect([story.clocks[0].value, story.clues[0].shown]).toEqual([1, true]);

    const lit = () => gm.page.evaluate(() => game.scenes.active.lights.some(({ hidden }) => !hidden));
    expect(await lit()).toBe(false);
    await listenForHooks(gm, pinned.storyHooks);
    const walt = (await idsOn(gm))["Walt Dorsey"];
    for (const command of [{ type: "undo" }, { type: "discover", actor: walt }, { type: "setAct", act: 2 }])
      expect(await gm.run(command), command.type).toMatchObject({ ok: true });
    await expect.poll(lit).toBe(true);
    expect(await gm.page.evaluate(() => [...globalThis.heard])).toEqual(pinned.storyHooks);

    await gm.tab("Settings");
    await gm.press(gm.page.locator("#settings"), "Scenarios");
    const shelf = gm.page.locator(".sth-welcome");
    await drop(shelf, "scenario.zip", fixture("format-2/scenario.zip"));
    await expect(shelf.getByRole("heading", { name: "Encore" })).toBeVisible();
  });
});

test("Undo reaches back through a world of format 1 that was left mid-roll, with a haunted map", async ({
  inAnotherWorld,
}) => {
  await inAnotherWorld(savedWorld(), async (table) => {
    const gm = await table.join("Gamemaster");
    const night = () =>
      gm.page.evaluate(() => {
        const { rolls, hauntings } = game.actors.getName("The Night").system;
        return { rolls: rolls.length, hauntings: hauntings.length, door: canvas.scene.walls.contents[0].ds };
      });
    expect(await night()).toEqual({ rolls: 2, hauntings: 1, door: 2 });
    // The door was locked by the twelfth of sixteen steps.
    for (let step = 16; step >= 12; step--)
      expect(await gm.run({ type: "undo" })).toMatchObject({ ok: true });
    await gm.reload();
    await expect.poll(night).toEqual({ rolls: 0, hauntings: 0, door: 1 });
  });
});

test("a damaged field loses no actor, and a world from a later release is left untouched", async ({
  inAnotherWorld,
}) => {
  const damaged = savedWorld(({ documents }) => {
    const [ana, ivy] = ["Ana", "Ivy"].map(
      (name) => documents.Actor.find((actor) => actor.name === name).system,
    );
    ana.wounds.value = ana.skills.cool = ivy.pools.wits.value = "lots";
    const [token] = documents.Scene[0].tokens;
    documents.Scene[0].tokens.push(
      { ...token, _id: "noActorBehindIt0", actorId: null },
      { ...token, _id: "unlinkedOverride", actorLink: false, delta: { system: { hope: { value: 4 } } } },
    );
  });
  await inAnotherWorld(damaged, async (table) => {
    const gm = await table.join("Gamemaster");
    const ids = await idsOn(gm);
    expect(Object.keys(ids)).toHaveLength(damaged.world.documents.Actor.length);
    await gm.update(ids.Ana, { system: { wounds: { value: 1 } } });
    await gm.sees("Ana", { wounds: 1, hope: 2 });
    expect(
      await gm.page.evaluate(() => canvas.scene.tokens.get("unlinkedOverride").actor.system.hope.value),
    ).toBe(4);
  });

  const later = savedWorld(({ settings }) => (settings["scream-the-horror.format"] = 99));
  await inAnotherWorld(later, async (table) => {
    const before = await table.savedWorld();
    const gm = await table.join("Gamemaster");
    const ids = await idsOn(gm);
    await expect(gm.notifications).toContainText("saved by a newer version");
    expect((await gm.run({ type: "undo" })).reason).toBe("newerWorld");
    expect((await gm.apiRoll(ids.Cho, "cool")).reason).toBe("newerWorld");
    await gm.update(ids.Ana, { system: { wounds: { value: 1 } } });
    expect(await table.savedWorld()).toBe(before);
  });
});
