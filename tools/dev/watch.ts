import { join } from "node:path";
import { build, type Plugin, type Rolldown } from "vite";
import { ROOT } from "../project.js";
import { changesOnly } from "./changes-only.ts";

/** The bundler watches only what it has read, and so would miss a file that is made after its import. */
const WATCH_NEW_FILES: Plugin = {
  name: "watch-new-files",
  buildStart() {
    this.addWatchFile(join(ROOT, "src"));
  },
};

/**
 * Rebuilds all but the packs and their pictures into `outDir`, now and after each save. A build that fails
 * writes nothing, and the next save tries again.
 */
export async function watchSystem(outDir: string, onChange?: () => void): Promise<void> {
  let changed = false;
  const watcher = (await build({
    configFile: join(ROOT, "vite.config.ts"),
    logLevel: "warn",
    plugins: [WATCH_NEW_FILES, changesOnly(outDir, () => (changed = true))],
    // An editor may save in several steps, and the delay makes one build of them.
    build: { outDir, emptyOutDir: false, watch: { buildDelay: 50 } },
  })) as Rolldown.RolldownWatcher;

  let watching = false;
  watcher.on("event", (event) => {
    // Vite has just printed the reason.
    if (event.code === "ERROR") console.error("Not rebuilt. Mend that and save again.");
    if (event.code !== "BUNDLE_END") return;
    if (changed) onChange?.();
    console.log(watching ? `Rebuilt in ${event.duration} ms.` : "Watching src, templates and lang.");
    changed = false;
    watching = true;
  });
}
