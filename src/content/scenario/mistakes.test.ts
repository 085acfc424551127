import { expect, test } from "vitest";
import { writeZip, zipSync } from "../../../tools/zip.fixture.ts";
import { bytesOf, cabin, motel, PNG, problemFrom } from "../files/samples.fixture.ts";
import { mistakenForMap } from "./mistakes.ts";
import { readZip } from "./zip.ts";

const { scenario } = motel();
const map = bytesOf(cabin());

test.for([
  ["bareScenario", {}, bytesOf(scenario)],
  ["bareScenario", {}, Buffer.from(`\uFEFF${JSON.stringify(scenario, null, 4)}`, "utf16le")],
  [
    "zipInZip",
    { name: "motel.ZIP" },
    zipSync({ "__MACOSX/._motel.ZIP": PNG, "a/motel.ZIP": writeZip(motel()) }),
  ],
  ["zippedMap", { name: "cabin.dd2vtt" }, zipSync({ "cabin.png": PNG, "maps/cabin.dd2vtt": map })],
])("%s is named, whether it was brought as a scenario or as a map", async ([reason, details, bytes]) => {
  expect(await problemFrom(readZip(bytes))).toMatchObject({ reason, details });
  expect(await mistakenForMap(bytes)).toMatchObject({ reason, details });
});

test("a module that carries a map is not a zipped map, and a map is no mistake", async () => {
  const zip = zipSync({ "module.json": PNG, "cabin.uvtt": map });
  expect((await problemFrom(readZip(zip)))?.reason).toBe("noScenario");
  expect(await mistakenForMap(map)).toBeNull();
});
