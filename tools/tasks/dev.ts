import { parseDevFlags } from "../cli/flags.js";
import { stopWithParent } from "../cli/stop-with-parent.ts";
import { developInFoundry } from "../dev/in-foundry.ts";
import { developOnStandIn } from "../dev/on-stand-in.ts";

export default async function dev(args: string[]): Promise<void> {
  stopWithParent();
  const flags = parseDevFlags(args);
  await (flags.install ? developInFoundry(flags.data) : developOnStandIn(flags));
}
