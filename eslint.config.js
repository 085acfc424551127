import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import tseslint from "typescript-eslint";
import { importArrows } from "./tools/lint/imports.js";
import { ROOT } from "./tools/project.js";

const TESTS = ["**/*.test.ts", "**/*.fixture.ts", "tests/**"];

/**
 * Arrows that bind tests too.
 * @type {import("./tools/lint/imports.js").Arrow[]}
 */
const SEPARATIONS = [
  { from: "src/scream", never: ["src/frights", "src/rules/frights"] },
  { from: "src/frights", never: ["src/scream", "src/rules/scream"] },
  { from: "src/rules/scream", never: ["src/rules/frights"] },
  { from: "src/rules/frights", never: ["src/rules/scream"] },
  { from: "src/scenarios", never: ["src/scream", "src/frights", "src/rules/scream", "src/rules/frights"] },
  { from: "src", never: ["tools/stand-in"] },
  { from: "tools/stand-in", never: ["src"] },
];

/** @type {import("./tools/lint/imports.js").Arrow[]} */
const PURE_LAYERS = [
  { from: "src/rules", only: ["src/rules", "valibot"] },
  { from: "src/referee", only: ["src/referee", "src/rules"] },
];

export default defineConfig(
  globalIgnores(["dist/", "build/", "release/", "test-results/", ".stand-in/"]),
  { linterOptions: { reportUnusedDisableDirectives: "error" } },
  js.configs.recommended,
  tseslint.configs.strictTypeChecked,
  {
    plugins: { local: { rules: { "import-arrows": importArrows } } },
    languageOptions: { parserOptions: { project: true, tsconfigRootDir: ROOT } },
    rules: {
      eqeqeq: "error",
      "local/import-arrows": ["error", ...SEPARATIONS, ...PURE_LAYERS],
      // The compiler knows each folder's globals, in JavaScript files too.
      "no-undef": "off",
      // Foundry's typings are configured by merging namespaces.
      "@typescript-eslint/no-namespace": ["error", { allowDeclarations: true }],
      // It misfires on `rolls: [roll]`.
      "@typescript-eslint/no-unsafe-class-instance-assignment": "off",
      "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_", ignoreRestSiblings: true }],
      "@typescript-eslint/restrict-template-expressions": [
        "error",
        { allowNumber: true, allowAny: false, allowBoolean: false, allowNullish: false, allowRegExp: false },
      ],
      // ApplicationV2 binds its static action handlers itself.
      "@typescript-eslint/unbound-method": ["error", { ignoreStatic: true }],
    },
  },
  {
    files: ["**/*.ts"],
    ignores: TESTS,
    rules: {
      // explicit-function-return-type would also ask for it on arrows that build a schema, whose type is inferred.
      "no-restricted-syntax": [
        "error",
        {
          selector:
            ":matches(FunctionDeclaration, MethodDefinition[kind=/^(method|get)$/] > .value):not([returnType])",
          message: "Declare the return type.",
        },
      ],
    },
  },
  {
    files: ["*.config.{js,ts}"],
    languageOptions: { parserOptions: { project: "tools/tsconfig.json" } },
  },
  {
    // Only the language's own globals, as values or as types: no DOM, no Foundry, no Node.
    files: ["src/rules/**", "src/referee/**"],
    ignores: TESTS,
    languageOptions: { parserOptions: { lib: ["esnext"] }, globals: { structuredClone: "readonly" } },
    rules: { "no-undef": ["error", { typeof: true }], "no-restricted-globals": ["error", "globalThis"] },
  },
  {
    files: TESTS,
    extends: [tseslint.configs.disableTypeChecked],
    rules: { "local/import-arrows": ["error", ...SEPARATIONS] },
  },
);
