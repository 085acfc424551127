import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { scratch, writeTree } from "../scratch.fixture.ts";
import { findSystemsFolder } from "./data-folder.ts";

function find(platform: NodeJS.Platform, home: string, env: NodeJS.ProcessEnv = {}): string {
  return findSystemsFolder(undefined, { platform, home, env });
}

describe("without --data", () => {
  test.for([
    ["win32", "AppData/Local/FoundryVTT"],
    ["darwin", "Library/Application Support/FoundryVTT"],
    ["linux", ".local/share/FoundryVTT"],
    ["linux", "FoundryVTT"],
  ] as const)("on %s finds ~/%s", ([platform, place]) => {
    const home = scratch({ [`${place}/Data/`]: "" });
    expect(find(platform, home)).toBe(join(home, place, "Data/systems"));
  });

  test.for([
    ["win32", "LOCALAPPDATA"],
    ["linux", "XDG_DATA_HOME"],
  ] as const)("on %s prefers %s", ([platform, variable]) => {
    const home = scratch({
      "AppData/Local/FoundryVTT/Data/": "",
      ".local/share/FoundryVTT/Data/": "",
      "set/FoundryVTT/Data/": "",
    });
    expect(find(platform, home, { [variable]: join(home, "set") })).toBe(
      join(home, "set/FoundryVTT/Data/systems"),
    );
  });

  test("passes over a FoundryVTT folder that holds no data", () => {
    const home = scratch({ ".local/share/FoundryVTT/main.js": "", "FoundryVTT/Data/": "" });
    expect(find("linux", home)).toBe(join(home, "FoundryVTT/Data/systems"));
  });

  test("FOUNDRY_VTT_DATA_PATH comes first, and must exist", () => {
    const home = scratch({ "FoundryVTT/Data/": "", "set/": "" });
    expect(find("linux", home, { FOUNDRY_VTT_DATA_PATH: join(home, "set") })).toBe(
      join(home, "set/Data/systems"),
    );
    expect(() => find("linux", home, { FOUNDRY_VTT_DATA_PATH: join(home, "gone") })).toThrow(
      /FOUNDRY_VTT_DATA_PATH names .*gone, which does not exist/,
    );
  });

  test("says where it looked and what to do when it finds nothing", () => {
    const home = scratch();
    expect(() => find("darwin", home)).toThrow(join(home, "Library/Application Support/FoundryVTT"));
    expect(() => find("darwin", home)).toThrow(/User Data Path[^]*install --data/);
  });
});

describe("Config/options.json", () => {
  function homeWith(options: (home: string) => string): string {
    const home = scratch({ "FoundryVTT/Data/": "", "moved/Data/": "" });
    writeTree(home, { "FoundryVTT/Config/options.json": options(home) });
    return home;
  }

  test("its dataPath wins over the data left behind, even after Notepad saved it", () => {
    const home = homeWith((base) => `\uFEFF${JSON.stringify({ dataPath: join(base, "moved") })}`);
    expect(find("linux", home)).toBe(join(home, "moved/Data/systems"));
  });

  test("with no dataPath, the data is beside it", () => {
    const home = homeWith(() => '{"dataPath": null}');
    expect(find("linux", home)).toBe(join(home, "FoundryVTT/Data/systems"));
  });

  test("a dataPath that is gone is reported, not passed over", () => {
    const home = homeWith((base) => JSON.stringify({ dataPath: join(base, "unplugged") }));
    expect(() => find("linux", home)).toThrow(/"dataPath" in .*unplugged, which does not exist/);
  });

  test("a relative dataPath is not guessed at", () => {
    const home = homeWith(() => '{"dataPath": ".."}');
    expect(() => find("linux", home)).toThrow(/depends on where Foundry is started[^]*--data/);
  });

  test.for(["{", "null"])("the damaged text %s is reported", (text) => {
    const home = homeWith(() => text);
    expect(() => find("linux", home)).toThrow(/Cannot read .*options\.json[^]*--data/);
  });
});

describe("with --data", () => {
  function given(base: string, path: string): string {
    return findSystemsFolder(join(base, path), { platform: "linux", home: base, env: {} });
  }

  test.for(["F", "F/Data", "F/Data/systems", "F/Data/systems/scream-the-horror"])(
    "understands %s",
    (path) => {
      const base = scratch({ "F/Data/systems/scream-the-horror/": "" });
      expect(given(base, path)).toBe(join(base, "F/Data/systems"));
    },
  );

  test.for(["empty", "data", "systems"])("takes an empty folder named %s as the user data folder", (name) => {
    const base = scratch({ [`${name}/`]: "" });
    expect(given(base, name)).toBe(join(base, name, "Data/systems"));
  });

  test("takes a user data folder that is itself named Data", () => {
    const base = scratch({ "Data/Data/": "" });
    expect(given(base, "Data")).toBe(join(base, "Data/Data/systems"));
  });

  test("takes a new disk for empty", () => {
    const base = scratch({ "lost+found/": "", ".DS_Store": "" });
    expect(given(base, ".")).toBe(join(base, "Data/systems"));
  });

  test.for([
    ["a folder of other things", "checkout/..", { "checkout/": "", "letter.txt": "" }],
    ["a folder with another program's Data", ".", { "Data/sales.csv": "" }],
    ["that Data itself", "Data", { "Data/sales.csv": "" }],
    ["the Portable build's App", "App", { "App/resources/": "", "Data/systems/": "" }],
  ] as const)("refuses %s, and explains the Portable build's path", ([, path, tree]) => {
    expect(() => given(scratch(tree), path)).toThrow(/none of Foundry's data[^]*Portable.*"\.\."/);
  });

  test("takes the Portable build's folder, whose dataPath is ..", () => {
    const base = scratch({ "App/": "", "Data/": "", "Config/options.json": '{"dataPath": ".."}' });
    expect(given(base, ".")).toBe(join(base, "Data/systems"));
  });

  test("takes a folder whose dataPath names itself", () => {
    const base = scratch({ "Data/": "" });
    writeTree(base, { "Config/options.json": JSON.stringify({ dataPath: `${base}/` }) });
    expect(given(base, ".")).toBe(join(base, "Data/systems"));
  });

  test.for(["moved", "only-in-a-container"])(
    "asks when dataPath names %s, and takes Data as the answer",
    (name) => {
      const base = scratch({ "F/Data/systems/": "", "moved/Data/": "" });
      writeTree(base, { "F/Config/options.json": JSON.stringify({ dataPath: join(base, name) }) });
      expect(() => given(base, "F")).toThrow(`the data is in ${join(base, name)}`);
      expect(() => given(base, "F")).toThrow(`${join(base, "F/Data")} to install here`);
      expect(given(base, "F/Data")).toBe(join(base, "F/Data/systems"));
    },
  );

  test("refuses a file or a missing folder", () => {
    const base = scratch({ file: "" });
    expect(() => given(base, "file")).toThrow("is not a folder");
    expect(() => given(base, "typo")).toThrow("does not exist");
  });
});
