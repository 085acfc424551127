import type { LaunchOptions } from "@playwright/test";

/** The tests need only loopback, so keep the browser from calling home. */
const QUIET = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-gpu",
  "--disable-quic",
  "--disable-sync",
  "--no-first-run",
];

/** With no path, Playwright looks for its own download and says how to get it. */
export function launchOptions(executablePath: string | undefined): LaunchOptions {
  return executablePath === undefined ? { args: QUIET } : { args: QUIET, executablePath };
}
