// Slips that the compiler must catch. Each is made in memory, in a file of its own, and all are compiled at once.
import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import ts from "typescript";
import { beforeAll, expect, test } from "vitest";
import { ROOT } from "../../tools/project.js";

/** The file, the text there, what the slip makes of it, what the compiler must name, and where if elsewhere. */
const SLIPS = {
  "a misspelt command": ["games/scream/choices/director.ts", 'type: "askRoll"', 'type: "askRol"', "askRol"],
  "a misspelt action": ["features/board/sheet.ts", 'type: "openShelf"', 'type: "openShelv"', "openShelv"],
  "a misspelt language key": ["features/credits/poster.ts", '"Credits.quote"', '"Credits.qoute"', "qoute"],
  "a misspelt refusal reason": ["rules/scream/fate.ts", '"notDying"', '"notDieing"', "notDieing"],
  "a field dropped from a schema": ["games/scream/data/schemas.ts", "answered: flag(),", "", "answered"],
  "a field dropped from a nested schema": ["night/model.ts", ", foolish: integer(0)", "", "foolish"],
  "a misspelt key in a card's view": ["games/scream/chat/hope.ts", "spent: event", "spnet: event", "spnet"],
  "a misspelt key in a window's view": ["features/casting/window.ts", "{ limit: MAX", "{ limt: MAX", "limt"],
  "a HOPE move with no words": [
    "rules/scream/hope.ts",
    "  resilient: {",
    '  secondWind: { cost: 1, effect: "takeBackHit" },\n  resilient: {',
    "secondWind",
    "games/scream/names.ts",
  ],
  "a kind of map edit that nothing applies": [
    "rules/scene/types.ts",
    "  playing: boolean;",
    "  fog: boolean;\n  playing: boolean;",
    "fog",
    "foundry/scene/edits.ts",
  ],
};

const inSource = (file) => join(ROOT, "src", file);
let program;

beforeAll(() => {
  const slipped = new Map(
    Object.values(SLIPS).map(([file, right, wrong]) => [
      inSource(file),
      readFileSync(inSource(file), "utf8").replace(right, wrong),
    ]),
  );
  const { config } = ts.readConfigFile(join(ROOT, "tsconfig.json"), ts.sys.readFile);
  const { options, fileNames } = ts.parseJsonConfigFileContent(config, ts.sys, ROOT);
  const host = ts.createCompilerHost(options);
  host.readFile = (file) => slipped.get(resolve(file)) ?? ts.sys.readFile(file);
  program = ts.createProgram(fileNames, { ...options, noErrorTruncation: true }, host);
});

test.each(Object.entries(SLIPS))("%s does not compile", (_, [file, , , named, caughtIn = file]) => {
  const errors = program.getSemanticDiagnostics(program.getSourceFile(inSource(caughtIn)));
  const messages = errors.map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, "\n"));
  expect(messages.some((message) => message.includes(named))).toBe(true);
});
