import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { extractPack } from "@foundryvtt/foundryvtt-cli";
import { expect, test } from "vitest";
import { AWKWARD, motel, PNG } from "../../src/content/files/samples.fixture.ts";
import { readJson } from "../read-json.js";
import { scratch } from "../scratch.fixture.ts";
import { writeZip } from "../zip.fixture.ts";
import { pack } from "./pack.ts";

function zipFile(bytes) {
  const file = join(scratch(), "shared.zip");
  writeFileSync(file, bytes);
  return file;
}

test("Foundry's own tool reads the Adventure back, cleaned, and an existing module is left alone", async () => {
  const description = '<p onclick="x()">No <a href="javascript:x()">vacancy</a>.</p><script>x()</script>';
  const [zip, out, extracted] = [zipFile(writeZip(motel({ description }))), scratch(), scratch()];
  const folder = await pack(zip, out);
  expect(readdirSync(out)).toEqual(["motel"]);
  expect(readFileSync(join(folder, "media/1-lobby.png"))).toEqual(PNG);

  const manifest = readJson(join(folder, "module.json"));
  expect(manifest).toMatchObject({ id: "motel", title: AWKWARD, packs: [{ system: "scream-the-horror" }] });
  expect(manifest).not.toHaveProperty("flags");
  await extractPack(join(folder, manifest.packs[0].path), extracted);
  expect(readdirSync(extracted).map((name) => readJson(join(extracted, name)))).toMatchObject([
    {
      ...motel().scenario.adventure,
      description: "<p>No <a>vacancy</a>.</p>",
      _stats: { coreVersion: "13.351" },
    },
  ]);
  await expect(pack(zip, out)).rejects.toThrow("exists already");
});

test("a bad zip gets its cause, and nothing is written", async () => {
  const out = scratch();
  await expect(pack(zipFile(writeZip(motel()).subarray(0, 500)), out)).rejects.toThrow("cut short");
  await expect(pack(zipFile(writeZip({ ...motel(), media: new Map() })), out)).rejects.toThrow("1-lobby.png");
  await expect(pack(join(out, "absent.zip"), out)).rejects.toThrow("There is no file");
  expect(readdirSync(out)).toEqual([]);
});
