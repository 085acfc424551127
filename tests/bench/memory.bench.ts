import { test } from "../browser/support/table.ts";
import { rest, rounded } from "./figures.ts";

const OPENINGS = [50, 275, 500];

/** Runs in the page: the Characters', the Horror's and the Night's sheets, in turn. */
async function openAndClose([from, to]) {
  const actors = game.actors.contents;
  for (let count = from; count < to; count++) {
    const { sheet } = actors[count % actors.length];
    await sheet.render({ force: true });
    await sheet.close();
  }
}

test("a client's memory after many sheet openings", async ({ table }) => {
  const { gm } = await table.cast({}, []);
  const devtools = await gm.page.context().newCDPSession(gm.page);
  const rows = [];
  for (const [index, openings] of OPENINGS.entries()) {
    await gm.page.evaluate(openAndClose, [OPENINGS[index - 1] ?? 0, openings]);
    await rest();
    // Freeing an element's wrapper frees the element only in a later pass.
    for (let pass = 0; pass < 3; pass++) await devtools.send("HeapProfiler.collectGarbage");
    const { usedSize } = await devtools.send("Runtime.getHeapUsage");
    const { nodes, jsEventListeners: listeners } = await devtools.send("Memory.getDOMCounters");
    rows.push({ openings, "heap kB": Math.round(usedSize / 1000), nodes, listeners });
  }
  console.table(rows.map((row) => ({ ...row, "heap ratio": rounded(row["heap kB"] / rows[0]["heap kB"]) })));
});
