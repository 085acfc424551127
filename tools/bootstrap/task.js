// The entry of every npm script: `node tools/bootstrap/task.js NAME [ARGS]` runs tools/tasks/NAME.ts.
// It runs before anything is installed, so it and all that it imports are plain JavaScript.
import { DEV_HELP, parseDemoFlags, parseDevFlags, START_HELP } from "../cli/flags.js";
import { reportFailure } from "../failure.js";
import { ensureDependencies, skipsPrepare } from "./dependencies.js";

/** @typedef {{ default: (args: string[]) => Promise<void> | void }} Task */

await reportFailure(async () => {
  const [name = "", ...args] = process.argv.slice(2);

  // Answer a question or a typing mistake now, not after a minute of installing and building.
  if (name === "start" && parseDemoFlags(args).help) {
    console.log(START_HELP);
    return;
  }
  if (name === "dev" && parseDevFlags(args).help) {
    console.log(DEV_HELP);
    return;
  }
  if (name === "prepare" && skipsPrepare(process.env, process.cwd())) return;

  ensureDependencies();
  const { register } = await import("tsx/esm/api");
  register();
  /** @type {unknown} */
  const task = await import(`../tasks/${name}.ts`);
  await /** @type {Task} */ (task).default(args);
});
