import { existsSync } from "node:fs";
import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { errorCode } from "../failure.js";
import { isFolder } from "../files.ts";

/**
 * Whether a running Foundry has one of a system's packs open. Windows would refuse to move the folder, but
 * macOS and Linux would not, and Foundry would go on to write its old database into the new one's files.
 */
export async function hasOpenPack(systemDir: string): Promise<boolean> {
  const packs = join(systemDir, "packs");
  if (!isFolder(packs)) return false;
  for (const name of await readdir(packs)) {
    // We ship no LOCK files, so a pack without one has never been opened.
    if (existsSync(join(packs, name, "LOCK")) && (await isLocked(join(packs, name)))) return true;
  }
  return false;
}

async function isLocked(pack: string): Promise<boolean> {
  try {
    const { ClassicLevel } = await import("classic-level");
    const database = new ClassicLevel(pack, { createIfMissing: false });
    await database.open();
    await database.close();
    return false;
  } catch (error) {
    // Anything else, such as a damaged pack, is no reason to keep the old copy.
    return error instanceof Error && errorCode(error.cause) === "LEVEL_LOCKED";
  }
}
