import { cpSync, existsSync, mkdirSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { createServer, type AddressInfo } from "node:net";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, describe, expect, inject, onTestFinished, test, vi } from "vitest";
import packageJson from "../../package.json" with { type: "json" };
import { SKIP_PREPARE } from "../../tools/bootstrap/dependencies.js";
import { listFiles } from "../../tools/files.ts";
import { userDataHome } from "../../tools/installer/machine.ts";
import { CACHE } from "../../tools/packs/render.ts";
import { readTree, removeFolder, scratch, temporaryFolder } from "../../tools/scratch.fixture.ts";
import { SOUND_CACHE } from "../../tools/sound/files.ts";
import { copySource } from "./copy-source.ts";
import { runNpm, type Running, start, succeed } from "./processes.ts";

const INSTALL = ["install", "--allow-git=all", "--prefer-offline", "--no-audit", "--no-fund"];
const INSTALLED = "Data/systems/scream-the-horror";
const SMALL_PICTURE_BYTES = 5_000;
const SMALL_SOUND_BYTES = 20_000;

/** Packs the build under test, which spares building it again. */
async function tarball(folder: string): Promise<string> {
  copySource(folder);
  for (const part of ["dist", "build"])
    cpSync(join(inject("built"), part), join(folder, part), { recursive: true });
  await succeed(runNpm(["pack"], folder, { [SKIP_PREPARE]: "1" }));
  return join(folder, `${packageJson.name}-${packageJson.version}.tgz`);
}

/** Holds nothing built, so npm must run `prepare`. */
async function gitUrl(folder: string): Promise<string> {
  copySource(folder);
  const settings = ["user.name=Test", "user.email=test@example.test", "commit.gpgsign=false"];
  for (const args of [["init"], ["add", "."], ["commit", "--message=Test"]]) {
    await succeed(start("git", [...settings.flatMap((setting) => ["-c", setting]), ...args], folder).ended);
  }
  return `git+${pathToFileURL(folder).href}`;
}

/** Copies the files of a cache that are larger than `smallBytes` into `folder`, and returns it. */
function lend(cache: string, extension: string, smallBytes: number, folder: string): string {
  mkdirSync(folder);
  for (const name of readdirSync(cache)) {
    // Another test may be adding and removing small files of its own.
    const size = statSync(join(cache, name), { throwIfNoEntry: false })?.size ?? 0;
    if (name.endsWith(extension) && size > smallBytes) cpSync(join(cache, name), join(folder, name));
  }
  return folder;
}

/**
 * Lends a build the larger pictures and sounds, which would take it a minute to make again. It still makes the
 * smallest, which proves that it has the libraries to.
 */
function lendCaches(base: string): NodeJS.ProcessEnv {
  return {
    SCREAM_PICTURE_CACHE: lend(CACHE, ".webp", SMALL_PICTURE_BYTES, join(base, "pictures")),
    SCREAM_SOUND_CACHE: lend(SOUND_CACHE, ".ogg", SMALL_SOUND_BYTES, join(base, "sounds")),
  };
}

/** A new user of the executable that is installed in `project`. */
function user(project: string): { home: string; dataHome: string; run(...args: string[]): Running } {
  const home = scratch();
  const env = {
    HOME: home,
    USERPROFILE: home,
    LOCALAPPDATA: join(home, "local"),
    XDG_DATA_HOME: join(home, "xdg"),
  };
  const script = join(project, "node_modules", packageJson.name, packageJson.bin["scream-the-horror"]);
  return {
    home,
    dataHome: userDataHome({ platform: process.platform, home, env }),
    run(...args) {
      const running = start(process.execPath, [script, ...args], home, env);
      onTestFinished(async () => {
        running.child.kill();
        await running.ended;
      });
      return running;
    },
  };
}

/** Waits for a demo to say that it is ready, and gives the addresses of its seats. */
async function seatsOf(demo: Running): Promise<string[]> {
  await vi.waitUntil(() => demo.outputSoFar().includes("Ctrl+C") || demo.child.exitCode !== null, 60_000);
  expect(demo.outputSoFar()).toContain("Ctrl+C");
  return demo.outputSoFar().match(/http:\S+user=\S+/g) ?? [];
}

describe.for([
  ["an npm pack tarball", tarball],
  ["a git URL", gitUrl],
] as const)("from %s", ([, makePackage]) => {
  const base = temporaryFolder();
  const project = join(base, "project");

  beforeAll(async () => {
    const spec = await makePackage(join(base, "source"));
    mkdirSync(project);
    writeFileSync(join(project, "package.json"), "{}");
    await succeed(runNpm([...INSTALL, spec], project, lendCaches(base)));
    removeFolder(join(base, "source"));
  });

  afterAll(() => removeFolder(base));

  test("npm finds the executable", async () => {
    const output = await succeed(runNpm(["exec", "--no", "--", "scream-the-horror", "--version"], project));
    expect(output.split(/\r?\n/)).toContain(packageJson.version);
  });

  test("--help names both commands, and another is refused", async () => {
    const { run } = user(project);
    expect(await succeed(run("--help").ended)).toMatch(/install \[--data DIR\][^]*demo \[--port N\]/);
    expect(await run("instal").ended).toEqual({
      status: 1,
      output: expect.stringContaining('command "instal"'),
    });
  });

  test("install --data copies exactly the built system", async () => {
    const { home, run } = user(project);
    mkdirSync(join(home, "my foundry"));
    await succeed(run("install", "--data", "~/my foundry").ended);
    const built = join(inject("built"), "dist");
    expect(listFiles(join(home, "my foundry", INSTALLED))).toEqual(listFiles(built));
    expect(readTree(join(home, "my foundry", INSTALLED, "packs"), "hex")).toEqual(
      readTree(join(built, "packs"), "hex"),
    );
  });

  test("install finds Foundry's data folder", async () => {
    const { dataHome, run } = user(project);
    mkdirSync(join(dataHome, "FoundryVTT/Data"), { recursive: true });
    await succeed(run("install").ended);
    expect(existsSync(join(dataHome, "FoundryVTT", INSTALLED, "system.json"))).toBe(true);
  });

  test("install refuses a mistyped folder, and creates nothing", async () => {
    const { home, run } = user(project);
    const outcome = await run("install", "--data", "typo").ended;
    expect(outcome).toEqual({ status: 1, output: expect.stringContaining("does not exist") });
    expect(readdirSync(home)).toEqual([]);
  });

  test("demo serves every seat and the system, and keeps its world in the user's folder", async () => {
    const { dataHome, run } = user(project);
    const seats = await seatsOf(run("demo", "--port", "0", "--foundry", "13", "--players", "2"));
    expect(seats.map((seat) => new URL(seat).searchParams.get("user"))).toEqual([
      "Gamemaster",
      "Player 1",
      "Player 2",
    ]);

    for (const seat of seats) {
      const page = await fetch(seat);
      expect(page.status, seat).toBe(200);
      const script = /<script[^>]* src="([^"]+)"/.exec(await page.text())?.[1] ?? "no-script";
      expect((await fetch(new URL(script, seat))).status, script).toBe(200);
    }
    const system = await fetch(new URL("/systems/scream-the-horror/scream-the-horror.js", seats[0]));
    const chunk = /import\s*"([^"]+)"/.exec(await system.text())?.[1] ?? "no-chunk";
    expect(await (await fetch(new URL(chunk, system.url))).text()).toContain("CharacterSheet");
    expect(readdirSync(join(dataHome, "scream-the-horror"))).toEqual(["v13"]);
  });

  test("two demos cannot share a world, and a killed one leaves it free", async () => {
    const { run } = user(project);
    const args = ["demo", "--port", "0", "--data", "worlds/ours"];
    const first = run(...args);
    await seatsOf(first);
    expect(await run(...args).ended).toEqual({ status: 1, output: expect.stringContaining("Another run") });

    first.child.kill("SIGKILL");
    await first.ended;
    expect(await seatsOf(run(...args))).toHaveLength(5);
  });

  test("demo names a port that is taken", async () => {
    const other = createServer();
    await new Promise<void>((resolve) => other.listen(0, "127.0.0.1", resolve));
    onTestFinished(() => void other.close());
    const { port } = other.address() as AddressInfo;
    const outcome = await user(project).run("demo", "--port", String(port)).ended;
    expect(outcome).toEqual({ status: 1, output: expect.stringContaining(`Port ${port} is already in use`) });
  });
});

test("in a fresh clone, `npm start` refuses a bad flag before it installs anything", async () => {
  const clone = scratch();
  copySource(clone);
  const outcome = await runNpm(["start", "--", "--foundry", "12"], clone);
  expect(outcome).toEqual({ status: 1, output: expect.stringContaining("--foundry must be 13 or 14") });
  expect(existsSync(join(clone, "node_modules"))).toBe(false);
});
