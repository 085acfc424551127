import { join } from "node:path";
import { buildSystem } from "../build/system.ts";
import { findSystemsFolder } from "../installer/data-folder.ts";
import { installSystem, SystemInUse } from "../installer/install-system.ts";
import { currentMachine } from "../installer/machine.ts";
import { ROOT, SYSTEM_ID } from "../project.js";
import { watchSystem } from "./watch.ts";

/** Installs the system in Foundry's data folder, and writes each save there. */
export async function developInFoundry(dataFolder: string | undefined): Promise<void> {
  const systems = findSystemsFolder(dataFolder, currentMachine(), "npm run dev -- --install");
  const built = join(ROOT, "build", "dev", "install");
  console.log("Building…");
  await buildSystem(built);
  try {
    await installSystem(built, systems);
  } catch (error) {
    if (!(error instanceof SystemInUse)) throw error;
    // The watcher's first build brings the rest up to date.
    console.log("Foundry has the compendia open, so they and their pictures stay as they are.");
  }
  const destination = join(systems, SYSTEM_ID);
  console.log(
    `Writing to ${destination}\nReload Foundry's tab after a change to the code. Press Ctrl+C to stop.`,
  );
  await watchSystem(destination);
}
