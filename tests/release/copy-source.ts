import { cpSync } from "node:fs";
import { relative } from "node:path";
import { ROOT } from "../../tools/project.js";

/** Copies the source as it stands, committed or not, without what is built or installed. */
export function copySource(to: string): void {
  const generated = [".git", ".stand-in", "build", "dist", "node_modules", "release", "test-results"];
  cpSync(ROOT, to, { recursive: true, filter: (path) => !generated.includes(relative(ROOT, path)) });
}
