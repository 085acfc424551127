import { rm } from "node:fs/promises";
import { join } from "node:path";
import { build } from "vite";
import { listFiles } from "../files.ts";
import { buildPacks } from "../packs/index.ts";
import { ROOT } from "../project.js";
import { checkVersions } from "./version.ts";

/** LevelDB's lock and its diary, which holds times. A numbered `.log` file is data, and stays. */
const LEVELDB_LITTER = /^packs\/.*\/(LOCK|LOG|LOG\.old)$/;

/** Builds the folder that Foundry loads. */
export async function buildSystem(outDir: string): Promise<void> {
  checkVersions(ROOT);
  await build({ configFile: join(ROOT, "vite.config.ts"), logLevel: "warn", build: { outDir } });
  await buildPacks(outDir);
  for (const path of listFiles(outDir)) {
    if (LEVELDB_LITTER.test(path)) await rm(join(outDir, path));
  }
}
