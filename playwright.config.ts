import { defineConfig } from "@playwright/test";
import { findChromium } from "./tools/chromium/find.ts";

const executablePath = findChromium();

// There is no web server here: each test starts its own stand-in, for the version that its project names.
export default defineConfig({
  testDir: "tests/browser",
  testMatch: "*.spec.ts",
  projects: [{ name: "v13" }, { name: "v14" }],
  fullyParallel: true,
  workers: 2,
  retries: 0,
  forbidOnly: true,
  timeout: 180_000,
  reporter: "list",
  use: {
    viewport: { width: 1440, height: 900 },
    screenshot: "only-on-failure",
    launchOptions: {
      ...(executablePath === undefined ? {} : { executablePath }),
      // The tests need only loopback; keep the browser from calling home.
      args: [
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-gpu",
        "--disable-quic",
        "--disable-sync",
        "--no-first-run",
      ],
    },
  },
});
