import { expect, test } from "vitest";
import { readTree, scratch } from "../../scratch.fixture.ts";
import type { FileRequest } from "../shared/protocol.ts";
import { writeFiles } from "./files.ts";

test("uploads need the permission, a folder of this world and an allowed extension", () => {
  const files = { worldId: "w", folder: scratch() };
  const write = (request: FileRequest, role = 3) => writeFiles(files, { id: "user", role }, request);
  const upload = (path: string, name: string, role?: number) =>
    write({ type: "upload", path, name, base64: btoa("x") }, role);
  const makeFolder = (path: string) => write({ type: "createDirectory", path });

  expect(() => upload("worlds/w/maps", "a.png")).toThrow("does not exist");
  expect(() => makeFolder("worlds/w/maps/deep")).toThrow("ENOENT");
  makeFolder("worlds/w/maps");
  expect(() => makeFolder("worlds/w/maps")).toThrow("EEXIST");
  expect(() => upload("worlds/w/maps", "a.png", 2)).toThrow("permission");
  for (const name of ["a.js", "a.zip", "../a.png"])
    expect(() => upload("worlds/w", name)).toThrow("disallowed");
  for (const path of ["worlds/other", "worlds/w/.."])
    expect(() => upload(path, "a.png")).toThrow("not inside");

  expect(upload("worlds/w/maps", "a b.json")).toBe("worlds/w/maps/a%20b.json");
  expect(() => upload("worlds/w/maps", "a b.json")).toThrow("overwrite");
  expect(readTree(files.folder)).toEqual({ "maps/a b.json": "x" });
});
