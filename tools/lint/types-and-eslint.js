// `node types-and-eslint.js --lint=PATH [--ignore=PATTERN] TSCONFIG...` does what tsc and ESLint do, in one
// process, so that ESLint's rules reuse the types that the compiler has worked out. It is plain JavaScript
// because tsx would slow the loading of both.
import { relative, resolve, sep } from "node:path";
import { parseArgs } from "node:util";
import { ESLint } from "eslint";
import ts from "typescript";

const { values, positionals: projects } = parseArgs({
  options: {
    lint: { type: "string", default: "." },
    ignore: { type: "string", multiple: true, default: [] },
  },
  allowPositionals: true,
});

/** @param {readonly ts.Diagnostic[]} errors */
function report(errors) {
  if (errors.length === 0) return;
  process.exitCode = 1;
  console.error(ts.formatDiagnostics(errors, ts.createCompilerHost({})));
}

/**
 * Checks a project's types, and gives the settings with which ESLint reads its files from the same program.
 * @param {string} project
 * @returns {import("eslint").Linter.Config}
 */
function compile(project) {
  const host = {
    ...ts.sys,
    onUnRecoverableConfigFileDiagnostic: (/** @type {ts.Diagnostic} */ error) => {
      report([error]);
    },
  };
  const config = ts.getParsedCommandLineOfConfigFile(resolve(project), undefined, host);
  if (config === undefined) throw new Error(`${project} cannot be read.`);
  const program = ts.createProgram({
    rootNames: config.fileNames,
    options: config.options,
    configFileParsingDiagnostics: ts.getConfigFileParsingDiagnostics(config),
  });
  report(ts.getPreEmitDiagnostics(program));
  return {
    files: config.fileNames.map((file) => relative(".", file).replaceAll(sep, "/")),
    languageOptions: { parserOptions: { project: false, programs: [program] } },
  };
}

const eslint = new ESLint({ overrideConfig: projects.map(compile), ignorePatterns: values.ignore });
const results = await eslint.lintFiles(values.lint);
if (results.some(({ messages }) => messages.length > 0)) {
  process.exitCode = 1;
  console.error(await (await eslint.loadFormatter()).format(results));
}
