import { cpSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../tools/project.js";

const GENERATED = [".git", ".stand-in", "build", "dist", "node_modules", "release", "test-results"];

/** Copies the source as it stands, committed or not, without what is built or installed. */
export function copySource(to: string): void {
  // Not cpSync's filter: on Windows, Node 20 gives it paths that start with \\?\ and so match nothing.
  for (const name of readdirSync(ROOT)) {
    if (!GENERATED.includes(name)) cpSync(join(ROOT, name), join(to, name), { recursive: true });
  }
}
