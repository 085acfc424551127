import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { extractPack } from "@foundryvtt/foundryvtt-cli";
import { expect, test, vi } from "vitest";
import { AWKWARD, bytesOf, cabin, motel, PNG } from "../../src/content/files/samples.fixture.ts";
import { readJson } from "../read-json.js";
import { scratch } from "../scratch.fixture.ts";
import { writeZip, zipSync } from "../zip.fixture.ts";
import { HtmlCleaner } from "./pack-html.ts";
import { pack } from "./pack.ts";

function zipFile(bytes) {
  const file = join(scratch(), "shared.zip");
  writeFileSync(file, bytes);
  return file;
}

test("Foundry's own tool reads the Adventure back, cleaned, and an existing module is left alone", async () => {
  const description = '<p onclick="x()">No <a href="javascript:x()">vacancy</a>.</p><script>x()</script>';
  const [zip, out, extracted] = [zipFile(writeZip(motel({ description }))), scratch(), scratch()];
  const warn = vi.fn();
  const folder = await pack(zip, out, warn);
  expect(warn.mock.calls).toEqual([["Left out of the text: <p onclick> (1), <a href> (1), <script> (1)"]]);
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
  await expect(pack(zip, out, warn)).rejects.toThrow("exists already");
});

test("a bad zip gets its cause, and nothing is written", async () => {
  const out = scratch();
  await expect(pack(zipFile(writeZip(motel()).subarray(0, 500)), out)).rejects.toThrow("cut short");
  await expect(pack(zipFile(writeZip({ ...motel(), media: new Map() })), out)).rejects.toThrow("1-lobby.png");
  await expect(pack(join(out, "absent.zip"), out)).rejects.toThrow("There is no file");
  expect(readdirSync(out)).toEqual([]);
});

test("what the shelf refuses is refused, with advice that suits a command line", async () => {
  const out = scratch();
  const actors = [{ ...motel().scenario.adventure.actors[0], type: "dragon" }];
  for (const [path, cause] of [
    [zipFile(writeZip(motel({ actors }))), "“dragon”"],
    [zipFile(writeZip(motel({ description: "<div>".repeat(200_000) }))), "The limit is 256"],
    [scratch(), "Zip it, and pack the zip"],
    [zipFile(bytesOf(motel().scenario)), "Pack the whole zip"],
    [zipFile(zipSync({ "motel.zip": writeZip(motel()) })), "“motel.zip”. Unzip it once, and pack"],
    [zipFile(zipSync({ "cabin.uvtt": bytesOf(cabin()) })), "the map “cabin.uvtt”"],
  ]) {
    await expect(pack(path, out)).rejects.toThrow(cause);
  }
  expect(readdirSync(out)).toEqual([]);
});

test.for([
  '<p lang="ar" dir="rtl">نعم</p>',
  "<p hidden>a</p>",
  '<ol type="a" reversed><li value="3">c</li></ol>',
  '<a href="https://example.test" target="_blank" rel="noopener">a</a>',
  '<video src="a.webm" muted autoplay loop></video>',
  '<table><tr><th scope="col" colspan="2">a</th></tr></table>',
])("%s is kept whole", (html) => {
  const cleaner = new HtmlCleaner();
  expect([cleaner.clean(html), cleaner.dropped]).toEqual([html, []]);
});
