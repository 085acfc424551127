import { writeFileSync } from "node:fs";
import { expect, test } from "./support/table.ts";
test("prof", async ({ table }) => {
  const { gm, ids } = await table.cast({}, []);
  if (process.env.BOARD) await gm.openMyPlace();
  await gm.page.evaluate(async (n) => { await Actor.createDocuments(Array.from({ length: n }, (_, i) => ({ name: `Extra ${i}`, type: "character", items: [{ name: "Torch", type: "gear" }] }))); }, Number(process.env.N));
  const go = async (n) => { for (let r = 0; r < n; r++) { await gm.run({ type: "adjust", actor: ids.Ana, resource: "hope", by: r % 2 ? -1 : 1 }); await gm.page.waitForTimeout(150); } };
  await go(8);
  const s = await gm.page.context().newCDPSession(gm.page);
  await s.send("Profiler.enable"); await s.send("Profiler.setSamplingInterval", {interval: 300}); await s.send("Profiler.start");
  await go(24);
  writeFileSync("/tmp/t/prof.json", JSON.stringify((await s.send("Profiler.stop")).profile));
});
