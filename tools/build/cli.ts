import { chmod } from "node:fs/promises";
import { join } from "node:path";
import { build } from "vite";
import { ROOT } from "../project.js";

/** Bundles the executable, so that it needs neither TypeScript nor any library but the native one. */
export async function buildCli(outDir: string): Promise<void> {
  await build({
    configFile: false,
    root: ROOT,
    publicDir: false,
    logLevel: "warn",
    ssr: { noExternal: true, external: ["classic-level"] },
    build: {
      ssr: "tools/cli/main.ts",
      target: "node20",
      outDir,
      emptyOutDir: true,
      license: { fileName: "licenses.md" },
      rolldownOptions: {
        // ws tries these native helpers and does without them; Vite's empty substitutes would break it.
        external: ["bufferutil", "utf-8-validate"],
        output: { entryFileNames: "main.js", chunkFileNames: "[name].js" },
      },
    },
  });
  await chmod(join(outDir, "main.js"), 0o755);
}
