import { defineConfig } from "@playwright/test";
import { findChromiums } from "./tools/chromium/find.ts";
import { launchOptions } from "./tools/chromium/launch-options.ts";
import { SHORT_RUN } from "./tools/project.js";

// These try our own templates, styles, referee and file readers, which are the same on both versions.
const ONE_VERSION = ["look", "access", "bringing", "faults", "referee"];

// What fits in CI's fifteen minutes. `npm test -- --all` runs the rest too.
const isShort = process.env[SHORT_RUN] === "1";

const launch = launchOptions(findChromiums()[0]);

// A seat's tab is gone before V8's optimising compilers have earned what they cost.
const UNOPTIMISED = "--js-flags=--no-opt --no-maglev";

// There is no web server here: each test starts its own stand-in, for the version that its project names.
export default defineConfig({
  testDir: "tests/browser",
  testMatch: "*.spec.ts",
  projects: [
    // A title may end in "@v14" for one version, "@both" for both in the short run too, or "@long" to stay out of that.
    {
      name: "v13",
      testIgnore: ONE_VERSION.map((name) => `${name}.spec.ts`),
      grepInvert: /@v14/,
      ...(isShort && { grep: /@both/ }),
    },
    { name: "v14", ...(isShort && { grepInvert: /@long/ }) },
  ],
  fullyParallel: true,
  // A story often waits for a frame or a poll, so two workers would leave two cores partly idle.
  workers: 3,
  retries: 0,
  forbidOnly: true,
  timeout: 180_000,
  // Several browsers share two cores, so a step that will pass can be slow.
  expect: { timeout: 20_000 },
  reporter: "list",
  use: {
    viewport: { width: 1440, height: 900 },
    screenshot: "only-on-failure",
    launchOptions: { ...launch, args: [...(launch.args ?? []), UNOPTIMISED] },
  },
});
