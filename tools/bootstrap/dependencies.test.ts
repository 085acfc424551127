import { expect, onTestFinished, test, vi } from "vitest";
import { scratch } from "../scratch.fixture.ts";
import { dependencyState, installEnvironment, SKIP_PREPARE, skipsPrepare } from "./dependencies.js";
import { succeeds } from "./run.js";

const LOCK = JSON.stringify({
  packages: {
    "": { version: "9.9.9" },
    "node_modules/needed": { version: "1.0.0", dev: true },
    "node_modules/other-platform": { version: "1.0.0", optional: true },
  },
});
const FINISHED = { "node_modules/.package-lock.json": "{}" };

function needed(version: string): Record<string, string> {
  return { "node_modules/needed/package.json": JSON.stringify({ version }) };
}

test.for([
  ["a fresh clone", "absent", {}],
  ["an interrupted install", "absent", needed("1.0.0")],
  ["a production-only install", "stale", FINISHED],
  ["an older install", "stale", { ...FINISHED, ...needed("0.9.0") }],
  ["a full install", "current", { ...FINISHED, ...needed("1.0.0") }],
] as const)("%s is %s", ([, state, files]) => {
  expect(dependencyState(scratch({ "package-lock.json": LOCK, ...files }))).toBe(state);
});

test.for(["npm_config_allow_scripts", "NPM_CONFIG_ALLOW_SCRIPTS"])(
  "our install does not inherit %s",
  (name) => {
    onTestFinished(() => void vi.unstubAllEnvs());
    vi.stubEnv(name, "scream-the-horror");
    vi.stubEnv("npm_config_offline", "true");
    const check = `process.exit(!process.env.${name} && process.env.npm_config_offline ? 0 : 1)`;
    expect(succeeds(process.execPath, ["-e", check], { env: installEnvironment(process.env) })).toBe(true);
  },
);

test.for([
  ["npm install in a checkout", { INIT_CWD: "/clone" }, false],
  ["our own install", { [SKIP_PREPARE]: "1" }, true],
  ["npm's install in its clone of a git URL", { _PACOTE_NO_PREPARE_: "url", INIT_CWD: "/clone" }, true],
  ["packing that clone", { INIT_CWD: "/project" }, false],
  ["packing it for another git dependency", { _PACOTE_NO_PREPARE_: "url", INIT_CWD: "/other" }, false],
] as const)("whether `prepare` is skipped: %s", ([, env, skipped]) => {
  expect(skipsPrepare(env, "/clone")).toBe(skipped);
});
