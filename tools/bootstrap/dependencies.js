import { existsSync } from "node:fs";
import { join } from "node:path";
import { Failure } from "../failure.js";
import { ROOT } from "../project.js";
import { readJson } from "../read-json.js";
import { npmCommand, succeeds } from "./run.js";

/** Set to keep npm's `prepare` step from building, when a build is about to follow or is already there. */
export const SKIP_PREPARE = "SCREAM_SKIP_PREPARE";

/**
 * From a git URL, npm runs `prepare` twice: when it has installed the clone's dependencies, and when it packs the
 * clone. Only the second build is kept. Should npm stop marking the first, both build.
 * @param {NodeJS.ProcessEnv} env
 * @param {string} folder Where the script runs.
 * @returns {boolean}
 */
export function skipsPrepare(env, folder) {
  // The mark is inherited, so it is about this clone only if npm was started here.
  const packsNext = Boolean(env._PACOTE_NO_PREPARE_) && env.INIT_CWD === folder;
  return packsNext || Boolean(env[SKIP_PREPARE]);
}

/** @typedef {{ version?: string, optional?: boolean }} Package */

/**
 * Compares node_modules with the lockfile.
 * @param {string} root
 * @returns {"absent" | "stale" | "current"}
 */
export function dependencyState(root) {
  // npm writes this file last, so an interrupted first install counts as none.
  if (!existsSync(join(root, "node_modules", ".package-lock.json"))) return "absent";

  const lock = /** @type {{ packages: Record<string, Package> }} */ (
    readJson(join(root, "package-lock.json"))
  );
  const current = Object.entries(lock.packages).every(([folder, locked]) => {
    if (folder === "") return true;
    const file = join(root, folder, "package.json");
    // Optional packages include the binaries of every other platform.
    if (!existsSync(file)) return locked.optional === true;
    return /** @type {Package} */ (readJson(file)).version === locked.version;
  });
  return current ? "current" : "stale";
}

/**
 * Changes to the environment for our own `npm ci`. The npm that started us passes down the user's `allow-scripts`, from a
 * flag or from their .npmrc, and npm refuses that in a project: there, `allowScripts` in package.json decides.
 * @param {NodeJS.ProcessEnv} inherited
 * @returns {NodeJS.ProcessEnv}
 */
export function installEnvironment(inherited) {
  const refused = Object.keys(inherited).filter((name) => /^npm_config_allow[_-]scripts$/i.test(name));
  return { ...Object.fromEntries(refused.map((name) => [name, undefined])), [SKIP_PREPARE]: "1" };
}

/**
 * Installs the locked dependencies, unless they are there already.
 * @returns {void}
 */
export function ensureDependencies() {
  const state = dependencyState(ROOT);
  if (state === "current") return;

  // All on standard error, because scripts read what `npm pack` prints.
  console.error("Installing dependencies…");
  const command = npmCommand([
    // `npm ci` begins by deleting node_modules; an update keeps what is still right.
    ...(state === "absent" ? ["ci"] : ["install", "--no-save"]),
    // The rest overrides what NODE_ENV=production, or the npm command that started us, passes down.
    "--include=dev",
    "--include=optional",
    "--global=false",
    "--dry-run=false",
    "--no-audit",
    "--no-fund",
  ]);
  if (
    !succeeds(...command, {
      env: installEnvironment(process.env),
      stdio: ["inherit", process.stderr, "inherit"],
    })
  ) {
    throw new Failure("npm could not install the dependencies. Its messages above say why.");
  }
}
