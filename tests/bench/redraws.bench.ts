import { expect, hope, test } from "../browser/support/table.ts";
import { rest } from "./figures.ts";

/** Runs in the page. A piece is a card, or one part of a window or the dock; it is redrawn if its nodes are new. */
function compareWithLast() {
  const pieces = new Map();
  for (const card of document.querySelectorAll("#chat-log [data-message-id]"))
    pieces.set(card.dataset.messageId, card.querySelector(".message-content"));
  const windows = ":is(.sth-window, #scream-dock)";
  for (const part of document.querySelectorAll(`${windows} [data-application-part]`))
    pieces.set(`${part.closest(windows).id} ${part.dataset.applicationPart}`, part);

  const last = globalThis.lastDrawn ?? new Map();
  const now = [...pieces].map(([key, root]) => [
    key,
    { node: root.firstElementChild ?? root, html: root.outerHTML },
  ]);
  globalThis.lastDrawn = new Map(now);
  const redrawn = now.filter(([key, { node }]) => last.has(key) && last.get(key).node !== node);
  const needless = redrawn.filter(([key, { html }]) => last.get(key).html === html).map(([key]) => key);
  return { open: last.size, redrawn: redrawn.length, needless };
}

test("cards and windows redrawn by one command", async ({ table }) => {
  const { gm, ana, ids } = await table.cast({ Ana: hope(2), Ben: hope(2) });
  for (let count = 0; count < 20; count++) await gm.apiRoll(ids.Cho, "cool", { dice: [10, 10] });
  await gm.apiRoll(ids.Ben, "cool", { dice: [6, 6] });
  await Promise.all([gm.openMyPlace(), ana.openMyPlace()]);
  for (const id of Object.values(ids)) await gm.openSheet(id);
  await expect(gm.sheet).toHaveCount(4);
  await expect(ana.sheet).toHaveCount(1);

  let roll;
  const commands = {
    "earn HOPE": () => ana.run({ type: "earnHope", actor: ids.Ana, trigger: "vice" }),
    roll: async () => (roll = await gm.apiRoll(ids.Ana, "cool", { dice: [6, 6] })),
    "spend HOPE": () => ana.run({ type: "spendHope", actor: ids.Ana, move: "hopeForTheBest", roll: roll.id }),
    wound: () => gm.run({ type: "adjust", actor: ids.Dev, resource: "wounds", by: 1 }),
    undo: () => gm.run({ type: "undo" }),
  };
  const compare = async () => {
    await rest();
    return Promise.all([gm, ana].map(({ page }) => page.evaluate(compareWithLast)));
  };
  await compare();
  const rows = {};
  for (const [name, send] of Object.entries(commands)) {
    expect((await send()).ok).toBe(true);
    const [a, b] = await compare();
    const needless = [...a.needless, ...b.needless];
    rows[name] = { open: a.open + b.open, redrawn: a.redrawn + b.redrawn, unchanged: needless.length };
    if (needless.length > 0) console.log(`${name} redrew, unchanged: ${needless.join(", ")}`);
  }
  console.table(rows);
});
