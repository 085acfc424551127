import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { errorMessage, Failure } from "../failure.js";
import { isFolder } from "../files.ts";
import { readJson } from "../read-json.js";

export function optionsFile(userData: string): string {
  return join(userData, "Config", "options.json");
}

/**
 * Where a user data folder's options say that the data is. A relative path starts wherever Foundry does, which
 * we know only of the Windows Portable build: it runs in `App`, and calls the folder above "..".
 */
export function configuredDataPath(userData: string): string | undefined {
  const file = optionsFile(userData);
  if (!existsSync(file)) return undefined;
  let dataPath: unknown;
  try {
    ({ dataPath } = readJson(file) as { dataPath?: unknown });
  } catch (error) {
    throw new Failure(`Cannot read ${file}, which says where the data is: ${errorMessage(error)}`);
  }
  if (typeof dataPath !== "string" || dataPath === "") return undefined;
  const app = join(userData, "App");
  return isFolder(app) ? resolve(app, dataPath) : dataPath;
}
