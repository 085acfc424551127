import { test } from "../browser/support/table.ts";
import { LATENCY_MS, median, rest, rounded } from "./figures.ts";

const [SHORT, LONG, MESSAGES] = [30, 3000, 5000];
const SAMPLES = 21;

/** Runs in the page: rolls, HOPE earned and HOPE taken away, in turn. */
async function play([actor, commands]) {
  const { api } = game.system;
  const orders = [
    () => api.roll(actor, "cool", { dice: [10, 10] }),
    () => api.run({ type: "earnHope", actor, trigger: "vice" }),
    () => api.run({ type: "adjust", actor, resource: "hope", by: -1 }),
  ];
  for (let count = 0; count < commands; count++) {
    const outcome = await orders[count % orders.length]();
    if (!outcome.ok) throw new Error(outcome.message);
  }
}

async function chatter(total) {
  while (game.messages.size < total) {
    const length = Math.min(500, total - game.messages.size);
    await ChatMessage.createDocuments(Array.from({ length }, () => ({ content: "Did you hear that?" })));
  }
}

function countBytes() {
  const { send } = WebSocket.prototype;
  globalThis.bytesSent = 0;
  WebSocket.prototype.send = function (text) {
    globalThis.bytesSent += new TextEncoder().encode(text).length;
    send.call(this, text);
  };
}

async function timeCommand(actor) {
  const start = performance.now();
  const outcome = await game.system.api.run({ type: "earnHope", actor, trigger: "vice" });
  if (!outcome.ok) throw new Error(outcome.message);
  return performance.now() - start;
}

async function timeUpdate(actor) {
  const start = performance.now();
  await game.actors.get(actor).update({ system: { hope: { value: 0 } } });
  return performance.now() - start;
}

test("one command late in a long night, against early", async ({ table }) => {
  const { gm, ana, ids } = await table.cast();
  const seats = [gm, ana];
  for (const seat of seats) {
    // Foundry keeps a page of the log in view; the stand-in would lay out every message.
    await seat.tab("Actors");
    await seat.page.evaluate(countBytes);
  }
  const bytes = async () =>
    (await gm.page.evaluate(() => bytesSent)) + (await ana.page.evaluate(() => bytesSent));

  const measure = async () => {
    await Promise.all(seats.map(({ page }) => page.locator(".sth-door").click()));
    table.host.setLatency(LATENCY_MS);
    const samples = [];
    for (let count = 0; count < SAMPLES; count++) {
      await rest();
      const before = await bytes();
      const command = await ana.page.evaluate(timeCommand, ids.Ana);
      await rest();
      samples.push([command, (await bytes()) - before, await ana.page.evaluate(timeUpdate, ids.Ana)]);
    }
    table.host.setLatency(0);
    await Promise.all(seats.map((seat) => seat.closeWindows()));
    return [0, 1, 2].map((at) => median(samples.map((each) => each[at])));
  };

  await gm.page.evaluate(play, [ids.Ana, SHORT]);
  const early = await measure();
  await gm.page.evaluate(play, [ids.Ana, LONG - SHORT - SAMPLES]);
  await gm.page.evaluate(chatter, MESSAGES);
  for (const { page } of seats)
    await page.waitForFunction(
      (total) => document.querySelector("#chat-log").children.length >= total,
      MESSAGES,
      {
        timeout: 0,
      },
    );
  const late = await measure();

  console.table(
    ["command, ms", "command, bytes sent", "bare update, ms"].map((measure, at) => ({
      measure,
      early: rounded(early[at]),
      late: rounded(late[at]),
      ratio: rounded(late[at] / early[at]),
    })),
  );
});
