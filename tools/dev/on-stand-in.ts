import { join } from "node:path";
import { buildSystem } from "../build/system.ts";
import { demo } from "../cli/demo.ts";
import type { DemoFlags } from "../cli/flags.js";
import { buildFolders, ROOT } from "../project.js";
import { buildStandInClient } from "../stand-in/build.ts";
import { watchSystem } from "./watch.ts";

/** Serves the stand-in, in the world that `npm start` keeps, and reloads its tabs after each save. */
export async function developOnStandIn(flags: DemoFlags): Promise<void> {
  // Not dist/, which a story or `npm test` in another terminal would empty.
  const folders = buildFolders(join(ROOT, "build", "dev", `v${flags.generation}`));
  console.log("Building…");
  await buildSystem(folders.system);
  await buildStandInClient(folders.standIn);
  const standIn = await demo(folders, flags, join(ROOT, ".stand-in"));
  await watchSystem(folders.system, standIn.reloadTabs);
}
