import { buildAll } from "../build/index.ts";
import { ROOT } from "../project.js";

/** npm runs this before it packs, and when it installs from a git URL, where nothing is built yet. */
export default async function prepare(): Promise<void> {
  // Silent, because scripts read the tarball's name from what `npm pack` prints.
  await buildAll(ROOT);
}
