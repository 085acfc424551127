import { existsSync } from "node:fs";
import { isAbsolute, join, resolve } from "node:path";
import { Failure } from "../failure.js";
import { isFolder } from "../files.ts";
import { SYSTEM_ID } from "../project.js";
import { configuredDataPath, optionsFile } from "./data-path.ts";
import { type Machine, userDataHome } from "./machine.ts";
import { systemsFolderMeantBy } from "./named-folder.ts";

const ADVICE = `To name the folder yourself, find "User Data Path" in the configuration on Foundry's setup screen, and run:`;

/**
 * Foundry's `Data/systems` folder, under `given` or else wherever Foundry keeps it. It may not exist yet.
 * A failure shows how to give `command` the folder.
 */
export function findSystemsFolder(
  given: string | undefined,
  machine: Machine,
  command = `${SYSTEM_ID} install`,
): string {
  try {
    if (given !== undefined) return systemsFolderMeantBy(mustExist(given, "--data"));
    return join(findDataFolder(machine), "Data", "systems");
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    throw new Failure(`${error.message}\n${ADVICE}\n\n  ${command} --data "THAT FOLDER"`);
  }
}

function findDataFolder(machine: Machine): string {
  const setting = machine.env.FOUNDRY_VTT_DATA_PATH;
  if (setting) return mustExist(resolve(setting), "FOUNDRY_VTT_DATA_PATH");

  const places = defaultPlaces(machine);
  for (const place of places) {
    // Moving the data leaves the old Data folder behind, so the setting comes first.
    const moved = configuredDataFolder(place);
    if (moved !== undefined) return moved;
    if (isFolder(join(place, "Data"))) return place;
  }
  throw new Failure(
    `Found no Foundry data folder. Looked in:\n\n${places.map((place) => `  ${place}\n`).join("")}\n` +
      "If Foundry has never run on this computer, start it once and try again.",
  );
}

/** In the order of https://foundryvtt.com/article/user-data/. */
function defaultPlaces(machine: Machine): string[] {
  const { platform, home } = machine;
  const bases =
    platform === "win32" || platform === "darwin"
      ? [userDataHome(machine)]
      : [userDataHome(machine), join(home, ".local", "share"), home, "/local"];
  return [...new Set(bases)].map((base) => join(base, "FoundryVTT"));
}

function configuredDataFolder(place: string): string | undefined {
  const dataPath = configuredDataPath(place);
  if (dataPath === undefined) return undefined;
  const source = `"dataPath" in ${optionsFile(place)}`;
  if (isAbsolute(dataPath)) return mustExist(dataPath, source);
  throw new Failure(`${source} is "${dataPath}", which depends on where Foundry is started.`);
}

/** A missing folder is a typing mistake or an unplugged drive: creating it would hide that. */
function mustExist(folder: string, source: string): string {
  if (isFolder(folder)) return folder;
  const problem = existsSync(folder) ? "is not a folder" : "does not exist";
  throw new Failure(`${source} names ${folder}, which ${problem}.`);
}
