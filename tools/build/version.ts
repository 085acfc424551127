import { join } from "node:path";
import { Failure } from "../failure.js";
import { readJson } from "../read-json.js";

/** The version that package.json or system.json states. */
export function versionIn(file: string): string {
  return (readJson(file) as { version: string }).version;
}

/** npm reads one file and Foundry the other, so the version is written twice and must agree. */
export function checkVersions(root: string): void {
  const npm = versionIn(join(root, "package.json"));
  const foundry = versionIn(join(root, "system.json"));
  if (npm !== foundry) {
    throw new Failure(`package.json has version ${npm} but system.json has ${foundry}. Make them agree.`);
  }
  if (!/^\d+\.\d+\.\d+$/.test(foundry)) {
    throw new Failure(
      `Foundry orders versions as dotted numbers, such as 1.2.3, and "${foundry}" is not one.`,
    );
  }
}
