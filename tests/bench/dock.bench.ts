import { expect, test } from "../browser/support/table.ts";
import { LATENCY_MS, median, processorClock, rest, rounded } from "./figures.ts";

const WARM_UP = 2;
const ROUNDS = 21;

/** Runs in the page: 24 lit rooms with a door in each wall, which is about the size of a bundled map. */
async function buildHouse() {
  const [walls, lights] = [[], []];
  const wall = (x, y, dx, dy) => {
    for (let part = 0; part < 4; part++) {
      const c = [part, part + 1].flatMap((along) => [x + dx * along, y + dy * along]);
      walls.push({ c, door: part === 1 ? 1 : 0 });
    }
  };
  for (let x = 0; x <= 1200; x += 200) {
    for (let y = 0; y <= 800; y += 200) {
      if (x < 1200) wall(x, y, 50, 0);
      if (y < 800) wall(x, y, 0, 50);
      if (x < 1200 && y < 800) lights.push({ x: x + 100, y: y + 100 });
    }
  }
  await canvas.scene.createEmbeddedDocuments("Wall", walls);
  await canvas.scene.createEmbeddedDocuments("AmbientLight", lights);
}

async function inHouse(table) {
  const cast = await table.cast();
  await cast.gm.page.evaluate(buildHouse);
  expect(await cast.gm.page.evaluate(() => game.system.api.rooms().length)).toBe(24);
  await rest();
  return cast;
}

/** Runs in the page. The dock ignores `close`, so this calls that of the class above it. */
async function setDock(shown) {
  const dock = (globalThis.dock ??= foundry.applications.instances.get("scream-dock"));
  if (shown) await dock.render({ force: true });
  else await Object.getPrototypeOf(dock.constructor).prototype.close.call(dock, { animate: false });
}

/** Runs in the page. The roll is clean, so that no Move is left owing. */
async function timeCommand([kind, actor]) {
  const { api } = game.system;
  CONFIG.Dice.randomUniform = () => 0.05;
  const start = performance.now();
  const outcome = await (kind === "roll"
    ? api.roll(actor, "cool")
    : api.run({ type: "earnHope", actor, trigger: "vice" }));
  if (!outcome.ok) throw new Error(outcome.message);
  return performance.now() - start;
}

test("one command with the dock, against with none", async ({ table }) => {
  const { gm, ana, ids } = await inHouse(table);
  const seats = Object.entries({ GM: gm, player: ana });
  const clocks = await Promise.all([gm, ana].map(({ page }) => processorClock(page)));
  table.host.setLatency(LATENCY_MS);

  const samples = {};
  for (let round = 0; round < WARM_UP + ROUNDS; round++) {
    // The chat and the log grow, so neither side always goes first.
    for (const shown of round % 2 ? [true, false] : [false, true]) {
      for (const [, { page, dock }] of seats) {
        await page.evaluate(setDock, shown);
        await expect(dock).toHaveCount(Number(shown));
      }
      await gm.update(ids.Ana, { system: { hope: { value: 0 } } });
      await rest();
      for (const [index, [who, { page }]] of seats.entries()) {
        for (const kind of ["earn HOPE", "roll"]) {
          const before = await clocks[index]();
          const elapsed = await page.evaluate(timeCommand, [kind, ids.Ana]);
          await rest();
          const busy = (await clocks[index]()) - before;
          if (round >= WARM_UP) (samples[`${who}, ${kind}`] ??= []).push({ shown, elapsed, busy });
        }
      }
    }
  }

  for (const [measure, title] of [
    ["elapsed", "Until the command resolves (target: at most 1.1)"],
    ["busy", "Processor time of the sender's page"],
  ]) {
    const rows = Object.entries(samples).map(([command, all]) => {
      const [bare, docked] = [false, true].map((side) =>
        median(all.filter(({ shown }) => shown === side).map((each) => each[measure])),
      );
      return {
        command,
        "no dock, ms": rounded(bare),
        "dock, ms": rounded(docked),
        ratio: rounded(docked / bare),
      };
    });
    console.log(title);
    console.table(rows);
  }
});

/** Gives a function that says how often a page has called `findRooms` since it was last asked. */
async function countFindings({ page }) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Profiler.enable");
  await devtools.send("Profiler.startPreciseCoverage", { callCount: true });
  return async () => {
    const { result } = await devtools.send("Profiler.takePreciseCoverage");
    const called = result.flatMap(({ functions }) => functions);
    return called.find(({ functionName }) => functionName === "findRooms")?.ranges[0].count ?? 0;
  };
}

test("how often a scene's rooms are worked out", async ({ table }) => {
  const { gm, ana, ids } = await inHouse(table);
  const counters = await Promise.all([gm, ana].map(countFindings));
  // The browser counts only in code that it compiles from now on.
  await Promise.all([gm.reload(), ana.reload()]);
  const count = async () => {
    await rest(1000);
    const [GM, player] = await Promise.all(counters.map((counter) => counter()));
    return { GM, player };
  };
  await count();

  const edit = (change) => () => gm.page.evaluate(change);
  const send = (command) => async () => expect(await gm.run(command)).toMatchObject({ ok: true });
  const changes = {
    "a door opens": edit(
      async () => void (await canvas.scene.walls.find(({ door }) => door).update({ ds: 1 })),
    ),
    "a token moves": edit(async () => void (await canvas.scene.tokens.getName("Ana").update({ x: 0 }))),
    "the lights go out": send({ type: "freeMove", move: "lightsOut", everywhere: true }),
    "HOPE is earned": send({ type: "earnHope", actor: ids.Ana, trigger: "vice" }),
    "a wall is removed": edit(async () => void (await canvas.scene.walls.contents[0].delete())),
  };
  const rows = {};
  for (const [name, change] of Object.entries(changes)) {
    await change();
    rows[name] = await count();
  }
  console.table(rows);
  const { "a wall is removed": reshaped, ...others } = rows;
  expect(reshaped, "the count can see the work").toEqual({ GM: 1, player: 1 });
  for (const [name, counts] of Object.entries(others)) expect(counts, name).toEqual({ GM: 0, player: 0 });
});
