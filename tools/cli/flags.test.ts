import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { parseDemoFlags, parseDevFlags, parseFlags, userPath } from "./flags.js";

afterEach(() => vi.unstubAllEnvs());

test("defaults to four players on Foundry 14", () => {
  expect(parseDemoFlags([])).toEqual({ help: false, generation: 14, players: 4 });
});

test("reads each flag, with a space or an equals sign", () => {
  expect(parseDemoFlags(["--port", "0", "--foundry=13", "--players", "6", "--data=~/a world"])).toEqual({
    help: false,
    port: 0,
    generation: 13,
    players: 6,
    data: join(homedir(), "a world"),
  });
});

test.for([
  ["--port http", '--port must be a whole number from 0 to 65535, not "http"'],
  ["--port 65536", "--port must be"],
  ["--port -1", "--port must be"],
  ["--port 1e3", "--port must be"],
  ["--players 0", "--players must be a whole number from 1"],
  ["--players 2.5", "--players must be"],
  ["--foundry 12", '--foundry must be 13 or 14, not "12"'],
  ["--data", "--data needs a value"],
  ["--data=", "--data needs a value"],
  ["--data --port 1", "--data needs a value"],
  ["--port 1 --port 2", "--port is given twice"],
  ["--prot 1", "Unknown flag --prot"],
  ["13", 'Unexpected argument "13"'],
] as const)("refuses %s", ([line, message]) => {
  expect(() => parseDemoFlags(line.split(" "))).toThrow(message);
});

test("dev takes the demo's flags, or --install with a folder", () => {
  expect(parseDevFlags(["--foundry", "13"])).toMatchObject({ install: false, generation: 13 });
  expect(parseDevFlags(["--install", "--data", "~"])).toMatchObject({ install: true, data: homedir() });
});

test.for([
  ["--install --port 1", "--port is for the stand-in"],
  ["--install=here", "--install takes no value"],
  ["--install here", 'Unexpected argument "here"'],
  ["--instal", "--players, --install."],
] as const)("dev refuses %s", ([line, message]) => {
  expect(() => parseDevFlags(line.split(" "))).toThrow(message);
});

describe("in an npm script", () => {
  beforeEach(() => {
    vi.stubEnv("npm_command", "run-script");
    vi.stubEnv("npm_package_name", "scream-the-horror");
  });

  test.for([
    ["--players 6", "players", "true", ["6"]],
    ["--players=6", "players", "6", []],
    ["--install", "install", "true", []],
  ] as const)("%s, kept by npm, is explained for PowerShell too", ([, name, value, args]) => {
    vi.stubEnv(`npm_config_${name}`, value);
    expect(() => parseDevFlags(args)).toThrow(
      new RegExp(`kept --${name} .*put "--"[^]*PowerShell.*npm\\.cmd`),
    );
  });

  test("a setting of the user's with a flag's name is no obstacle", () => {
    vi.stubEnv("npm_config_tag", "next");
    vi.stubEnv("npm_config_port", "80");
    expect(parseFlags(["--port", "1"], ["port", "tag"]).values).toEqual({ port: "1" });
  });
});

test("a relative path starts where the user typed it", () => {
  vi.stubEnv("INIT_CWD", resolve("/typed/here"));
  vi.stubEnv("npm_command", "start");
  vi.stubEnv("npm_package_name", "scream-the-horror");
  expect(userPath("world")).toBe(resolve("/typed/here/world"));

  vi.stubEnv("npm_package_name", "a-script-of-theirs");
  expect(userPath("world")).toBe(resolve("world"));
});

test("only a whole leading ~ means home", () => {
  expect(userPath("~")).toBe(homedir());
  expect(userPath("~backup")).toMatch(/[\\/]~backup$/);
});
