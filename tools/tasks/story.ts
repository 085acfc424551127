import { readdirSync } from "node:fs";
import { join } from "node:path";
import { buildAll } from "../build/index.ts";
import { runTool } from "../checks.ts";
import { ensureChromium } from "../chromium/ensure.ts";
import { storyFilter } from "../chromium/story-filter.ts";
import { generation, parseFlags } from "../cli/flags.js";
import { Failure } from "../failure.js";
import { ROOT } from "../project.js";

const HELP = `Usage: npm run story -- NAME [--foundry 13|14]

Builds, and runs the browser stories in the files of tests/browser whose name holds NAME. If no file's
does, it runs the stories whose title does. They run on the stand-in for Foundry 14 unless told otherwise.`;

export default async function story(args: string[]): Promise<void> {
  const { help, values, operands } = parseFlags(args, ["foundry"], Infinity);
  if (help) {
    console.log(HELP);
    return;
  }
  const name = operands.join(" ").trim();
  if (name === "") throw new Failure(HELP);
  const project = `--project=v${generation(values.foundry)}`;
  const filter = storyFilter(name, readdirSync(join(ROOT, "tests/browser")));

  const browser = await ensureChromium();
  console.log("Building…");
  await buildAll(ROOT);
  runTool("@playwright/test", "playwright", ["test", project, ...filter], { CHROMIUM_PATH: browser });
}
