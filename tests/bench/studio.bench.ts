import { drawMap } from "../../src/content/map/draw.ts";
import { loadPlan } from "../../src/content/map/load.ts";
import { SourceFiles } from "../../tools/packs/source-files.ts";
import { ROOT } from "../../tools/project.js";
import { expect, test } from "../browser/support/table.ts";
import { median, rest, rounded } from "./figures.ts";

const SEEDS = ["one", "two", "three", "four", "five", "six", "seven"];

/** Runs in the page: paints an SVG in one call, and encodes it. */
async function timePainting(svg) {
  const start = performance.now();
  const image = Object.assign(new Image(), {
    src: URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" })),
  });
  await image.decode();
  const canvas = Object.assign(document.createElement("canvas"), {
    width: image.width,
    height: image.height,
  });
  canvas.getContext("2d").drawImage(image, 0, 0);
  await new Promise((resolve) => canvas.toBlob(resolve, "image/webp", 0.86));
  return performance.now() - start;
}

/** Runs in the page: from a press until the frame after the window has changed, and its new pictures are ready. */
async function timeRoll(part) {
  const studio = document.querySelector(".sth-studio");
  const changed = new Promise((resolve) =>
    new MutationObserver(resolve).observe(studio, { childList: true, subtree: true }),
  );
  const start = performance.now();
  studio.querySelector(`[name="roll-${part}"]`).click();
  await changed;
  await Promise.all([...studio.querySelectorAll("img")].map((img) => img.decode().catch(() => {})));
  await new Promise(requestAnimationFrame);
  await new Promise((resolve) => setTimeout(resolve));
  return performance.now() - start;
}

/** Runs in the page: from Create until the window has closed. */
async function timeFilm() {
  const start = performance.now();
  document.querySelector('.sth-studio [name="create"]').click();
  while (document.querySelector(".sth-studio")) await new Promise((resolve) => setTimeout(resolve, 20));
  return performance.now() - start;
}

test("a whole film, a roll, and the longest freeze", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const rink = drawMap(loadPlan(new SourceFiles(ROOT), "packs/starter/map.yaml"));
  const paintings = [];
  for (let count = 0; count < 3; count++) paintings.push(await gm.page.evaluate(timePainting, rink));
  await rest();
  await gm.page.evaluate(() => {
    globalThis.longest = 0;
    new PerformanceObserver((list) => {
      globalThis.longest = Math.max(globalThis.longest, ...list.getEntries().map(({ duration }) => duration));
    }).observe({ type: "longtask" });
  });

  const [films, rolls] = [[], { place: [], plan: [], horror: [], cast: [], story: [], seed: [] }];
  for (const seed of SEEDS) {
    await gm.press(gm.page.locator(".sth-welcome"), "Make a film");
    const field = gm.page.locator(".sth-studio").getByLabel("Seed");
    await expect(field).toBeVisible();
    for (const [part, times] of Object.entries(rolls)) {
      await rest();
      times.push(await gm.page.evaluate(timeRoll, part));
    }
    await field.fill(seed);
    await field.blur();
    await rest(1000);
    films.push(await gm.page.evaluate(timeFilm));
  }

  const row = (measure, times) => ({
    measure,
    median: rounded(median(times)),
    most: rounded(Math.max(...times)),
  });
  console.table([
    row("the rink in one call, ms", paintings),
    row("a whole film, ms", films),
    row(
      "a whole film, against the rink",
      films.map((time) => time / median(paintings)),
    ),
    ...Object.entries(rolls).map(([part, times]) => row(`rolling the ${part}, ms`, times)),
    row("the longest task, ms", [await gm.page.evaluate(() => globalThis.longest)]),
  ]);
});
