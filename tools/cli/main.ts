#!/usr/bin/env node
// The package's executable. It runs as a bundle in build/cli/, two folders below the package's root.
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { versionIn } from "../build/version.ts";
import { Failure, reportFailure } from "../failure.js";
import { currentMachine, userDataHome } from "../installer/machine.ts";
import { buildFolders, SYSTEM_ID } from "../project.js";
import { DEMO_FLAGS_HELP, parseDemoFlags, parseFlags, userPath } from "./flags.js";
import { install } from "./install.ts";

const HELP = `Usage: ${SYSTEM_ID} install [--data DIR]
       ${SYSTEM_ID} demo [--port N] [--data DIR] [--foundry 13|14] [--players N]
       ${SYSTEM_ID} pack ZIP [--out DIR]
       ${SYSTEM_ID} --help | --version

install copies the system into Foundry's data folder, as DIR/Data/systems/${SYSTEM_ID}.

  --data DIR       Foundry's "User Data Path"; looked for in the usual places unless given

pack turns a shared scenario's zip into a module with a compiled Adventure compendium.

  --out DIR        where to put the module's folder, such as Foundry's Data/modules (default: here)

demo serves the system on a stand-in for Foundry, to play in a browser on this computer.

${DEMO_FLAGS_HELP}`;

const packageRoot = fileURLToPath(new URL("../..", import.meta.url));
const folders = buildFolders(packageRoot);

await reportFailure(async () => {
  const [command, ...args] = process.argv.slice(2);
  switch (command) {
    case "install": {
      const { help, values } = parseFlags(args, ["data"]);
      if (help) break;
      await install(folders.system, values.data === undefined ? undefined : userPath(values.data));
      return;
    }
    case "demo": {
      const flags = parseDemoFlags(args);
      if (flags.help) break;
      // Loaded on demand, so that `install` works where the native database module does not.
      const { demo } = await import("./demo.ts");
      await demo(folders, flags, join(userDataHome(currentMachine()), SYSTEM_ID));
      return;
    }
    case "pack": {
      const { help, values, operands } = parseFlags(args, ["out"], 1);
      if (help) break;
      if (operands[0] === undefined) throw new Failure(`Name the zip: ${SYSTEM_ID} pack ZIP [--out DIR]`);
      const { pack } = await import("./pack.ts");
      const folder = await pack(userPath(operands[0]), userPath(values.out ?? "."));
      console.log(
        `Wrote ${folder}\nPut it in Foundry's Data/modules, restart Foundry and enable the module.`,
      );
      return;
    }
    case "--version":
    case "-v":
      console.log(versionIn(join(packageRoot, "package.json")));
      return;
    case undefined:
    case "help":
    case "--help":
    case "-h":
      break;
    default:
      throw new Failure(`Unknown command "${command}".\n\n${HELP}`);
  }
  console.log(HELP);
});
