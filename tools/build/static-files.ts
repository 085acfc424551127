import { existsSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import type { Plugin } from "vite";
import { isFolder, listFiles } from "../files.ts";

/** Dot files, and what file managers leave behind. */
const LITTER = /(^|\/)(\.|Thumbs\.db$|desktop\.ini$)/;

/**
 * Copies files and folders into the output unchanged: `copies` maps a path under `root` to its path there.
 * A source that is not there adds nothing; tests/release checks what a release must hold.
 */
export function staticFiles(root: string, copies: Record<string, string>): Plugin {
  return {
    name: "static-files",
    buildStart() {
      for (const [from, to] of Object.entries(copies)) {
        const source = join(root, from);
        if (!existsSync(source)) continue;
        // Watching a folder notices the files that are added to it.
        this.addWatchFile(source);
        const paths = isFolder(source) ? listFiles(source).filter((path) => !LITTER.test(path)) : [""];
        for (const path of paths) {
          const file = join(source, path);
          this.emitFile({ type: "asset", fileName: posix.join(to, path), source: readFileSync(file) });
        }
      }
    },
  };
}
