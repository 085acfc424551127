import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { join } from "node:path";
import { npmCommand } from "../../tools/bootstrap/run.js";
import { ROOT } from "../../tools/project.js";

export interface Outcome {
  status: number | null;
  /** Standard output and standard error, as a terminal shows them. */
  output: string;
}

export interface Running {
  child: ChildProcessWithoutNullStreams;
  ended: Promise<Outcome>;
  outputSoFar(): string;
}

/** What `npm test` and Vitest tell their children about this checkout, and a user's terminal would not. */
const NOT_A_USERS = /^(npm_package_|npm_config_local_prefix$|INIT_CWD$|NODE_ENV$|FOUNDRY_VTT_DATA_PATH$)/i;

export function start(program: string, args: string[], cwd: string, env: NodeJS.ProcessEnv = {}): Running {
  const inherited = Object.entries(process.env).filter(([name]) => !NOT_A_USERS.test(name));
  const child = spawn(program, args, { cwd, env: { ...Object.fromEntries(inherited), ...env } });
  child.stdin.end();
  let output = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding("utf8").on("data", (text: string) => (output += text));
  }
  const ended = new Promise<Outcome>((resolve, reject) => {
    child.on("error", reject).on("close", (status) => resolve({ status, output }));
  });
  return { child, ended, outputSoFar: () => output };
}

export function runNpm(args: string[], cwd: string, env?: NodeJS.ProcessEnv): Promise<Outcome> {
  return start(...npmCommand(args), cwd, env).ended;
}

/** Runs one of package.json's scripts. */
export function runTask(args: string[], env?: NodeJS.ProcessEnv): Promise<Outcome> {
  return start(process.execPath, [join(ROOT, "tools/bootstrap/task.js"), ...args], ROOT, env).ended;
}

/** The output of a command that must succeed. */
export async function succeed(running: Promise<Outcome>): Promise<string> {
  const { status, output } = await running;
  if (status !== 0) throw new Error(`Exit status ${status}:\n${output}`);
  return output;
}
