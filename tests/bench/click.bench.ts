import { expect, test } from "../browser/support/table.ts";
import { median, rest, rounded } from "./figures.ts";

/** One way. Far enough that the network outweighs three browsers on two cores. */
const LATENCY_MS = 100;
const WARM_UP = 4;
const ROUNDS = 21;

/** Runs in the page: notes when the open sheet comes to show 1 HOPE, and when a card joins the chat. */
function watch() {
  const when = (root, shows) =>
    new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        if (!shows()) return;
        observer.disconnect();
        resolve(Date.now());
      });
      observer.observe(root, { childList: true, subtree: true });
    });
  const [sheet, log] = [".sth-character", "#chat-log"].map((selector) => document.querySelector(selector));
  const cards = log.children.length;
  globalThis.shown = {
    sheet: when(sheet, () => sheet.querySelector(".sth-vitals .sth-marks--hope .sth-filled")),
    card: when(log, () => log.children.length > cards),
  };
}

function click() {
  const button = document.querySelector('#scream-dock [name="vice"]');
  const start = Date.now();
  button.click();
  return start;
}

function update(id) {
  const start = Date.now();
  void game.actors.get(id).update({ system: { hope: { value: 1 } } });
  return start;
}

test("a player's click until three clients show the result", async ({ table }) => {
  const { gm, ana, ids } = await table.cast({}, ["Ana", "Ben"]);
  const { seats } = table;
  await gm.update(ids.Ana, { ownership: { default: 2 } });
  for (const seat of seats) {
    await seat.closeWindows();
    await seat.openSheet(ids.Ana);
    await expect(seat.sheet.locator(".sth-vitals")).toBeVisible();
  }
  table.host.setLatency(LATENCY_MS);

  const time = async (action, sights) => {
    await gm.update(ids.Ana, { system: { hope: { value: 0 } } });
    // Her sheet lies over the dock.
    if (action === click) await ana.dock.locator("[name=menu-tempt]").dispatchEvent("click");
    await rest(10 * LATENCY_MS);
    await Promise.all(seats.map(({ page }) => page.evaluate(watch)));
    const start = await ana.page.evaluate(action, ids.Ana);
    // Asking the pages at once would take processor time from what is being measured.
    await rest(10 * LATENCY_MS);
    const last = async (sight) =>
      Math.max(...(await Promise.all(seats.map(({ page }) => page.evaluate((key) => shown[key], sight)))));
    return Promise.all(sights.map(async (sight) => (await last(sight)) - start));
  };
  const rounds = [];
  for (let round = 0; round < WARM_UP + ROUNDS; round++)
    rounds.push([...(await time(update, ["sheet"])), ...(await time(click, ["sheet", "card"]))]);

  const [bare, sheet, card] = [0, 1, 2].map((at) => median(rounds.slice(WARM_UP).map((each) => each[at])));
  const row = (ms) => ({ clients: seats.length, "median ms": ms, ratio: rounded(ms / bare) });
  console.table({
    "bare update": row(bare),
    "click, to the sheet": row(sheet),
    "click, to its card": row(card),
  });
});
