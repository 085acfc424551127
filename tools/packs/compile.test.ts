import path from "node:path";
import { extractPack } from "@foundryvtt/foundryvtt-cli";
import { expect, it } from "vitest";
import type { PackDocument } from "../../src/content/documents/document.ts";
import { readTree, scratch } from "../scratch.fixture.ts";
import { compile } from "./compile.ts";
import { shipped } from "./shipped.fixture.ts";

function byId(documents: PackDocument[]): Record<string, PackDocument> {
  return Object.fromEntries(documents.map((document) => [document._id, document]));
}

it.each(Object.entries(shipped.packs))("%s comes back from LevelDB as it went in", async (_, pack) => {
  const folder = scratch();
  const [compiled, extracted] = [path.join(folder, "compiled"), path.join(folder, "extracted")];
  await compile(pack, compiled);
  await extractPack(compiled, extracted);
  const documents = Object.values(readTree(extracted)).map(
    (json) => JSON.parse(json, (key, value: unknown) => (key === "_key" ? undefined : value)) as PackDocument,
  );
  expect(documents).toHaveLength(pack.documents.length);
  expect(byId(documents)).toMatchObject(byId(pack.documents));
});
