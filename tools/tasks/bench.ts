import { cpus } from "node:os";
import { benchLimits } from "../bench/limits.ts";
import { benchMaps } from "../bench/maps.ts";
import { benchOdds } from "../bench/odds.ts";
import { benchRooms } from "../bench/rooms.ts";
import { benchShare } from "../bench/share.ts";
import { START_UP_BUDGET, startUpBytes } from "../bench/start-up.ts";
import { buildAll } from "../build/index.ts";
import { runTool } from "../checks.ts";
import { ensureChromium } from "../chromium/ensure.ts";
import { parseFlags } from "../cli/flags.js";
import { Failure } from "../failure.js";
import { ROOT, type BuildFolders } from "../project.js";

let building: Promise<BuildFolders> | undefined;

function built(): Promise<BuildFolders> {
  return (building ??= buildAll(ROOT));
}

/** These use the browser tests' table and seats, so Playwright runs them. */
async function onStandIn(part: string): Promise<void> {
  await built();
  const args = ["test", "--config", "tests/bench/playwright.config.ts", `${part}.bench.ts`];
  runTool("@playwright/test", "playwright", args, { CHROMIUM_PATH: await ensureChromium() });
}

const PARTS: Record<string, (name: string) => void | Promise<void>> = {
  odds: benchOdds,
  "start-up": async () => {
    console.log(`${startUpBytes((await built()).system)} bytes gzipped (target ${START_UP_BUDGET}).`);
  },
  click: onStandIn,
  "long-night": onStandIn,
  "big-world": onStandIn,
  dock: onStandIn,
  redraws: onStandIn,
  memory: onStandIn,
  series: onStandIn,
  studio: onStandIn,
  maps: benchMaps,
  rooms: benchRooms,
  limits: benchLimits,
  share: benchShare,
};
const NAMES = Object.keys(PARTS);

const HELP = `Usage: npm run bench -- [PART...]

Measures the parts named, or all: ${NAMES.join(", ")}. docs/performance.md gives the methods.`;

export default async function bench(args: string[]): Promise<void> {
  const { help, operands } = parseFlags(args, [], NAMES.length);
  if (help) {
    console.log(HELP);
    return;
  }
  const unknown = operands.find((name) => !NAMES.includes(name));
  if (unknown !== undefined)
    throw new Failure(`Unknown part "${unknown}". The parts are ${NAMES.join(", ")}.`);

  console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model ?? "unknown processor"}.`);
  for (const name of operands.length > 0 ? operands : NAMES) {
    console.log(`\n== ${name}`);
    await PARTS[name]?.(name);
  }
}
