// For `npm run bench`. These measure and print; none passes or fails on a time.
import { defineConfig } from "@playwright/test";
import tests from "../../playwright.config.ts";

export default defineConfig({
  ...tests,
  testDir: ".",
  testMatch: "*.bench.ts",
  outputDir: "../../test-results/bench",
  projects: [{ name: "v14" }],
  workers: 1,
  timeout: 1_800_000,
});
