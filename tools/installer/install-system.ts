import { existsSync, lstatSync, readlinkSync } from "node:fs";
import { mkdir, realpath } from "node:fs/promises";
import { join } from "node:path";
import { errorCode, errorMessage, Failure } from "../failure.js";
import { SYSTEM_ID } from "../project.js";
import { hasOpenPack } from "./open-packs.ts";
import { checkOwner } from "./owner.ts";
import { recoverFolder, replaceFolder } from "./replace-folder.ts";

const CLOSE_FOUNDRY = "Quit Foundry, or return it to its setup screen, and try again.";
const LET_GO =
  "Another program may be holding the folder. If Foundry is running, quit it; if not, let any antivirus scan finish. Then try again.";
const GET_ACCESS = "Run this as the user that Foundry runs as.";

const ADVICE: Partial<Record<string, string>> = {
  EBUSY: LET_GO,
  // Windows says this both of a file in use and of a forbidden one.
  EPERM: `${LET_GO}\nIf that does not help: ${GET_ACCESS}`,
  EACCES: GET_ACCESS,
  EROFS: "Make the disk writable and try again.",
  ENOSPC: "Free some disk space and try again.",
};

/** A running Foundry has one of the installed system's packs open. */
export class SystemInUse extends Failure {}

/** Copies the built system into Foundry's `systems` folder, and returns where it went. */
export async function installSystem(source: string, systemsFolder: string): Promise<string> {
  if (!existsSync(join(source, "system.json"))) {
    throw new Failure(`There is no built system in ${source}. In a checkout, run \`npm run build\` first.`);
  }
  const destination = join(systemsFolder, SYSTEM_ID);
  try {
    checkOwner(systemsFolder);
    await mkdir(systemsFolder, { recursive: true });
    // `systems` may be a link to another disk, and the work must be done on that disk.
    const target = join(await realpath(systemsFolder), SYSTEM_ID);
    await recoverFolder(target);
    await checkReplaceable(target);
    await replaceFolder(source, target);
  } catch (error) {
    if (error instanceof Failure) throw error;
    const advice = ADVICE[errorCode(error)] ?? "Mend that and try again.";
    throw new Failure(`Could not install to ${destination}: ${errorMessage(error)}\n${advice}`);
  }
  return destination;
}

async function checkReplaceable(target: string): Promise<void> {
  if (lstatSync(target, { throwIfNoEntry: false })?.isSymbolicLink()) {
    throw new Failure(
      `${target} is a link to ${readlinkSync(target)}, so nothing was changed.\n` +
        "To install a copy instead, remove the link and try again.",
    );
  }
  if (existsSync(join(target, ".git")) || existsSync(join(target, "package.json"))) {
    throw new Failure(
      `${target} is a checkout of the source, so nothing was changed.\n` +
        "Move it out of Foundry's data folder and try again.",
    );
  }
  if (await hasOpenPack(target)) {
    throw new SystemInUse(`Foundry is using ${target}, so nothing was changed.\n${CLOSE_FOUNDRY}`);
  }
}
