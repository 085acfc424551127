import { Failure } from "../failure.js";
import { SYSTEM_ID } from "../project.js";

export const ZIP_NAME = `${SYSTEM_ID}.zip`;
export const MANIFEST_NAME = "system.json";

export interface Addresses {
  url: string;
  manifest: string;
  download: string;
}

/** The manifest's addresses for a GitHub release of `version`, tagged `tag`. */
export function releaseAddresses(repository: string, tag: string, version: string): Addresses {
  if (tag !== `v${version}`) {
    throw new Failure(`The tag is ${tag} but the version is ${version}, whose tag must be v${version}.`);
  }
  const url = repository.replace(/\/$/, "").replace(/\.git$/, "");
  if (!/^https?:\/\/[\w.:-]+\/[\w.-]+\/[\w.-]+$/.test(url)) {
    throw new Failure(`--repository must look like https://HOST/OWNER/NAME, not "${repository}".`);
  }
  return {
    url,
    // Foundry looks here for updates, so this must follow the newest release...
    manifest: `${url}/releases/latest/download/${MANIFEST_NAME}`,
    // ...and this must not, or a manifest could fetch another version than it states.
    download: `${url}/releases/download/${tag}/${ZIP_NAME}`,
  };
}
