// The system's code, styles and static files. `npm run build` adds the compendium packs.
import { join } from "node:path";
import { defineConfig } from "vite";
import { icons } from "./tools/build/icons.ts";
import { sounds } from "./tools/build/sounds.ts";
import { sourceMaps } from "./tools/build/source-maps.ts";
import { staticFiles } from "./tools/build/static-files.ts";
import { buildFolders, ROOT, SYSTEM_ID } from "./tools/project.js";

/**
 * Foundry saves a document's chosen sheet under the name of its class, and a stack that is pasted into a bug
 * report has only the names in the script. Variables are still shortened: keeping them adds a sixth to the size.
 */
const NAMES = { class: true, function: true };

export default defineConfig({
  root: ROOT,
  publicDir: false,
  // Foundry may be served under a route prefix, so every address is relative to the file that holds it.
  base: "./",
  experimental: { renderBuiltUrl: (file) => `./${file}` },
  plugins: [
    icons(join(ROOT, "src/icons.json")),
    sounds(),
    sourceMaps(ROOT),
    staticFiles(ROOT, {
      "system.json": "system.json",
      LICENSE: "LICENSE",
      "README.md": "README.md",
      "CREDITS.md": "CREDITS.md",
      lang: "lang",
      templates: "templates",
      "src/assets": "assets",
      "node_modules/@fontsource/barlow/LICENSE": "licenses/barlow.txt",
      "node_modules/@fontsource/protest-revolution/LICENSE": "licenses/protest-revolution.txt",
    }),
  ],
  build: {
    outDir: buildFolders(ROOT).system,
    emptyOutDir: true,
    // Older targets rewrite light-dark() into variables that Foundry's themes do not set.
    target: ["chrome123", "firefox127", "safari17.5"],
    lib: { entry: "src/main.ts", formats: ["es"], fileName: () => `${SYSTEM_ID}.js`, cssFileName: SYSTEM_ID },
    minify: false,
    cssMinify: true,
    license: { fileName: "licenses/libraries.md" },
    rolldownOptions: {
      output: {
        // Library mode would otherwise keep the white space.
        minify: { compress: { keepNames: NAMES }, mangle: { keepNames: NAMES } },
        comments: false,
        // All that start-up needs is one file, which compresses better than the dozen it would be.
        codeSplitting: { groups: [{ name: "start", tags: ["$initial"] }] },
        chunkFileNames: "chunks/[name]-[hash].js",
        assetFileNames: ({ names }) =>
          names.some((name) => /\.woff2?$/.test(name)) ? "fonts/[name][extname]" : "[name][extname]",
      },
    },
  },
});
