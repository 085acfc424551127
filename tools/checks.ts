import { spawn } from "node:child_process";
import { once } from "node:events";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { succeeds } from "./bootstrap/run.js";
import { Failure } from "./failure.js";
import { ROOT } from "./project.js";
import { readJson } from "./read-json.js";

/** Each folder with its own globals: Foundry's, Node's, and the stand-in's server and browser code. */
const SYSTEM_PROJECT = "tsconfig.json";
const TOOL_PROJECTS = [
  "tools/tsconfig.json",
  "tools/stand-in/tsconfig.json",
  "tools/stand-in/client/tsconfig.json",
];

/** The script behind a package's executable. Unlike node_modules/.bin on Windows, it needs no shell. */
export function toolScript(packageName: string, executable: string): string {
  const manifest = createRequire(import.meta.url).resolve(`${packageName}/package.json`);
  const { bin } = readJson(manifest) as { bin: string | Record<string, string> };
  const script = typeof bin === "string" ? bin : bin[executable];
  if (script === undefined) throw new Error(`${packageName} has no executable named ${executable}.`);
  return join(dirname(manifest), script);
}

/** Runs a package's executable in the checkout, and throws if it fails. */
export function runTool(
  packageName: string,
  executable: string,
  args: string[],
  env: NodeJS.ProcessEnv = {},
): void {
  if (!succeeds(process.execPath, [toolScript(packageName, executable), ...args], { env })) {
    throw new Failure(`Failed: ${[executable, ...args].join(" ")}`);
  }
}

export function prettier(mode: "--check" | "--write", args: string[] = []): void {
  runTool("prettier", "prettier", [mode, ...(args.length > 0 ? args : ["."])]);
}

/** dependency-cruiser's script and arguments. Its package hides package.json, so `toolScript` cannot find it. */
export function importsCommand(): string[] {
  const script = join(ROOT, "node_modules/dependency-cruiser/bin/dependency-cruise.mjs");
  return [script, "--config", join(ROOT, "dependency-cruiser.config.js"), "src", "tools"];
}

export function imports(): void {
  if (!succeeds(process.execPath, importsCommand())) {
    throw new Failure("Failed: the import rules in dependency-cruiser.config.js");
  }
}

export function types(): void {
  for (const project of [SYSTEM_PROJECT, ...TOOL_PROJECTS])
    runTool("typescript", "tsc", ["--project", project]);
}

/** Runs Node with each list of arguments while `others` run, and throws `failure` if any of them fails. */
async function beside(commands: string[][], failure: string, others: () => unknown): Promise<void> {
  const children = commands.map((args) => spawn(process.execPath, args, { cwd: ROOT, stdio: "inherit" }));
  const ended = Promise.all(children.map((child) => once(child, "exit")));
  try {
    await others();
  } finally {
    await ended;
  }
  if (children.some(({ exitCode }) => exitCode !== 0)) throw new Failure(failure);
}

/**
 * ESLint is the slowest check and uses one core, so `others` run beside it. With no path among `args`, it
 * takes the whole checkout.
 */
export function eslintBeside(others: () => void, args: string[]): Promise<void> {
  return beside([[toolScript("eslint", "eslint"), "--max-warnings=0", ...args]], "Failed: eslint", others);
}

/** What `types` and ESLint check, in two halves that run beside each other and beside `others`. */
export function typesAndEslintBeside(others: () => Promise<void>): Promise<void> {
  const script = join(ROOT, "tools/lint/types-and-eslint.js");
  const halves = [
    [script, "--lint=src", SYSTEM_PROJECT],
    [script, "--lint=.", "--ignore=src/", ...TOOL_PROJECTS],
  ];
  return beside(halves, "Failed: the types or ESLint", others);
}
