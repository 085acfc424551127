import { dirname, relative, resolve, sep } from "node:path";
import { ROOT } from "../project.js";

/**
 * @typedef {object} Arrow
 * @property {string} from A folder, such as "src/rules".
 * @property {string[]} [only] The folders and packages that it may import.
 * @property {string[]} [never] The folders that it may not import.
 */

/**
 * An ESLint rule that keeps imports along the given arrows. It judges the file that an import reaches, where
 * `no-restricted-imports` sees only the text, in which "../scream" may be src/scream or src/rules/scream.
 * @type {import("eslint").Rule.RuleModule}
 */
export const importArrows = {
  meta: {
    type: "problem",
    schema: { type: "array", items: { type: "object" } },
    messages: { forbidden: "{{from}} may not import {{target}}." },
  },
  create(context) {
    const file = fromRoot(context.filename);
    const arrows = /** @type {Arrow[]} */ (context.options).filter(({ from }) => isWithin(file, from));

    /**
     * @param {import("eslint").Rule.Node} node The quoted path of an import.
     * @returns {void}
     */
    function check(node) {
      if (node.type !== "Literal" || typeof node.value !== "string") return;
      const target = node.value.startsWith(".")
        ? fromRoot(resolve(dirname(context.filename), node.value))
        : node.value;
      for (const { from, only, never } of arrows) {
        const allowed = only?.some((place) => isWithin(target, place)) ?? true;
        const banned = never?.some((place) => isWithin(target, place)) ?? false;
        if (banned || !allowed) context.report({ node, messageId: "forbidden", data: { from, target } });
      }
    }

    // Imports, re-exports, import() and import types all keep their path in `source`.
    return { "Literal.source": check };
  },
};

/**
 * @param {string} path
 * @returns {string}
 */
function fromRoot(path) {
  return relative(ROOT, path).replaceAll(sep, "/");
}

/**
 * @param {string} path
 * @param {string} folder
 * @returns {boolean}
 */
function isWithin(path, folder) {
  return `${path}/`.startsWith(`${folder}/`);
}
