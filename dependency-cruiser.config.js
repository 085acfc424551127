// Which folder may import which, and no cycles. `npm run lint` checks it; docs/architecture.md gives the reasons.

// Paths are regular expressions from the checkout's root. `$1` is what the importer's brackets matched.
const TESTS = String.raw`\.(test|fixture)\.ts$`;
const GAME_RULES = "src/rules/(?:scream|frights)/";
const WORDS = "src/rules/shared/words.ts";

/** Packages that need neither Node nor Foundry. */
const LIBRARIES = [
  "valibot",
  "fflate",
  "flatqueue",
  "htmlparser2",
  "marked",
  "yaml",
  "@exodus/bytes",
  "@noble/hashes",
  "@zip.js",
  "@iconify-json",
].map(npm);

const FOUNDRY = ["src/foundry/", "src/referee/", "src/rules/shared/", "src/rules/scene/"];
const UI = ["src/ui/", ...FOUNDRY];
const NIGHT = ["src/night/", "src/rules/outline/", ...UI];
const PACKAGES = [...LIBRARIES, npm("fvtt-types")];

/** A folder imports only these. Tests are exempt; system-check and the files directly in src may import any. */
const LAYERS = {
  "src/rules/": ["src/rules/", npm("valibot"), npm("flatqueue"), "lang/en.json"],
  "src/referee/": ["src/referee/", "src/rules/shared/"],
  "src/content/": ["src/content/", "src/rules/", "system.json", ...LIBRARIES],
  "src/foundry/": [...FOUNDRY, ...PACKAGES],
  "src/ui/": [...UI, ...PACKAGES],
  "src/night/": [...NIGHT, ...PACKAGES],
  "src/games/([^/]+)/": ["src/games/$1/", "src/rules/$1/", ...NIGHT, ...PACKAGES],
  "src/features/([^/]+)/": ["src/features/$1/", "src/content/", ...NIGHT, ...PACKAGES],
};

/** A folder never imports these, even in its tests. */
const SEPARATIONS = {
  "src/rules/([^/]+)/": ["src/games/", `(?!src/rules/$1/)${GAME_RULES}`],
  "src/night/": ["src/games/", GAME_RULES],
  "src/games/([^/]+)/": ["src/games/(?!$1/)", `(?!src/rules/$1/)${GAME_RULES}`],
  "src/features/([^/]+)/": ["src/features/(?!$1/)", "src/games/", GAME_RULES],
  "src/": ["tools/stand-in/"],
  "tools/stand-in/": ["src/"],
};

/** @type {import("dependency-cruiser").IConfiguration} */
export default {
  forbidden: [
    rule("cycle", {}, { circular: true }),
    ...Object.entries(LAYERS).map(([folder, allowed]) =>
      rule("layer", { path: `^${folder}`, pathNot: TESTS }, { pathNot: anyOf(allowed) }),
    ),
    ...Object.entries(SEPARATIONS).map(([folder, banned]) =>
      rule("separation", { path: `^${folder}` }, { path: anyOf(banned) }),
    ),
    rule(
      "folder-not-in-the-table",
      { path: "^src/(?!system-check/).+/", pathNot: [TESTS, anyOf(Object.keys(LAYERS))] },
      {},
    ),
    // Such a file would be a bridge from one game's rules to the other's.
    rule("separation", { path: "^src/rules/[^/]+$", pathNot: TESTS }, { path: `^${GAME_RULES}` }),
    rule("not-for-the-browser", { path: "^src/", pathNot: TESTS }, { path: ["^tools/", "^tests/", TESTS] }),
    rule("not-for-the-browser", { path: "^src/", pathNot: TESTS }, { dependencyTypes: ["core"] }),
    // The rules know the language file's keys, through one file, and never its text.
    rule("language-keys-only", { path: "^src/rules/", pathNot: [TESTS, `^${WORDS}`] }, { path: "^lang/" }),
    rule(
      "language-keys-only",
      { path: `^${WORDS}` },
      { path: "^lang/", dependencyTypesNot: ["type-only", "type-import"] },
    ),
    // An import that cannot be followed could hide a cycle.
    rule("unresolved", {}, { couldNotResolve: true, pathNot: "^virtual:" }),
  ],
  options: {
    // Type-only imports count, in JSDoc too.
    tsPreCompilationDeps: true,
    detectJSDocImports: true,
    doNotFollow: { path: "node_modules" },
    preserveSymlinks: true,
    enhancedResolveOptions: {
      exportsFields: ["exports"],
      conditionNames: ["import", "require", "node", "default", "types"],
      mainFields: ["main", "types"],
    },
    skipAnalysisNotInRules: true,
  },
};

/** @typedef {import("dependency-cruiser").IRegularForbiddenRuleType} Rule */

/**
 * @param {string} name
 * @param {Rule["from"]} from
 * @param {Rule["to"]} to
 * @returns {Rule}
 */
function rule(name, from, to) {
  return { name, severity: "error", from, to };
}

/**
 * @param {string[]} paths
 * @returns {string}
 */
function anyOf(paths) {
  return `^(?:${paths.join("|")})`;
}

/**
 * @param {string} name
 * @returns {string}
 */
function npm(name) {
  return `node_modules/${name}/`;
}
