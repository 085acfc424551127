import { test } from "../browser/support/table.ts";
import { LATENCY_MS, median, rest, rounded } from "./figures.ts";

const SAMPLES = 21;

/** Runs in the page: films of 40 steps each, until this part is being played. */
async function playUntil([actor, part]) {
  const run = async (command) => {
    const outcome = await game.system.api.run(command);
    if (!outcome.ok) throw new Error(outcome.message);
  };
  const night = game.actors.find(({ type, system }) => type === "night" && system.isInPlay);
  while (night.system.part < part) {
    for (let count = 0; count < 19; count++) {
      await run({ type: "earnHope", actor, trigger: "vice" });
      await run({ type: "adjust", actor, resource: "hope", by: -1 });
    }
    await run({ type: "rollCredits", verdict: "gotAway" });
    await run({ type: "sequel" });
    // A long chat is `long-night`'s subject.
    await ChatMessage.deleteDocuments(game.messages.map(({ id }) => id));
  }
}

async function timeCommand(actor) {
  const start = performance.now();
  const outcome = await game.system.api.run({ type: "earnHope", actor, trigger: "vice" });
  const time = performance.now() - start;
  if (!outcome.ok) throw new Error(outcome.message);
  await game.actors.get(actor).update({ system: { hope: { value: 0 } } });
  return time;
}

async function timeUpdate(actor) {
  const start = performance.now();
  await game.actors.get(actor).update({ system: { tagline: String(start) } });
  return performance.now() - start;
}

async function timeOpening() {
  const start = performance.now();
  document.querySelector(".sth-series-door").click();
  while (!document.querySelector(".sth-series .sth-script")) await new Promise(requestAnimationFrame);
  await new Promise(requestAnimationFrame);
  const time = performance.now() - start;
  await foundry.applications.instances.get("scream-series").close();
  return time;
}

test("a command and the series page after 100 films", async ({ table }) => {
  const { gm, ana, ids } = await table.cast();
  // Foundry keeps a page of the log in view; the stand-in would lay out every message.
  for (const seat of [gm, ana]) await seat.tab("Journal");
  const measure = async (work) => {
    table.host.setLatency(LATENCY_MS);
    const samples = [];
    for (let count = 0; count < SAMPLES; count++) {
      await rest();
      samples.push(await ana.page.evaluate(work, ids.Ana));
    }
    table.host.setLatency(0);
    return median(samples);
  };

  const [first, firstBare] = [await measure(timeCommand), await measure(timeUpdate)];
  await gm.page.evaluate(playUntil, [ids.Ana, 10]);
  const ten = await measure(timeOpening);
  await gm.page.evaluate(playUntil, [ids.Ana, 101]);
  await rest(5000);
  const [last, lastBare] = [await measure(timeCommand), await measure(timeUpdate)];
  const hundred = await measure(timeOpening);

  const row = (measure, early, late) => ({
    measure,
    early: rounded(early),
    late: rounded(late),
    ratio: rounded(late / early),
  });
  console.table([
    row("command in film 1 and 101, ms", first, last),
    row("a bare update, ms", firstBare, lastBare),
    row("series page with 10 and 100, ms", ten, hundred),
  ]);
});
