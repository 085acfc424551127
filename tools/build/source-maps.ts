import { dirname, join, relative, resolve, sep } from "node:path";
import type { Plugin } from "vite";

/**
 * Writes source maps that name each file as if the checkout lay in the output folder. The bundler's own
 * names lead from that folder to the checkout, and so spell out the folders of whoever built it.
 */
export function sourceMaps(root: string): Plugin {
  return {
    name: "source-maps",
    config: () => ({ build: { sourcemap: true } }),
    outputOptions: (options) => ({
      ...options,
      sourcemapPathTransform(source, mapFile) {
        const inCheckout = relative(root, resolve(dirname(mapFile), source))
          // node_modules may be a link to another place.
          .replace(/^.*?(?=node_modules)/, "");
        return relative(dirname(mapFile), join(options.dir ?? root, inCheckout)).replaceAll(sep, "/");
      },
    }),
  };
}
