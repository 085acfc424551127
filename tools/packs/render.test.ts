import { randomUUID } from "node:crypto";
import { readdirSync, readFileSync, rmSync } from "node:fs";
import path from "node:path";
import sharp from "sharp";
import { expect, it, vi } from "vitest";
import { circle, svg } from "../../src/content/art/svg.ts";
import { renameWhenFree } from "../rename.ts";
import { scratch } from "../scratch.fixture.ts";
import { FAMILIES } from "./fonts.ts";
import { writePictures } from "./render.ts";

vi.mock("../rename.ts", { spy: true });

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

it("writes identical pictures to the cache once", async () => {
  vi.mocked(renameWhenFree).mockClear();
  const folder = scratch();
  const uncached = svg(8, 8, "0 0 8 8", `<g id="${randomUUID()}"/>`);
  await writePictures(
    ["a", "b", "c"].map((name) => ({
      path: `${name}.webp`,
      thumbnail: `${name}-small.webp`,
      svg: uncached,
      file: "dot.svg",
    })),
    folder,
  );
  const written = vi.mocked(renameWhenFree).mock.calls.map(([, file]) => file);
  for (const file of new Set(written)) rmSync(file);
  expect(written, "the picture and its thumbnail").toHaveLength(2);
  expect(readdirSync(folder)).toHaveLength(6);
});

const lettered = (attributes: string): string =>
  svg(64, 48, "0 0 64 48", `<text y="40" font-size="40" ${attributes}>Boo</text>`);

it.each(FAMILIES)("draws lettering in %s", async (family) => {
  const folder = scratch();
  // Uncached, so that the font is really read.
  const drawing = lettered(`id="${randomUUID()}" font-family="${family}"`);
  await writePictures([{ path: "boo.webp", svg: drawing, file: "boo.svg" }], folder);
  const { channels } = await sharp(readFileSync(path.join(folder, "boo.webp"))).stats();
  expect(channels[3]?.max, "the most opaque pixel").toBe(255);
});

it.each([
  ['font-family="Papyrus"', 'boo.svg: unknown font "Papyrus"'],
  ["", "boo.svg: <text> needs a font-family"],
])("refuses lettering with %j, which would come out blank", async (attributes, message) => {
  const picture = { path: "boo.webp", svg: lettered(attributes), file: "boo.svg" };
  await expect(writePictures([picture], scratch())).rejects.toThrow(message);
});
