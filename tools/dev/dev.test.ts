// `npm run dev` in a copy of the checkout, whose files are saved as an editor would save them.
import { existsSync, readFileSync, renameSync, rmSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { ClassicLevel } from "classic-level";
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { copySource } from "../../tests/release/copy-source.ts";
import { type Running, start } from "../../tests/release/processes.ts";
import { ensureChromium } from "../chromium/ensure.ts";
import { launchOptions } from "../chromium/launch-options.ts";
import { listFiles } from "../files.ts";
import { ROOT, SYSTEM_ID } from "../project.js";
import { removeFolder, scratch, temporaryFolder, writeTree } from "../scratch.fixture.ts";

const PATIENCE = { timeout: 30_000 };
const checkout = temporaryFolder();

beforeAll(() => {
  copySource(checkout);
  symlinkSync(join(ROOT, "node_modules"), join(checkout, "node_modules"), "junction");
});

afterAll(() => removeFolder(checkout));

function run(...args: string[]): Running {
  const dev = start(process.execPath, ["tools/bootstrap/task.js", "dev", ...args], checkout);
  onTestFinished(async () => {
    dev.child.kill();
    await dev.ended;
  });
  return dev;
}

async function watching(...args: string[]): Promise<Running> {
  const dev = run(...args);
  await vi.waitUntil(() => dev.outputSoFar().includes("Watching") || dev.child.exitCode !== null, 100_000);
  expect(dev.outputSoFar()).toContain("Watching");
  return dev;
}

/** Many editors write a new file and rename it over the old. */
function save(path: string, change: (text: string) => string): void {
  const file = join(checkout, path);
  writeFileSync(`${checkout}/saving`, change(readFileSync(file, "utf8")));
  renameSync(`${checkout}/saving`, file);
}

function writeTimes(folder: string): Map<string, number> {
  return new Map(listFiles(folder).map((path) => [path, statSync(join(folder, path)).mtimeMs]));
}

test("a save reloads the stand-in's tab in the same world, and a mistake stops nothing", async () => {
  const dev = await watching("--port", "0");
  const browser = await chromium.launch(launchOptions(await ensureChromium()));
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await page.goto(/http:\S+user=Gamemaster/.exec(dev.outputSoFar())?.[0] ?? "");
  const shows = (code: string): Promise<unknown> => page.waitForFunction(`window.game?.ready && ${code}`);
  await shows("true");
  await page.evaluate('JournalEntry.create({ name: "Kept" }).then(() => null)');

  save("src/main.ts", (code) => `${code}\nObject.assign(window, { saved: 1 });`);
  await shows("window.saved === 1");

  save("src/styles/index.css", (css) => `${css}\nbody { --saved: 2 }`);
  await shows('getComputedStyle(document.body).getPropertyValue("--saved") === "2"');

  save("lang/en.json", (json) => json.replace("{", '{ "Saved": "3",'));
  await shows('game.i18n.localize("Saved") === "3"');

  save("src/main.ts", (code) => `${code}\nimport "./later.ts";`);
  await expect.poll(dev.outputSoFar, PATIENCE).toMatch(/later\.ts[^]*Not rebuilt/);
  writeTree(checkout, { "src/later.ts": "Object.assign(window, { later: 4 });" });
  await shows('window.later === 4 && game.journal.getName("Kept")');
});

describe("--install", () => {
  test("installs the system, writes only what changes, and leaves open packs alone", async () => {
    const data = scratch();
    const installed = join(data, "Data/systems", SYSTEM_ID);
    const template = join(installed, "templates/new/added.hbs");
    const first = await watching("--install", "--data", data);

    const before = writeTimes(installed);
    writeTree(checkout, { "templates/new/added.hbs": "one" });
    await expect.poll(() => readFileSync(template, "utf8"), PATIENCE).toBe("one");
    save("templates/new/added.hbs", () => "two");
    await expect.poll(() => readFileSync(template, "utf8"), PATIENCE).toBe("two");
    rmSync(join(checkout, "templates/new/added.hbs"));
    await expect.poll(() => existsSync(template), PATIENCE).toBe(false);
    expect(writeTimes(installed)).toEqual(before);
    first.child.kill();
    await first.ended;

    const pack = new ClassicLevel(join(installed, "packs/gear"), { createIfMissing: false });
    await pack.put("mine", "kept");
    writeTree(checkout, { "templates/new/added.hbs": "three" });
    const second = await watching("--install", "--data", data);
    expect(second.outputSoFar()).toContain("Foundry has the compendia open");
    expect(readFileSync(template, "utf8")).toBe("three");
    await pack.close();
    await pack.open();
    expect(await pack.get("mine")).toBe("kept");
    await pack.close();
  });

  test("refuses a mistyped folder before it builds", async () => {
    const { status, output } = await run("--install", "--data", join(scratch(), "typo")).ended;
    expect(status).toBe(1);
    expect(output).toMatch(/^--data names .* does not exist[^]*npm run dev -- --install --data/);
  });
});
