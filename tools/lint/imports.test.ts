// dependency-cruiser.config.js, run as `npm run lint` runs it, on a tree that holds one import for each case.
import { spawnSync } from "node:child_process";
import { posix } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { importsCommand } from "../checks.ts";
import { removeFolder, temporaryFolder, writeTree } from "../scratch.fixture.ts";

const RULES = ["rules/shared", "rules/scene", "rules/scream", "rules/frights"];
const FOUNDRY = ["foundry", "referee", "rules/shared", "rules/scene"];
const NIGHT = ["night", "ui", ...FOUNDRY];
const GAMES = ["games/scream", "games/frights"];
const FEATURES = ["features/board", "features/dock"];
const FOLDERS = [...new Set([...RULES, ...NIGHT, ...GAMES, ...FEATURES, "content", "system-check", "."])];

/** Every folder of src, and all that it may import. */
const MAY_IMPORT: Record<string, string[]> = {
  "rules/shared": ["rules/shared", "rules/scene"],
  "rules/scene": ["rules/shared", "rules/scene"],
  "rules/scream": ["rules/shared", "rules/scene", "rules/scream"],
  "rules/frights": ["rules/shared", "rules/scene", "rules/frights"],
  referee: ["referee", "rules/shared"],
  content: ["content", ...RULES],
  foundry: FOUNDRY,
  ui: ["ui", ...FOUNDRY],
  night: NIGHT,
  "games/scream": ["games/scream", "rules/scream", ...NIGHT],
  "games/frights": ["games/frights", "rules/frights", ...NIGHT],
  "features/board": ["features/board", "content", ...NIGHT],
  "features/dock": ["features/dock", "content", ...NIGHT],
  "system-check": FOLDERS,
  ".": FOLDERS,
};

/** A file, what it imports, and the rule that it breaks, if any. */
const CASES: [from: string, to: string, rule?: string][] = [
  ["src/rules/shared/a.ts", "valibot"],
  ["src/rules/shared/b.ts", "fflate", "layer"],
  ["src/rules/shared/c.ts", "node:fs", "not-for-the-browser"],
  ["src/rules/shared/d.ts", "system.json", "layer"],
  ["src/rules/a.ts", "src/rules/scream/target.ts", "separation"],
  ["src/referee/a.ts", "valibot", "layer"],
  ["src/referee/b.ts", "fs", "not-for-the-browser"],
  ["src/content/a.ts", "fflate"],
  ["src/content/b.ts", "system.json"],
  ["src/content/c.ts", "node:path", "not-for-the-browser"],
  ["src/content/d.ts", "sharp", "layer"],
  ["src/content/e.ts", "lang/en.json", "layer"],
  ["src/ui/a.ts", "valibot"],
  ["src/ui/b.ts", "src/ui/target.fixture.ts", "not-for-the-browser"],
  ["src/ui/c.ts", "not-installed", "unresolved"],
  ["src/elsewhere/a.ts", "src/ui/target.ts", "folder-not-in-the-table"],
  ["src/a.ts", "virtual:icons.css"],
  ["src/b.ts", "tools/target.ts", "not-for-the-browser"],
  ["src/system-check/a.ts", "tools/target.ts", "not-for-the-browser"],
  ["tools/a.ts", "src/content/target.ts"],
  ["tools/stand-in/a.ts", "src/rules/shared/target.ts", "separation"],
  ["tools/stand-in/a.test.ts", "src/rules/shared/target.ts", "separation"],

  ["src/rules/a.test.ts", "src/rules/scream/target.ts"],
  ["src/rules/b.test.ts", "src/rules/frights/target.ts"],
  ["src/rules/shared/a.test.ts", "node:fs"],
  ["src/rules/shared/b.test.ts", "lang/en.json"],
  ["src/rules/shared/c.test.ts", "src/rules/scream/target.ts", "separation"],
  ["src/rules/scene/a.fixture.ts", "src/rules/frights/target.ts", "separation"],
  ["src/rules/scream/a.test.ts", "src/referee/target.ts"],
  ["src/rules/scream/b.test.ts", "src/rules/frights/target.ts", "separation"],
  ["src/referee/a.test.ts", "src/rules/scream/target.ts"],
  ["src/content/a.fixture.ts", "tools/target.ts"],
  ["src/content/a.test.ts", "tools/stand-in/target.ts", "separation"],
  ["src/night/a.test.ts", "src/games/scream/target.ts", "separation"],
  ["src/night/b.test.ts", "src/rules/scream/target.ts", "separation"],
  ["src/games/scream/a.test.ts", "src/content/target.ts"],
  ["src/games/scream/b.test.ts", "src/games/frights/target.ts", "separation"],
  ["src/games/scream/a.fixture.ts", "src/rules/frights/target.ts", "separation"],
  ["src/features/board/a.test.ts", "src/features/dock/target.ts", "separation"],
  ["src/features/board/b.test.ts", "src/games/scream/target.ts", "separation"],
];

/** The ways to import `./first.js`. Each closes a cycle. */
const CYCLES = {
  "static.ts": 'import "./first.js";',
  "re-export.ts": 'export * from "./first.js";',
  "type-only.ts": 'import type { A } from "./first.js";',
  "type-re-export.ts": 'export type { A } from "./first.js";',
  "inline-type.ts": 'export type B = import("./first.js").A;',
  "dynamic.ts": 'export const later = () => import("./first.js");',
  "jsdoc.js": '/** @type {import("./first.js").A} */\nexport let a;',
};
const CYCLE_HOMES = ["src/ui", "tools"];

const KEYS = 'import type words from "../../../lang/en.json";';
const WORDS = "src/rules/shared/words.ts";

interface Violation {
  from: string;
  rule: { name: string };
  cycle?: { name: string }[];
}

const folders: string[] = [];
let violations: Violation[];

function cruise(tree: Record<string, string>): Violation[] {
  const cwd = temporaryFolder();
  folders.push(cwd);
  writeTree(cwd, { "tools/": "", "lang/en.json": "{}", "system.json": "{}", ...tree });
  const { stdout } = spawnSync(process.execPath, [...importsCommand(), "--output-type=json"], {
    cwd,
    encoding: "utf8",
  });
  return JSON.parse(stdout).summary.violations;
}

function rulesBrokenBy(file: string, found = violations): string[] {
  return found.filter(({ from }) => from === file).map(({ rule }) => rule.name);
}

function importing(from: string, to: string): Record<string, string> {
  if (!/\.(ts|json)$/.test(to)) return { [from]: `import "${to}";` };
  return { [from]: `import "./${posix.relative(posix.dirname(from), to)}";`, [to]: "{}" };
}

function importer(from: string, to: string): string {
  return posix.join("src", from, `to-${FOLDERS.indexOf(to)}.ts`);
}

beforeAll(() => {
  const parts = [
    ...["valibot", "fflate", "sharp"].map((name) => ({ [`node_modules/${name}/index.js`]: "" })),
    ...FOLDERS.flatMap((from) =>
      FOLDERS.map((to) => importing(importer(from, to), posix.join("src", to, "target.ts"))),
    ),
    ...CASES.map(([from, to]) => importing(from, to)),
    ...CYCLE_HOMES.flatMap((home) =>
      Object.entries(CYCLES).map(([name, code], index) => ({
        [`${home}/${index}/first.js`]: `import "./${name}";`,
        [`${home}/${index}/${name}`]: code,
      })),
    ),
    { [WORDS]: KEYS, "src/rules/shared/other-words.ts": KEYS },
  ];
  violations = cruise(Object.assign({}, ...parts));
});

afterAll(() => folders.forEach(removeFolder));

test.for(FOLDERS)("src/%s may import exactly what the table says", (from) => {
  const allowed = FOLDERS.filter((to) => rulesBrokenBy(importer(from, to)).length === 0);
  expect(allowed.toSorted()).toEqual(MAY_IMPORT[from]?.toSorted());
});

test.for(CASES.filter(([, , rule]) => !rule))("%s may import %s", ([from]) => {
  expect(rulesBrokenBy(from)).toEqual([]);
});

test.for(CASES.filter(([, , rule]) => rule))("%s may not import %s", ([from, , rule]) => {
  expect(rulesBrokenBy(from)).toContain(rule);
});

test.for(Object.keys(CYCLES))("a cycle through %s is reported, in src and in tools", (file) => {
  const inCycles = violations.flatMap(({ cycle = [] }) => cycle.map(({ name }) => name));
  const index = Object.keys(CYCLES).indexOf(file);
  for (const home of CYCLE_HOMES) expect(inCycles).toContain(`${home}/${index}/${file}`);
});

test("the rules import the language file in one place, and only its type", () => {
  expect(rulesBrokenBy(WORDS)).toEqual([]);
  expect(rulesBrokenBy("src/rules/shared/other-words.ts")).toEqual(["language-keys-only"]);
  expect(rulesBrokenBy(WORDS, cruise(importing(WORDS, "lang/en.json")))).toEqual(["language-keys-only"]);
});
