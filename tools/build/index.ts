import { buildFolders, type BuildFolders } from "../project.js";
import { buildStandInClient } from "../stand-in/build.ts";
import { buildCli } from "./cli.ts";
import { buildSystem } from "./system.ts";

/** Builds the system, the stand-in and the executable under `base`. */
export async function buildAll(base: string): Promise<BuildFolders> {
  const folders = buildFolders(base);
  await buildSystem(folders.system);
  await buildStandInClient(folders.standIn);
  await buildCli(folders.cli);
  return folders;
}
