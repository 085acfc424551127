import { join } from "node:path";
import { fileURLToPath } from "node:url";
import manifest from "../system.json" with { type: "json" };

/** The name of the system, of its folder in Foundry, of the npm package and of its executable. */
export const SYSTEM_ID = manifest.id;

/** The checkout. */
export const ROOT = fileURLToPath(new URL("..", import.meta.url));

/** Names a folder that holds a fresh build, so that the release tests need not make another. */
export const BUILT_IN = "SCREAM_BUILT_IN";

/** The variable by which `npm test` asks Playwright for the short run of stories. */
export const SHORT_RUN = "SCREAM_SHORT_RUN";

/**
 * @typedef {object} BuildFolders
 * @property {string} system What Foundry loads.
 * @property {string} standIn The stand-in's browser code.
 * @property {string} cli The bundled executable.
 */

/**
 * Where a build under `base` keeps its parts. The npm package has the same layout as the checkout.
 * @param {string} base
 * @returns {BuildFolders}
 */
export function buildFolders(base) {
  return {
    system: join(base, "dist"),
    standIn: join(base, "build", "stand-in"),
    cli: join(base, "build", "cli"),
  };
}
