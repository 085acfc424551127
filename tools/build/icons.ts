import { createRequire } from "node:module";
import type { Plugin } from "vite";
import { readJson } from "../read-json.js";

const PUBLIC_ID = "virtual:icons.css";
const RESOLVED_ID = `\0${PUBLIC_ID}`;
const FOLDER = "assets/icons";
const SIZE = 512;

type IconChoices = Record<string, { icon: string }>;

interface IconSet {
  icons: Partial<Record<string, { body: string }>>;
}

/** Draws each chosen icon. Foundry also puts them on the map, where an SVG needs an explicit size. */
export function drawIcons(choices: IconChoices): Map<string, string> {
  // `require` parses these megabytes once, however often a watcher rebuilds.
  const set = createRequire(import.meta.url)("@iconify-json/game-icons/icons.json") as IconSet;
  const drawings = new Map<string, string>();
  for (const [name, { icon }] of Object.entries(choices)) {
    if (!/^[\w-]+$/.test(name)) throw new Error(`The icon name "${name}" cannot be a class and a file name.`);
    const body = set.icons[icon]?.body;
    if (body === undefined) throw new Error(`The icon "${name}" asks for "${icon}", which game-icons lacks.`);
    drawings.set(
      name,
      `<svg xmlns="http://www.w3.org/2000/svg" width="${SIZE}" height="${SIZE}" viewBox="0 0 ${SIZE} ${SIZE}">` +
        `${body.replaceAll("currentColor", "#fff")}</svg>\n`,
    );
  }
  return drawings;
}

/** Serves `virtual:icons.css`, one mask rule for each entry of `choicesFile`, and emits the SVGs. */
export function icons(choicesFile: string): Plugin {
  return {
    name: "icons",
    // The pictures exist only in the output, so their addresses must pass through untouched.
    config: () => ({ build: { rolldownOptions: { external: [new RegExp(`^\\./${FOLDER}/`)] } } }),
    resolveId: (id) => (id === PUBLIC_ID ? RESOLVED_ID : null),
    load(id) {
      if (id !== RESOLVED_ID) return null;
      this.addWatchFile(choicesFile);
      const rules: string[] = [];
      for (const [name, source] of drawIcons(readJson(choicesFile) as IconChoices)) {
        const fileName = `${FOLDER}/${name}.svg`;
        this.emitFile({ type: "asset", fileName, source });
        rules.push(`.sth-icon--${name} { mask-image: url(./${fileName}) }`);
      }
      return rules.join("\n");
    },
  };
}
