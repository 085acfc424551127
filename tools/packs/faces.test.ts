import { describe, expect, it } from "vitest";
import {
  drawFace,
  FACE_FIELDS,
  faceOptions,
  facePictures,
  isFace,
  loadFaceKit,
  randomFace,
  readFaceKit,
  UnknownOption,
  writeFaceKit,
} from "../../src/content/faces/index.ts";
import { edited } from "./edited.fixture.ts";
import { SourceFiles } from "./source-files.ts";
import { faultsIn } from "./svg.fixture.ts";

const CHOICES = "packs/art/faces.yaml";
const HAIR = "packs/art/faces/hair.svg";
const MAX_BYTES = 24_000;

const kit = loadFaceKit(new SourceFiles());
const options = faceOptions(kit);
const plain = randomFace(kit, "plain");
const crowd = Array.from({ length: 400 }, (_, seed) =>
  randomFace(kit, String(seed), { era: seed % 3 ? "1980s" : "1950s" }),
);

describe("a random face", () => {
  it("has a small, well-formed and self-contained portrait and token", () => {
    for (const face of crowd.slice(0, 48)) {
      for (const svg of Object.values(facePictures(kit, face))) {
        expect(faultsIn(svg)).toEqual([]);
        expect(svg.length).toBeLessThan(MAX_BYTES);
      }
    }
  });

  it.each(["", "7", "<b>Ужас</b> 🪓"])("is always the same for the seed %j", (seed) => {
    expect(randomFace(kit, seed)).toEqual(randomFace(kit, seed));
    expect(randomFace(kit, seed)).not.toEqual(randomFace(kit, `${seed}!`));
  });

  it.each(["skin", "age", "head", "clothes"] as const)("may have any %s", (field) => {
    expect(new Set(crowd.map((face) => face[field])).size).toBe(options[field].length);
  });

  it("follows its hints, and suits the rest to them", () => {
    for (let seed = 0; seed < 20; seed += 1) {
      const face = randomFace(kit, String(seed), { age: "old", clothes: ["clergy"] });
      expect(face).toMatchObject({ age: "old", clothes: "clergy", clothesColour: "black" });
      expect(["grey", "white"]).toContain(face.hairColour);
    }
  });

  it("refuses a hint that names no option", () => {
    expect(() => randomFace(kit, "", { clothes: ["toga"] })).toThrow('"toga" is not a choice of clothes');
  });
});

describe("a chosen face", () => {
  it.each(FACE_FIELDS)("can have every %s, each drawn differently", (field) => {
    const portraits = options[field].map(({ id }) => facePictures(kit, { ...plain, [field]: id }).portrait);
    expect(portraits.flatMap(faultsIn)).toEqual([]);
    expect(new Set(portraits).size).toBe(portraits.length);
  });

  it.each(["toga", "constructor", '"><b>'])("is refused with the clothes %j", (clothes) => {
    expect(isFace(kit, plain)).toBe(true);
    expect(isFace(kit, { ...plain, clothes })).toBe(false);
    expect(() => drawFace(kit, { ...plain, clothes })).toThrow(UnknownOption);
  });
});

describe("the shipped kit", () => {
  it("rolls and draws as its sources do", () => {
    const shipped = readFaceKit(JSON.parse(writeFaceKit(kit)));
    expect(faceOptions(shipped)).toEqual(options);
    expect(facePictures(shipped, randomFace(shipped, "plain"))).toEqual(facePictures(kit, plain));
  });

  it("names its file when it is not a kit", () => {
    expect(() => readFaceKit({ parts: {} })).toThrow("faces.json: choices is missing");
  });
});

describe("a mistake in the kit names its file and its cause", () => {
  it.each([
    [CHOICES, '"#f3cdb8"', "peach", "skin.porcelain.colour must be a colour"],
    [CHOICES, "young: { weight: 3 }", "young: { weight: -3 }", "age.young.weight must not be negative"],
    [CHOICES, "  curls: {}", "  quiff: {}", 'hair.quiff needs a part "#hair-quiff"'],
    [
      CHOICES,
      "  curls: {}",
      "  curls: { when: { age: [teen] } }",
      'hair.curls.when.age has no choice "teen"',
    ],
    [CHOICES, "  curls: {}", "  curls: { when: { nose: [fine] } }", "hair.curls.when.nose is out of turn"],
    [HAIR, '<g id="hair-locs">', "<g>", "a <g> in <defs> needs an id"],
    [HAIR, '<g id="hair-locs">', '<g id="hair-locs"><use href="#wig"/>', '"#hair-locs" uses "#wig"'],
  ])("%s: %s as %s", (file, from, to, cause) => {
    expect(() => loadFaceKit(edited(file, from, to))).toThrow(`${file}: ${cause}`);
  });
});
