import { chromium } from "@playwright/test";
import { succeeds } from "../bootstrap/run.js";
import { toolScript } from "../checks.ts";
import { errorMessage, Failure } from "../failure.js";
import { findChromiums, findOnPath } from "./find.ts";
import { launchOptions } from "./launch-options.ts";

/** The arguments of each command that installs a Chromium, by package manager. */
const PACKAGE_MANAGERS: Record<string, string[][]> = {
  "apt-get": [["update"], ["install", "--yes", "chromium-headless-shell"], ["install", "--yes", "chromium"]],
  dnf: [["install", "--assumeyes", "chromium"]],
  pacman: [["--sync", "--noconfirm", "chromium"]],
  zypper: [["--non-interactive", "install", "chromium"]],
  apk: [["add", "chromium"]],
  brew: [["install", "--cask", "google-chrome"]],
  winget: [["install", "--exact", "--id", "Google.Chrome"]],
};

/** The path of a Chromium that starts, installing one if need be. */
export async function ensureChromium(): Promise<string> {
  const present = await workingChromium();
  if (present !== undefined) return present;
  if (process.env.CHROMIUM_PATH) throw new Failure("The program that CHROMIUM_PATH names does not start.");

  for (const install of [installWithPlaywright, installWithPackageManager]) {
    install();
    const installed = await workingChromium();
    if (installed !== undefined) return installed;
  }
  throw new Failure(
    "The browser tests need Chromium, Chrome or Edge, and none could be installed. Install one, and if it is " +
      "not on PATH, set CHROMIUM_PATH to it.",
  );
}

/** Being there is not enough: a download can lack libraries, and Ubuntu's is a script that needs snap. */
async function workingChromium(): Promise<string | undefined> {
  for (const path of findChromiums()) {
    try {
      await (await chromium.launch(launchOptions(path))).close();
      return path;
    } catch (error) {
      console.warn(`${path} does not start: ${errorMessage(error).split("\n", 1).join("")}`);
    }
  }
  return undefined;
}

function installWithPlaywright(): void {
  console.log("Found no Chromium. Downloading Playwright's…");
  succeeds(process.execPath, [
    toolScript("@playwright/test", "playwright"),
    "install",
    "--no-shell",
    "chromium",
  ]);
}

function installWithPackageManager(): void {
  const found = Object.entries(PACKAGE_MANAGERS).find(([name]) => findOnPath(name) !== undefined);
  if (found === undefined) return;
  const [manager, commands] = found;
  const needsSudo = process.platform === "linux" && process.getuid?.() !== 0;
  // With no terminal, nobody is there to type a password.
  const sudoFlags = process.stdin.isTTY ? [] : ["--non-interactive"];

  for (const args of commands) {
    console.log(`Installing Chromium: ${[...(needsSudo ? ["sudo"] : []), manager, ...args].join(" ")}`);
    // One unreachable source fails `apt-get update` and need not fail the install, so carry on regardless.
    if (needsSudo) succeeds("sudo", [...sudoFlags, manager, ...args]);
    else succeeds(manager, args);
  }
}
