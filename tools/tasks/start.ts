import { join } from "node:path";
import { buildAll } from "../build/index.ts";
import { demo } from "../cli/demo.ts";
import { parseDemoFlags } from "../cli/flags.js";
import { stopWithParent } from "../cli/stop-with-parent.ts";
import { ROOT } from "../project.js";

export default async function start(args: string[]): Promise<void> {
  stopWithParent();
  console.log("Building…");
  await demo(await buildAll(ROOT), parseDemoFlags(args), join(ROOT, ".stand-in"));
}
