import { readdirSync } from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { loadFigure } from "../../src/content/art/portrait.ts";
import { loadSkyline } from "../../src/content/art/skyline.ts";
import { faceFigure, loadFaceKit, randomFace } from "../../src/content/faces/index.ts";
import { drawPoster, type PosterParts } from "../../src/content/studio/poster.ts";
import { ROOT } from "../project.js";
import { edited } from "./edited.fixture.ts";
import { SourceFiles } from "./source-files.ts";
import { faultsIn } from "./svg.fixture.ts";

const sources = new SourceFiles();
const kit = loadFaceKit(sources);
const cast = Array.from("abcdef", (seed) => faceFigure(kit, randomFace(kit, seed)));
const lighting = { left: "#6ff3ff", right: "#ff5fa8", glow: "#b30f2c" };
const bare: PosterParts = { game: "frights", seed: "", title: "", lighting };

function filesCalled(name: string): string[] {
  return readdirSync(path.join(ROOT, "packs/studio"), { recursive: true, encoding: "utf8" })
    .filter((file) => path.basename(file) === name)
    .map((file) => `packs/studio/${file.replaceAll(path.sep, "/")}`);
}

describe("a generated poster", () => {
  it.each(filesCalled("portrait.svg"))("is well formed with %s", (file) => {
    const poster = drawPoster({ ...bare, game: "scream", seed: file, horror: loadFigure(sources, file) });
    expect(faultsIn(poster)).toEqual([]);
    expect(poster).not.toBe(drawPoster({ ...bare, game: "scream", seed: file }));
  });

  it.each(filesCalled("skyline.svg"))("is well formed with %s", (file) => {
    const poster = drawPoster({ ...bare, seed: file, skyline: loadSkyline(sources, file) });
    expect(faultsIn(poster)).toEqual([]);
    expect(poster).not.toBe(drawPoster({ ...bare, seed: file }));
  });

  it.each([0, 1, 5, 6])("keeps the parts of %i faces apart", (count) => {
    const poster = drawPoster({ ...bare, cast: cast.slice(0, count) });
    expect(faultsIn(poster)).toEqual([]);
    expect(poster.match(/id="[\w-]+-skull"/g) ?? []).toHaveLength(count);
  });

  it("depends on its seed", () => {
    expect(drawPoster({ ...bare, seed: "a" })).toBe(drawPoster({ ...bare, seed: "a" }));
    expect(drawPoster({ ...bare, seed: "a" })).not.toBe(drawPoster({ ...bare, seed: "b" }));
  });

  it.each(["I", "It Jiggles!", " Don’t  Look, Part 2 "])("letters %j for Frights! only", (title) => {
    expect(faultsIn(drawPoster({ ...bare, title }))).toEqual([]);
    expect(drawPoster({ ...bare, title })).not.toBe(drawPoster(bare));
    expect(drawPoster({ ...bare, game: "scream", title })).toBe(drawPoster({ ...bare, game: "scream" }));
  });

  it.each(["  ", "Ужас", "<b>Boo</b>", "A".repeat(49)])("leaves the title %j to the shelf", (title) => {
    expect(drawPoster({ ...bare, title })).toBe(drawPoster(bare));
  });
});

it("names a skyline's unknown colour", () => {
  const file = "packs/studio/places/motel/skyline.svg";
  expect(() => loadSkyline(edited(file, "--neon", "--pink"), file)).toThrow(
    `${file}: --pink is not a skyline's colour`,
  );
});
