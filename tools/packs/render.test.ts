import { readFileSync } from "node:fs";
import path from "node:path";
import sharp from "sharp";
import { expect, it } from "vitest";
import { circle, svg } from "../../src/content/art/svg.ts";
import { scratch } from "../scratch.fixture.ts";
import { writePictures } from "./render.ts";

it("writes a WebP that keeps its transparency, and a thumbnail", async () => {
  const folder = scratch();
  const drawing = svg(64, 48, "0 0 64 48", circle(32, 24, 20, "#b30f22"));
  await writePictures(
    [{ path: "a/dot.webp", thumbnail: "a/small.webp", svg: drawing, file: "dot.svg" }],
    folder,
  );
  const describe = (name: string): Promise<object> =>
    sharp(readFileSync(path.join(folder, "a", name))).metadata();
  expect(await describe("dot.webp")).toMatchObject({ format: "webp", width: 64, height: 48, hasAlpha: true });
  expect(await describe("small.webp")).toMatchObject({ width: 300, height: 100 });
});

it("names the source of a drawing that is not well formed", async () => {
  const broken = { path: "dot.webp", svg: svg(8, 8, "0 0 8 8", "<g>"), file: "packs/art/dot.svg" };
  await expect(writePictures([broken], scratch())).rejects.toThrow(
    "packs/art/dot.svg: it cannot be rendered",
  );
});
