import { defineConfig } from "vitest/config";

/** Tests that build packs, rasterise or start a tool. `npm test` runs them, and `npm run unit` does not. */
const SLOW = ["tools/{dev,lint,packs}/**/*.test.ts"];

/** Those that read the compendia, which take seconds to load. The ones that mock a module cannot share it. */
const PACKS = "tools/packs/**/!(places|render|source).test.ts";

/** Tests of pure code, which share what they load. So none may mock a module or set a global. */
const PURE = [
  "src/{rules,content}/**/*.test.ts",
  "src/referee/!(migration).test.ts",
  "tools/{simulation,sound}/**/*.test.ts",
  "tools/stand-in/{server,shared}/**/*.test.ts",
];

const PATIENT = { testTimeout: 120_000, hookTimeout: 120_000 };

export default defineConfig({
  test: {
    allowOnly: false,
    // Only `--watch` watches.
    watch: false,
    // Vitest would leave one core free, which on two cores is half of them.
    maxWorkers: "100%",
    projects: [
      {
        test: {
          name: "unit",
          include: ["{src,tools}/**/*.test.ts"],
          exclude: [...SLOW, ...PURE],
          testTimeout: 60_000,
        },
      },
      { test: { name: "pure", include: PURE, isolate: false, testTimeout: 60_000 } },
      { test: { name: "slow", include: SLOW, exclude: [PACKS], ...PATIENT } },
      { test: { name: "packs", include: [PACKS], isolate: false, ...PATIENT } },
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
