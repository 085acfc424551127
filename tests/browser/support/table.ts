// One stand-in world for each test, and a browser of its own for each seat at it.
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test as base, expect } from "@playwright/test";
import { buildFolders, ROOT } from "../../../tools/project.js";
import { startStandIn } from "../../../tools/stand-in/server/index.ts";
import { Seat } from "./seat.ts";

export { expect };

const NAMES = ["Ana", "Ben", "Cho", "Dev"];

/**
 * Points the browser's camera away from the page, which spares it drawing pixels that nobody sees. The page cannot
 * tell: layout, frames and clicks are as before. A screenshot or a new size turns the camera back.
 */
async function lookAway(page) {
  const { width, height } = page.viewportSize();
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setDeviceMetricsOverride", {
    // Zero leaves the size to Playwright.
    width: 0,
    height: 0,
    deviceScaleFactor: 1,
    mobile: false,
    dontSetVisibleSize: true,
    screenWidth: width,
    screenHeight: height,
    viewport: { x: 20_000, y: 20_000, width, height, scale: 1 },
  });

  // Unlike a click, the wheel finds its target among what is drawn.
  const wheel = page.mouse.wheel.bind(page.mouse);
  page.mouse.wheel = async (...deltas) => {
    await page.screenshot();
    await wheel(...deltas);
  };
}

export class Table {
  seats = [];
  errors = [];

  constructor(parts) {
    Object.assign(this, parts);
  }

  savedWorld() {
    return readFile(join(this.dataDir, "world.json"), "utf8");
  }

  /** Stops the server, and starts it at the same address from what it had saved. */
  async restart() {
    await this.host.close();
    this.host = await startStandIn({ ...this.options, port: Number(new URL(this.host.url).port) });
  }

  /** A `phone` has a touch screen, and obeys the page's viewport tag. */
  async join(user, { viewport = this.viewport, language = "en", noCanvas = false, phone = false } = {}) {
    const context = await this.browser.newContext({
      viewport,
      reducedMotion: "reduce",
      isMobile: phone,
      hasTouch: phone,
    });

    const page = await context.newPage();
    page.setDefaultTimeout(20_000);
    page.on("pageerror", (error) => this.errors.push(`${user}: ${error.stack}`));
    page.on("console", (line) => {
      if (["error", "warning"].includes(line.type())) this.errors.push(`${user}: ${line.text()}`);
    });
    // Looking away would end the imitation of a phone.
    if (this.unwatched && !phone) await lookAway(page);
    const seat = new Seat(page, this.generation);
    this.seats.push(seat);
    await page.goto(`${this.host.url}/game?${new URLSearchParams({ user, language, noCanvas })}`);
    await seat.ready();
    // Foundry's tour of a new world, which a GM closes before anything else.
    await page.evaluate(() => game.tours.get("core.welcome")?.exit());
    // Other stories would spend their time waiting for each cutaway to end.
    if (!this.cutaways) await page.evaluate(() => game.settings.set(game.system.id, "cutaways", false));
    return seat;
  }

  /**
   * A GM in a world with Ana, Ben, Cho and Dev, owned by players 1 to 4, on an empty map, unpaused. `systems`
   * changes their data by name; the players named in `joining` are connected.
   */
  async cast(systems = {}, joining = ["Ana"]) {
    const gm = await this.join("Gamemaster");
    await gm.press(gm.page.locator(".sth-welcome"), "Not now");
    const ids = await gm.page.evaluate(
      async ([names, systems]) => {
        const skills = { sports: 2, cool: 0, read: 1, escape: 1, attack: 0, mend: -1 };
        const size = { width: 1200, height: 800, padding: 0, grid: { size: 100 } };
        const scene = await Scene.create({ name: "Cabin", ...size });
        await scene.activate();
        game.togglePause(false, { broadcast: true });
        const ids = {};
        for (const [index, name] of names.entries()) {
          const ownership = { default: 1, [game.users.getName(`Player ${index + 1}`).id]: 3 };
          const items = [{ name: "Torch", type: "gear" }];
          const system = { skills, ...systems[name] };
          const actor = await Actor.create({ name, type: "character", ownership, system, items });
          const token = await actor.getTokenDocument({ x: 100 + 200 * index, y: 700 }, { parent: scene });
          await scene.createEmbeddedDocuments("Token", [token.toObject()]);
          ids[name] = actor.id;
        }
        const system = { description: "<p>It hums.</p>", notes: "<p>It is the sheriff.</p>" };
        ids.Horror = (await Actor.create({ name: "The Hummer", type: "horror", system })).id;
        return ids;
      },
      [NAMES, systems],
    );
    await gm.page.waitForFunction(() => game.actors.some(({ type }) => type === "night"));
    const players = joining.map(async (name) => [
      name.toLowerCase(),
      await this.join(`Player ${NAMES.indexOf(name) + 1}`),
    ]);
    return { gm, ids, ...Object.fromEntries(await Promise.all(players)) };
  }
}

export const test = base.extend({
  /** Not with `--headed`, and not in a benchmark, where drawing is part of the cost. */
  unwatched: ({ headless }, use, { file }) => use(headless && file.endsWith(".spec.ts")),

  table: async ({ browser, viewport, unwatched }, use, { project }) => {
    const dataDir = await mkdtemp(join(tmpdir(), "scream-world-"));
    const generation = Number(project.name.slice(1));
    const folders = buildFolders(ROOT);
    const options = {
      systemDir: folders.system,
      clientDir: folders.standIn,
      dataDir,
      port: 0,
      generation,
      players: NAMES.length,
      extraUsers: [{ name: "Assistant", role: 3 }],
    };
    const host = await startStandIn(options);
    const table = new Table({ browser, host, options, generation, viewport, unwatched, dataDir });
    await use(table);
    const errors = table.errors.filter((error) => !table.expectedErrors?.test(error));
    await Promise.all(table.seats.map(({ page }) => page.context().close()));
    await table.host.close();
    await rm(dataDir, { recursive: true });
    expect(errors, "no client logs an error or a warning").toEqual([]);
  },
});

export const hope = (value) => ({ hope: { value } });
export const wounds = (value) => ({ wounds: { value } });
export const DEAD = { side: "horror", ...wounds(5) };
