import { spawnSync } from "node:child_process";
import { chownSync, mkdirSync, readdirSync, symlinkSync } from "node:fs";
import { cp, rename, rm } from "node:fs/promises";
import { join } from "node:path";
import { ClassicLevel } from "classic-level";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { readTree, scratch, writeTree } from "../scratch.fixture.ts";
import { installSystem } from "./install-system.ts";

// The real functions, until a test makes one of them fail.
vi.mock("node:fs/promises", async (original) => {
  const actual = await original<typeof import("node:fs/promises")>();
  return { ...actual, cp: vi.fn(actual.cp), rename: vi.fn(actual.rename), rm: vi.fn(actual.rm) };
});
const real = await vi.importActual<typeof import("node:fs/promises")>("node:fs/promises");

const OLD = { "system.json": "old", "dropped.js": "old" };
const NEW = { "system.json": "new", "lang/en.json": "new" };
const NEIGHBOURS = { "systems/other/system.json": "other", "worlds/ours/world.json": "world" };

let source: string, data: string, systems: string, target: string;

beforeEach(() => {
  vi.resetAllMocks();
  // The pauses between a rename's attempts pass at once.
  vi.useFakeTimers({ toFake: ["setTimeout"] }).setTimerTickMode("nextTimerAsync");
  source = scratch(NEW);
  data = join(scratch(), "Data");
  systems = join(data, "systems");
  target = join(systems, "scream-the-horror");
  writeTree(data, NEIGHBOURS);
});

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

/** The whole data folder holds this system and its neighbours, and nothing else. */
function expectInstalled(files: Record<string, string>): void {
  const own = Object.entries(files).map(([path, text]) => [`systems/scream-the-horror/${path}`, text]);
  expect(readTree(data)).toEqual({ ...NEIGHBOURS, ...Object.fromEntries(own) });
  expect(readdirSync(data).sort()).toEqual(["systems", "worlds"]);
}

function osError(code: string): Error {
  return Object.assign(new Error(code), { code });
}

function failRenames(code: string, fails: (from: string, to: string) => boolean): void {
  vi.mocked(rename).mockImplementation((from, to) =>
    fails(String(from), String(to)) ? Promise.reject(osError(code)) : real.rename(from, to),
  );
}

function failCopyHalfway(): void {
  vi.mocked(cp).mockImplementation((_from, to) => {
    writeTree(String(to), { "system.json": "new" });
    return Promise.reject(osError("ENOSPC"));
  });
}

test("creates Data/systems in an empty folder", async () => {
  const empty = scratch();
  expect(readTree(await installSystem(source, join(empty, "Data/systems")))).toEqual(NEW);
});

test("replaces its own folder whole, and touches no other", async () => {
  writeTree(target, OLD);
  expect(await installSystem(source, systems)).toBe(target);
  expectInstalled(NEW);
});

test("shows Foundry nothing until the copy is complete", async () => {
  let seen: string[] = [];
  vi.mocked(cp).mockImplementation(async (...args) => {
    await real.cp(...args);
    seen = readdirSync(systems);
  });
  await installSystem(source, systems);
  expect(seen).toEqual(["other"]);
});

test("installs where systems is a link", async () => {
  const elsewhere = join(scratch({ "games/": "" }), "games");
  const link = join(scratch(), "systems");
  symlinkSync(elsewhere, link, "junction");
  await installSystem(source, link);
  expect(readTree(join(elsewhere, "scream-the-horror"))).toEqual(NEW);
});

test("installs where systems is a disk of its own", async () => {
  writeTree(target, OLD);
  failRenames("EXDEV", (from, to) => from.startsWith(systems) !== to.startsWith(systems));
  await installSystem(source, systems);
  expectInstalled(NEW);
});

test.for(["EACCES", "EBUSY", "EPERM"])("waits out %s while antivirus holds each folder", async (code) => {
  writeTree(target, OLD);
  let attempts = 0;
  failRenames(code, () => ++attempts % 4 !== 0);
  await installSystem(source, systems);
  expectInstalled(NEW);
});

describe("a failure midway", () => {
  test("while copying leaves no folder on a first install", async () => {
    failCopyHalfway();
    await expect(installSystem(source, systems)).rejects.toThrow("Free some disk space");
    expectInstalled({});
  });

  test("while copying keeps the old system", async () => {
    writeTree(target, OLD);
    failCopyHalfway();
    await expect(installSystem(source, systems)).rejects.toThrow("Free some disk space");
    expectInstalled(OLD);
  });

  test.for(["EBUSY", "EPERM"])("with %s on moving the old system names what may hold it", async (code) => {
    writeTree(target, OLD);
    failRenames(code, (from) => from === target);
    await expect(installSystem(source, systems)).rejects.toThrow(/If Foundry is running.*antivirus/);
    expectInstalled(OLD);
  });

  test("between the two renames puts the old system back", async () => {
    writeTree(target, OLD);
    failRenames("EIO", (from) => from.endsWith("new"));
    await expect(installSystem(source, systems)).rejects.toThrow("EIO");
    expectInstalled(OLD);
  });

  test("that also stops the roll-back keeps the old system for the next run", async () => {
    writeTree(target, OLD);
    failRenames("EIO", (_from, to) => to === target);
    await expect(installSystem(source, systems)).rejects.toThrow("EIO");

    vi.resetAllMocks();
    failCopyHalfway();
    await expect(installSystem(source, systems)).rejects.toThrow("ENOSPC");
    expectInstalled(OLD);
  });

  test("while clearing up is still an install, and the next run clears up", async () => {
    writeTree(target, OLD);
    vi.mocked(rm).mockRejectedValueOnce(osError("EBUSY"));
    await installSystem(source, systems);
    expect(readTree(target)).toEqual(NEW);
    expect(readdirSync(data)).toHaveLength(3);

    await installSystem(source, systems);
    expectInstalled(NEW);
  });
});

describe("after another run", () => {
  function workFolder(pid: number): string {
    return join(data, `.scream-the-horror-install-${pid}`);
  }
  const endedPid = spawnSync(process.execPath, ["--version"]).pid;

  test("was killed between the renames, the old system is put back first", async () => {
    writeTree(join(workFolder(endedPid), "old"), OLD);
    writeTree(join(workFolder(endedPid), "new"), NEW);
    failCopyHalfway();
    await expect(installSystem(source, systems)).rejects.toThrow("ENOSPC");
    expectInstalled(OLD);
  });

  test("was killed while copying, its half copy is cleared", async () => {
    writeTree(workFolder(endedPid), { "new/half.js": "" });
    await installSystem(source, systems);
    expectInstalled(NEW);
  });

  test("has begun and is still going, its work is left alone", async () => {
    writeTree(workFolder(process.ppid), { "new/half.js": "" });
    await installSystem(source, systems);
    expect(readTree(workFolder(process.ppid))).toEqual({ "new/half.js": "" });
  });
});

describe("refuses", () => {
  test("a system folder that is a link, and keeps what it links to", async () => {
    const checkout = scratch(OLD);
    symlinkSync(checkout, target, "junction");
    await expect(installSystem(source, systems)).rejects.toThrow(/is a link[^]*remove the link/);
    expect(readTree(checkout)).toEqual(OLD);
  });

  test("a system folder that is a checkout", async () => {
    writeTree(target, { ...OLD, ".git/HEAD": "ref" });
    await expect(installSystem(source, systems)).rejects.toThrow("is a checkout");
    expectInstalled({ ...OLD, ".git/HEAD": "ref" });
  });

  test("a source that was never built", async () => {
    writeTree(target, OLD);
    await expect(installSystem(scratch(), systems)).rejects.toThrow("npm run build");
    expectInstalled(OLD);
  });

  test("while a pack is open, and installs once it is closed", async () => {
    writeTree(target, OLD);
    mkdirSync(join(target, "packs"));
    const pack = new ClassicLevel(join(target, "packs/gear"));
    await pack.open();
    try {
      await expect(installSystem(source, systems)).rejects.toThrow(/Foundry is using[^]*Quit Foundry/);
    } finally {
      await pack.close();
    }
    expect(readTree(target)).toMatchObject(OLD);

    await installSystem(source, systems);
    expectInstalled(NEW);
  });
});

describe.skipIf(process.platform === "win32")("under sudo", () => {
  /** Only root can give a folder away, so anyone else keeps it and poses as root. */
  function giveToAnother(folder: string): void {
    if (process.geteuid() === 0) chownSync(folder, 4321, 4321);
    else vi.spyOn(process, "geteuid").mockReturnValue(0);
  }

  test("refuses another account's folder, and says how to run as its owner", async () => {
    writeTree(target, OLD);
    giveToAnother(systems);
    await expect(installSystem(source, systems)).rejects.toThrow(/another account[^]*sudo -u "#\d+"/);
    expectInstalled(OLD);
  });

  test("creates nothing in another account's empty folder", async () => {
    const empty = scratch();
    giveToAnother(empty);
    await expect(installSystem(source, join(empty, "Data/systems"))).rejects.toThrow("another account");
    expect(readdirSync(empty)).toEqual([]);
  });
});
