import { join } from "node:path";
import { buildAll } from "../build/index.ts";
import { demo } from "../cli/demo.ts";
import { parseDemoFlags } from "../cli/flags.js";
import { ROOT } from "../project.js";

export default async function start(args: string[]): Promise<void> {
  stopWithParent();
  console.log("Building…");
  await demo(await buildAll(ROOT), parseDemoFlags(args), join(ROOT, ".stand-in"));
}

/** npm passes a signal only to the shell between us, which dies and would leave the server running. */
function stopWithParent(): void {
  const parent = process.ppid;
  setInterval(() => {
    if (process.ppid !== parent) process.kill(process.pid, "SIGTERM");
  }, 500).unref();
}
