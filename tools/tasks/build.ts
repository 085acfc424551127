import { buildAll } from "../build/index.ts";
import { parseFlags, userPath } from "../cli/flags.js";
import { ROOT } from "../project.js";

const HELP = `Usage: npm run build -- [--out DIR]

Builds the system into DIR/dist, and the stand-in and the executable into DIR/build, replacing what is
there. DIR is the checkout unless given.`;

export default async function build(args: string[]): Promise<void> {
  const { help, values } = parseFlags(args, ["out"]);
  if (help) {
    console.log(HELP);
    return;
  }
  const { system } = await buildAll(values.out === undefined ? ROOT : userPath(values.out));
  console.log(`Built ${system}`);
}
