import { expect, test } from "../browser/support/table.ts";
import { median, processorClock, rest, rounded } from "./figures.ts";

const WARM_UP = 4;
const ROUNDS = 21;

/** Runs in the page: adds Characters that nobody plays, until the world has this many actors. */
async function fillTo(size) {
  const items = [{ name: "Torch", type: "gear" }];
  const extras = Array.from({ length: size - game.actors.size }, (_, index) => ({
    name: `Extra ${index}`,
    type: "character",
    items,
  }));
  await Actor.createDocuments(extras);
}

/** The milliseconds that the page spends on a command and all that follows from it. */
async function costOfCommand(gm, busy, actor) {
  const costs = [];
  for (let round = 0; round < WARM_UP + ROUNDS; round++) {
    const before = await busy();
    const command = { type: "adjust", actor, resource: "hope", by: round % 2 ? -1 : 1 };
    expect(await gm.run(command)).toMatchObject({ ok: true });
    await rest();
    costs.push((await busy()) - before);
  }
  return median(costs.slice(WARM_UP));
}

test("one command with the board open, among 30 and 300 actors", async ({ table }) => {
  const { gm, ids } = await table.cast({}, []);
  await gm.openMyPlace();
  await expect(gm.night).toBeVisible();
  const busy = await processorClock(gm.page);
  const rows = {};
  for (const size of [30, 300]) {
    await gm.page.evaluate(fillTo, size);
    const cost = await costOfCommand(gm, busy, ids.Ana);
    rows[`${size} actors`] = { ms: rounded(cost), ratio: rounded(cost / (rows["30 actors"]?.ms ?? cost)) };
  }
  console.table(rows);
});

test("what one door Move stores, with 0 and 200 lights out", async ({ table }) => {
  const { gm } = await table.cast({}, []);
  const create = (type, count, data) =>
    gm.page.evaluate(
      async ([type, all]) => (await canvas.scene.createEmbeddedDocuments(type, all)).map(({ uuid }) => uuid),
      [type, Array(count).fill(data)],
    );
  const doors = await create("Wall", 2, { c: [100, 100, 200, 100], door: 1 });
  const lock = async (door) => {
    const { id } = await gm.run({ type: "horrorMove", move: "1.8", doors: [door] });
    const steps = await gm.page.evaluate(() => Object.values(game.actors.getName("The Night").system.log));
    return { bytes: steps.find((step) => JSON.parse(step).id === id).length };
  };
  const lit = await lock(doors[0]);
  for (let batch = 0; batch < 10; batch++) {
    const lights = await create("AmbientLight", 20, { x: 300, y: 300 });
    expect(await gm.run({ type: "freeMove", move: "lightsOut", lights })).toMatchObject({ ok: true });
  }
  console.table({ "0 lights out": lit, "200 lights out": await lock(doors[1]) });
});
