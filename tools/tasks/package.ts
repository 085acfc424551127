import { join } from "node:path";
import { buildSystem } from "../build/system.ts";
import { versionIn } from "../build/version.ts";
import { parseFlags, userPath } from "../cli/flags.js";
import { Failure } from "../failure.js";
import { buildFolders, ROOT } from "../project.js";
import { type Addresses, MANIFEST_NAME, releaseAddresses, ZIP_NAME } from "../release/addresses.ts";
import { writeRelease } from "../release/write-release.ts";

const HELP = `Usage: npm run package -- [--repository URL --tag TAG] [--out DIR]

Builds the system into DIR/dist and writes DIR/release/${ZIP_NAME} and ${MANIFEST_NAME}.
DIR is the checkout unless given. With a GitHub repository and a tag, the manifest gets the addresses
that Foundry installs and updates from.`;

export default async function packageRelease(args: string[]): Promise<void> {
  const { help, values } = parseFlags(args, ["repository", "tag", "out"]);
  if (help) {
    console.log(HELP);
    return;
  }
  const addresses = addressesFrom(values.repository, values.tag);
  const base = values.out === undefined ? ROOT : userPath(values.out);
  const { system } = buildFolders(base);
  const releaseDir = join(base, "release");

  await buildSystem(system);
  await writeRelease(system, releaseDir, addresses);
  console.log(`Wrote ${ZIP_NAME} and ${MANIFEST_NAME} in ${releaseDir}`);
}

function addressesFrom(repository: string | undefined, tag: string | undefined): Addresses | undefined {
  if (repository === undefined && tag === undefined) return undefined;
  if (repository === undefined || tag === undefined) throw new Failure("--repository and --tag go together.");
  return releaseAddresses(repository, tag, versionIn(join(ROOT, MANIFEST_NAME)));
}
