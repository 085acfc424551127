// Plain JavaScript, because `npm start` checks its flags before anything is installed.
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { Failure } from "../failure.js";
import { SYSTEM_ID } from "../project.js";

/** Beside Foundry's own 30000, so that both can run. */
export const DEFAULT_PORT = 30013;
const DEFAULT_PLAYERS = 4;
const MAX_PLAYERS = 12;
const DEFAULT_GENERATION = 14;

export const DEMO_FLAGS_HELP = `  --port N         port on this computer; 0 takes any free one (default ${DEFAULT_PORT}, or a free one)
  --data DIR       folder that keeps the world between runs
  --foundry 13|14  Foundry version to stand in for (default ${DEFAULT_GENERATION})
  --players N      player seats, 1 to ${MAX_PLAYERS} (default ${DEFAULT_PLAYERS})`;

export const START_HELP = `Usage: npm start -- [--port N] [--data DIR] [--foundry 13|14] [--players N]

Installs, builds, and serves the system on a stand-in for Foundry.

${DEMO_FLAGS_HELP}`;

export const DEV_HELP = `Usage: npm run dev -- [--port N] [--data DIR] [--foundry 13|14] [--players N]
       npm run dev -- --install [--data DIR]

Serves the system on a stand-in for Foundry. Each save rebuilds it and reloads the open tabs.

${DEMO_FLAGS_HELP}

With --install, there is no stand-in: each save is written into Foundry's data folder.

  --data DIR       Foundry's "User Data Path"; looked for in the usual places unless given`;

const DEMO_FLAGS = /** @type {const} */ (["port", "data", "foundry", "players"]);

/**
 * @typedef {object} DemoFlags
 * @property {boolean} help
 * @property {number | undefined} port
 * @property {string | undefined} data An absolute path.
 * @property {13 | 14} generation
 * @property {number} players
 */

/**
 * @param {readonly string[]} args
 * @returns {DemoFlags}
 */
export function parseDemoFlags(args) {
  return demoFlags(parseFlags(args, DEMO_FLAGS));
}

/**
 * @param {readonly string[]} args
 * @returns {DemoFlags & { install: boolean }}
 */
export function parseDevFlags(args) {
  const parsed = parseFlags(args, DEMO_FLAGS, 0, ["install"]);
  const install = parsed.switches.includes("install");
  const misplaced = Object.keys(parsed.values).find((name) => name !== "data");
  if (install && misplaced)
    throw new Failure(`--${misplaced} is for the stand-in, which --install does not start.`);
  return { ...demoFlags(parsed), install };
}

/**
 * @param {{ help: boolean, values: Partial<Record<(typeof DEMO_FLAGS)[number], string>> }} parsed
 * @returns {DemoFlags}
 */
function demoFlags({ help, values }) {
  return {
    help,
    port: values.port === undefined ? undefined : wholeNumber("--port", values.port, 0, 65535),
    data: values.data === undefined ? undefined : userPath(values.data),
    generation: generation(values.foundry),
    players:
      values.players === undefined
        ? DEFAULT_PLAYERS
        : wholeNumber("--players", values.players, 1, MAX_PLAYERS),
  };
}

/**
 * Reads `--help`, flags that each take a value and up to `most` other arguments, and refuses anything else.
 * @template {string} Name
 * @param {readonly string[]} args
 * @param {readonly Name[]} names
 * @param {number} [most]
 * @param {readonly string[]} [switchNames] Flags that take no value.
 * @returns {{ help: boolean, values: Partial<Record<Name, string>>, operands: string[], switches: string[] }}
 */
export function parseFlags(args, names, most = 0, switchNames = []) {
  const options = Object.fromEntries(names.map((name) => [name, /** @type {const} */ ({ type: "string" })]));
  // Not strict: Node's own refusals give advice about positional arguments, which few commands take.
  const { tokens } = parseArgs({ args: [...args], options, strict: false, tokens: true });
  const known = `The flags are ${[...names, ...switchNames].map((name) => `--${name}`).join(", ")}.`;

  const given = tokens.flatMap((token) => (token.kind === "option" ? [token.name] : []));
  refuseKeptByNpm([...names, ...switchNames].filter((name) => !given.includes(name)));

  /** @type {Partial<Record<Name, string>>} */
  const values = {};
  /** @type {string[]} */
  const operands = [];
  /** @type {string[]} */
  const switches = [];
  let help = false;
  for (const token of tokens) {
    if (token.kind === "option-terminator") continue;
    if (token.kind === "positional") {
      if (operands.push(token.value) <= most) continue;
      throw new Failure(`Unexpected argument "${token.value}". ${known}`);
    }
    if (token.name === "help" || token.name === "h") {
      help = true;
      continue;
    }
    if (switchNames.includes(token.name)) {
      if (token.value !== undefined) throw new Failure(`--${token.name} takes no value.`);
      switches.push(token.name);
      continue;
    }
    const name = names.find((candidate) => candidate === token.name);
    if (name === undefined) throw new Failure(`Unknown flag ${token.rawName}. ${known}`);
    if (!token.value?.trim() || token.value.startsWith("--")) throw new Failure(`--${name} needs a value.`);
    if (name in values) throw new Failure(`--${name} is given twice.`);
    values[name] = token.value;
  }
  return { help, values, operands, switches };
}

/**
 * A path as the user typed it, made absolute. Not every shell expands `~`, and none does inside quotes.
 * @param {string} typed
 * @returns {string}
 */
export function userPath(typed) {
  if (/^~($|[\\/])/.test(typed)) return join(homedir(), typed.slice(1));
  // npm moves to the package's root to run a script, and keeps the user's own folder in INIT_CWD.
  return resolve((inOurScript() ? process.env.INIT_CWD : undefined) ?? ".", typed);
}

/** @returns {boolean} */
function inOurScript() {
  return process.env.npm_package_name === SYSTEM_ID && process.env.npm_command !== "exec";
}

/**
 * Without "--", npm 10 and 11 keep a flag: we get only "80" of `--port 80`, and nothing of `--port=80`.
 * @param {readonly string[]} absent The flags that did not reach us.
 * @returns {void}
 */
function refuseKeptByNpm(absent) {
  // "tag" is a setting of npm's own too, which may come from the user's .npmrc.
  const kept = absent.find((name) => name !== "tag" && process.env[`npm_config_${name}`] !== undefined);
  if (kept === undefined || !inOurScript()) return;
  throw new Failure(
    `npm kept --${kept} for itself: put "--" before the flags.\n` +
      'PowerShell can drop a "--" that you did type. There, write npm.cmd in place of npm.',
  );
}

/**
 * @param {string} flag
 * @param {string} text
 * @param {number} min
 * @param {number} max
 * @returns {number}
 */
export function wholeNumber(flag, text, min, max) {
  const value = Number(text);
  if (/^\d+$/.test(text) && value >= min && value <= max) return value;
  throw new Failure(`${flag} must be a whole number from ${min} to ${max}, not "${text}".`);
}

/**
 * @param {string | undefined} text The value of `--foundry`.
 * @returns {13 | 14}
 */
export function generation(text) {
  if (text === undefined) return DEFAULT_GENERATION;
  if (text === "13") return 13;
  if (text === "14") return 14;
  throw new Failure(`--foundry must be 13 or 14, not "${text}".`);
}
