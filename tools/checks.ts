import { spawn } from "node:child_process";
import { once } from "node:events";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { succeeds } from "./bootstrap/run.js";
import { Failure } from "./failure.js";
import { ROOT } from "./project.js";
import { readJson } from "./read-json.js";

/** Each folder with its own globals: Foundry's, Node's, and the stand-in's server and browser code. */
const TYPESCRIPT_PROJECTS = [
  "tsconfig.json",
  "tools/tsconfig.json",
  "tools/stand-in/tsconfig.json",
  "tools/stand-in/client/tsconfig.json",
];

const ESLINT_FLAGS = ["--max-warnings=0"];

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

/** With no path among `args`, ESLint takes the whole checkout. */
export function eslint(args: string[] = []): void {
  runTool("eslint", "eslint", [...ESLINT_FLAGS, ...args]);
}

export function types(): void {
  for (const project of TYPESCRIPT_PROJECTS) runTool("typescript", "tsc", ["--project", project]);
}

/** ESLint and the compiler each use one core, so they run side by side. */
export async function lintAndTypes(): Promise<void> {
  const lint = spawn(process.execPath, [toolScript("eslint", "eslint"), ...ESLINT_FLAGS], {
    cwd: ROOT,
    stdio: "inherit",
  });
  const linted = once(lint, "exit");
  try {
    types();
  } finally {
    await linted;
  }
  if (lint.exitCode !== 0) throw new Failure("Failed: eslint");
}
