import { buildAll } from "../build/index.ts";
import { imports, prettier, runTool, typesAndEslintBeside } from "../checks.ts";
import { ensureChromium } from "../chromium/ensure.ts";
import { Failure } from "../failure.js";
import { BUILT_IN, ROOT, SHORT_RUN } from "../project.js";

/** Every check there is, stopping at the first that fails. */
export default async function test(args: string[]): Promise<void> {
  const all = args.join() === "--all";
  if (args.length > 0 && !all) {
    throw new Failure(
      "`npm test` takes only `--all`. For some tests, use `npm run unit -- NAME` or `npm run story -- NAME`.",
    );
  }
  const browser = await step("Chromium", ensureChromium);
  await step("Format, lint, types and the build", () =>
    typesAndEslintBeside(async () => {
      prettier("--check");
      imports();
      // Last, because rendering the pictures can use every core that the checks leave.
      await buildAll(ROOT);
    }),
  );
  await step("Unit, slow and release tests", () => {
    runTool("vitest", "vitest", ["run"], { [BUILT_IN]: ROOT });
  });
  await step("Browser tests", () => {
    runTool("@playwright/test", "playwright", ["test"], {
      CHROMIUM_PATH: browser,
      [SHORT_RUN]: all ? "" : "1",
    });
  });
  if (!all)
    console.log(
      "That was the short run of stories. `npm test -- --all` adds the long ones, and the rest on Foundry 13.",
    );
}

async function step<Result>(title: string, run: () => Result | Promise<Result>): Promise<Result> {
  console.log(`\n== ${title}`);
  const start = performance.now();
  const result = await run();
  console.log(`== ${title}: passed in ${Math.round((performance.now() - start) / 1000)} s`);
  return result;
}
