import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    allowOnly: false,
    projects: [
      { test: { name: "unit", include: ["{src,tools}/**/*.test.ts"], testTimeout: 60_000 } },
      {
        test: {
          name: "release",
          include: ["tests/release/**/*.test.ts"],
          globalSetup: "tests/release/build.setup.ts",
          // These run npm, which installs and builds.
          testTimeout: 300_000,
          hookTimeout: 300_000,
        },
      },
    ],
  },
});
