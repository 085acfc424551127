import { spawnSync } from "node:child_process";
import { Failure } from "../failure.js";
import { ROOT } from "../project.js";

/**
 * Runs a program in the checkout, showing its output, and says whether it succeeded.
 * @param {string} program
 * @param {readonly string[]} args
 * @param {object} [options]
 * @param {NodeJS.ProcessEnv} [options.env] Added to this process's environment; `undefined` removes a variable.
 * @param {import("node:child_process").StdioOptions} [options.stdio]
 * @returns {boolean}
 */
export function succeeds(program, args, { env, stdio = "inherit" } = {}) {
  return spawnSync(program, args, { cwd: ROOT, stdio, env: { ...process.env, ...env } }).status === 0;
}

/**
 * The program and arguments that run npm. On Windows `npm` is a batch file, which only a shell can start,
 * so prefer the script that npm names to its children.
 * @param {readonly string[]} args
 * @returns {[program: string, args: string[]]}
 */
export function npmCommand(args) {
  const script = process.env.npm_execpath;
  if (script?.endsWith("npm-cli.js")) return [process.execPath, [script, ...args]];
  if (process.platform === "win32") throw new Failure("Start this through npm, as in `npm test`.");
  return ["npm", [...args]];
}
