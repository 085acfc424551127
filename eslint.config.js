import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import tseslint from "typescript-eslint";
import { ROOT } from "./tools/project.js";

const TESTS = ["**/*.test.ts", "**/*.fixture.ts", "tests/**"];

/** What browsers and Node both have, beyond the language itself. */
const WEB_STANDARD = `
  AbortController AbortSignal atob Blob btoa CompressionStream crypto DecompressionStream File ReadableStream
  structuredClone TextDecoder TextEncoder TransformStream URL URLSearchParams WritableStream
`;

/**
 * Allows only the language's own globals and those named, as values or as types: no DOM, no Foundry, no Node.
 * @param {string[]} files
 * @param {string} names
 * @returns {import("eslint").Linter.Config}
 */
function pure(files, names) {
  const globals = Object.fromEntries(
    names
      .trim()
      .split(/\s+/)
      .map((name) => [name, "readonly"]),
  );
  return {
    files,
    ignores: TESTS,
    languageOptions: { parserOptions: { lib: ["esnext"] }, globals },
    rules: { "no-undef": ["error", { typeof: true }], "no-restricted-globals": ["error", "globalThis"] },
  };
}

export default defineConfig(
  globalIgnores(["dist/", "build/", "release/", "test-results/", ".stand-in/"]),
  { linterOptions: { reportUnusedDisableDirectives: "error" } },
  js.configs.recommended,
  tseslint.configs.strictTypeChecked,
  {
    languageOptions: { parserOptions: { project: true, tsconfigRootDir: ROOT } },
    rules: {
      eqeqeq: "error",
      // The compiler knows each folder's globals, in JavaScript files too.
      "no-undef": "off",
      // Foundry's typings are configured by merging namespaces.
      "@typescript-eslint/no-namespace": ["error", { allowDeclarations: true }],
      // An open list starts as an empty interface, which other files merge their entries into.
      "@typescript-eslint/no-empty-object-type": ["error", { allowInterfaces: "always" }],
      // Foundry puts a data model's fields on its instances, which an interface of the same name tells the compiler.
      "@typescript-eslint/no-unsafe-declaration-merging": "off",
      // A type parameter can tie two values together without being named twice in a signature.
      "@typescript-eslint/no-unnecessary-type-parameters": "off",
      // The project has no enums, and this is the slowest rule.
      "@typescript-eslint/no-unsafe-enum-assignment": "off",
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
  pure(["src/rules/**", "src/referee/**"], "structuredClone"),
  pure(["src/content/**"], WEB_STANDARD),
  { files: TESTS, extends: [tseslint.configs.disableTypeChecked] },
);
