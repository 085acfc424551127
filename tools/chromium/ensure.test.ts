import { chromium, type Browser } from "@playwright/test";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { succeeds } from "../bootstrap/run.js";
import { ensureChromium } from "./ensure.ts";
import { findChromiums, findOnPath } from "./find.ts";

vi.mock("@playwright/test", () => ({ chromium: { launch: vi.fn() } }));
vi.mock("../bootstrap/run.js");
vi.mock("./find.ts");

/** A computer with apt-get and the `present` browsers, where a command matching `provider` adds one. */
function computer(present: string[], provider?: RegExp): { commands: string[] } {
  const commands: string[] = [];
  vi.mocked(findChromiums).mockImplementation(() => present);
  vi.mocked(findOnPath).mockImplementation((name) => (name === "apt-get" ? name : undefined));
  vi.mocked(chromium.launch).mockImplementation((options) =>
    options?.executablePath === "broken"
      ? Promise.reject(new Error("A library is missing."))
      : Promise.resolve({ close: () => Promise.resolve() } as Browser),
  );
  vi.mocked(succeeds).mockImplementation((program, args) => {
    const command = [program, ...args].join(" ");
    commands.push(command);
    const provides = provider?.test(command) ?? false;
    if (provides) present.push("installed");
    return provides;
  });
  return { commands };
}

beforeEach(() => {
  vi.stubEnv("CHROMIUM_PATH", undefined);
  vi.spyOn(console, "log").mockReturnValue();
  vi.spyOn(console, "warn").mockReturnValue();
});

afterEach(() => vi.unstubAllEnvs());

test("takes the first browser that starts, and installs nothing", async () => {
  const { commands } = computer(["broken", "working"]);
  expect(await ensureChromium()).toBe("working");
  expect(commands).toEqual([]);
});

test("leaves the package manager alone when Playwright's download works", async () => {
  const { commands } = computer([], /install --no-shell chromium$/);
  expect(await ensureChromium()).toBe("installed");
  expect(commands).toHaveLength(1);
});

test("falls back to the package manager, even if its update fails", async () => {
  computer(["broken"], /apt-get install --yes chromium$/);
  expect(await ensureChromium()).toBe("installed");
});

test("says what to do when nothing works", async () => {
  computer([]);
  await expect(ensureChromium()).rejects.toThrow("set CHROMIUM_PATH");
});

test("installs nothing in place of a browser that the user named", async () => {
  vi.stubEnv("CHROMIUM_PATH", "broken");
  const { commands } = computer(["broken"]);
  await expect(ensureChromium()).rejects.toThrow("does not start");
  expect(commands).toEqual([]);
});
