import { mkdir, writeFile } from "node:fs/promises";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "vite";
import { PLACEHOLDER_ICONS } from "./icons.ts";

/** Builds the page that `startStandIn` serves as its `clientDir`. */
export async function buildStandInClient(outDir: string): Promise<void> {
  const target = path.resolve(outDir);
  await build({
    configFile: false,
    root: fileURLToPath(new URL("client", import.meta.url)),
    logLevel: "warn",
    // Render hooks are named after classes, and people read these stack traces.
    build: {
      outDir: target,
      emptyOutDir: true,
      target: "es2023",
      minify: false,
      modulePreload: false,
      license: { fileName: "licenses.md" },
    },
  });
  const icons = path.join(target, "icons", "svg");
  await mkdir(icons, { recursive: true });
  for (const [name, svg] of Object.entries(PLACEHOLDER_ICONS)) {
    await writeFile(path.join(icons, `${name}.svg`), svg);
  }
}
