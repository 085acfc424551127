// For `npm run bench`. These measure and print; none passes or fails on a time.
import { defineConfig } from "@playwright/test";
import tests from "../../playwright.config.ts";
import { findChromiums } from "../../tools/chromium/find.ts";
import { launchOptions } from "../../tools/chromium/launch-options.ts";

export default defineConfig({
  ...tests,
  testDir: ".",
  testMatch: "*.bench.ts",
  outputDir: "../../test-results/bench",
  projects: [{ name: "v14" }],
  // Unlike the stories, with V8 as a user has it.
  use: { ...tests.use, launchOptions: launchOptions(findChromiums()[0]) },
  workers: 1,
  timeout: 1_800_000,
});
