import { existsSync, readdirSync, realpathSync } from "node:fs";
import { basename, dirname, isAbsolute, join } from "node:path";
import { errorMessage, Failure } from "../failure.js";
import { isFolder } from "../files.ts";
import { SYSTEM_ID } from "../project.js";
import { configuredDataPath, optionsFile } from "./data-path.ts";

/** What file managers and file systems put in a folder that people call empty. */
const LITTER = /^(\.|lost\+found$|Thumbs\.db$|desktop\.ini$)/;

/** The `systems` folder meant by a folder that the user named. People also name `Data` or a folder inside it. */
export function systemsFolderMeantBy(folder: string): string {
  const parent = dirname(folder);
  if (existsSync(optionsFile(folder)) || isFoundryData(join(folder, "Data"))) {
    checkNotMoved(folder);
    return join(folder, "Data", "systems");
  }
  // An empty "/data" is a container's user data folder; Foundry's own is "Data", in any case on Windows.
  if (isEmpty(folder) ? basename(folder) === "Data" : isNamed(folder, "data") && isFoundryData(folder)) {
    return join(folder, "systems");
  }
  if (isSystemsFolder(folder)) return folder;
  if (basename(folder) === SYSTEM_ID && isSystemsFolder(parent)) return parent;
  if (isEmpty(folder)) return join(folder, "Data", "systems");
  throw new Failure(
    `${folder} holds other files and none of Foundry's data, so nothing was changed.\n` +
      'The Windows Portable build shows its path as "..", which means the folder that holds its App folder.\n' +
      "If Foundry has never used that folder, start it once and try again.",
  );
}

/** Only the user knows which is right: Foundry's --dataPath overrides the file, and a container has paths of its own. */
function checkNotMoved(folder: string): void {
  const dataPath = configuredDataPath(folder);
  if (dataPath === undefined || isSameFolder(dataPath, folder)) return;
  throw new Failure(
    `${optionsFile(folder)} says that the data is in ${dataPath}, so nothing was changed.\n` +
      `Which does Foundry use? Give that folder in full, or ${join(folder, "Data")} to install here all the same.`,
  );
}

function isSameFolder(path: string, folder: string): boolean {
  return isAbsolute(path) && isFolder(path) && realpathSync.native(path) === realpathSync.native(folder);
}

/** Whether this could be Foundry's `Data`, and not another program's folder of that name. */
function isFoundryData(data: string): boolean {
  return (
    isFolder(data) &&
    (isEmpty(data) || ["systems", "worlds", "modules"].some((name) => isFolder(join(data, name))))
  );
}

function isSystemsFolder(folder: string): boolean {
  return isNamed(folder, "systems") && isNamed(dirname(folder), "data");
}

function isNamed(folder: string, name: string): boolean {
  return basename(folder).toLowerCase() === name;
}

function isEmpty(folder: string): boolean {
  try {
    return readdirSync(folder).every((name) => LITTER.test(name));
  } catch (error) {
    throw new Failure(
      `Cannot read ${folder}: ${errorMessage(error)}\nRun this as the user that Foundry runs as.`,
    );
  }
}
