import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "vite";

/**
 * Writes only the files that differ from those in `outDir`, since Foundry's hot reload acts on every write,
 * and removes those that the last build made and this one does not. `onChange` is told of each.
 */
export function changesOnly(outDir: string, onChange: () => void): Plugin {
  let previous: string[] = [];
  return {
    name: "changes-only",
    generateBundle: {
      order: "post",
      handler(_options, bundle) {
        for (const name of previous.filter((each) => !(each in bundle))) {
          rmSync(join(outDir, name), { force: true });
          onChange();
        }
        previous = Object.keys(bundle);
        for (const [name, output] of Object.entries(bundle)) {
          const file = join(outDir, name);
          const bytes = Buffer.from(output.type === "chunk" ? output.code : output.source);
          if (existsSync(file) && bytes.equals(readFileSync(file))) Reflect.deleteProperty(bundle, name);
          else onChange();
        }
      },
    },
  };
}
