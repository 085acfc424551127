import { join } from "node:path";
import { versionIn } from "../build/version.ts";
import { findSystemsFolder } from "../installer/data-folder.ts";
import { installSystem } from "../installer/install-system.ts";
import { currentMachine } from "../installer/machine.ts";
import { SYSTEM_ID } from "../project.js";

export async function install(systemDir: string, dataFolder: string | undefined): Promise<void> {
  const destination = await installSystem(systemDir, findSystemsFolder(dataFolder, currentMachine()));
  console.log(`Installed ${SYSTEM_ID} ${versionIn(join(destination, "system.json"))} in ${destination}`);
  console.log('Restart Foundry, then create a world with the game system "S.C.R.E.A.M: The Horror".');
}
