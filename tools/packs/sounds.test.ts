// The playlists, and their sounds as they come back from Ogg.
import { readFileSync } from "node:fs";
import path from "node:path";
import { OggVorbisDecoder } from "@wasm-audio-decoders/ogg-vorbis";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import language from "../../lang/en.json" with { type: "json" };
import { idFor, slugify } from "../../src/content/documents/document.ts";
import { BUNDLED_SOUNDS } from "../../src/rules/shared/sounds.ts";
import { asset, SYSTEM_ID } from "../../src/rules/shared/system.ts";
import { removeFolder, temporaryFolder } from "../scratch.fixture.ts";
import { OGG_SOUNDS as sounds } from "../sound/catalogue.ts";
import { writeSounds } from "../sound/files.ts";
import { loudnessOf } from "../sound/loudness.ts";
import { LOUDNESS, master } from "../sound/master.ts";
import { clicksAtSeam, decibels, peakOf } from "../sound/measure.fixture.ts";
import { toOgg } from "../sound/ogg.ts";
import { RECIPES } from "../sound/recipes/index.ts";
import { RATE } from "../sound/synthesis.ts";
import type { Stereo } from "../sound/track.ts";
import { documentsOf, scenarios, type Actor } from "./shipped.fixture.ts";

const MAX_SOUND_BYTES = 10_000_000;

const { Sound: captions, SoundName: names } = language.SCREAM;
const ids = sounds.map(({ id }) => id);
const folder = temporaryFolder();

beforeAll(() => writeSounds(folder));
afterAll(() => removeFolder(folder));

function fileOf(id: string): Buffer {
  return readFileSync(path.join(folder, `sounds/${id}.ogg`));
}

describe("the catalogue", () => {
  it("has at least 30 sounds, six of them noises, in at most 10 MB", () => {
    expect(sounds.length).toBeGreaterThanOrEqual(30);
    expect(sounds.filter(({ kind }) => kind === "noise").length).toBeGreaterThanOrEqual(6);
    expect(ids.reduce((bytes, id) => bytes + fileOf(id).length, 0)).toBeLessThanOrEqual(MAX_SOUND_BYTES);
  });

  it("lists every recipe, and gives each sound an id of its own and a caption in brackets", () => {
    expect(ids.toSorted()).toEqual(Object.keys(RECIPES).sort());
    expect(new Set(BUNDLED_SOUNDS.map(({ id }) => id)).size).toBe(BUNDLED_SOUNDS.length);
    for (const { id } of BUNDLED_SOUNDS) expect(captions[id]).toMatch(/^\[[^<>[\]]+\]$/);
  });

  it("has a signature for every Horror and monster, and gives away none of their names", () => {
    const menaces = [
      ...scenarios.flatMap(({ actors }) => actors),
      ...(documentsOf("frights-monsters") as Actor[]),
    ].filter(({ type }) => type === "horror" || type === "frightsMonster");
    const signatures = sounds.filter(({ kind }) => kind === "signature").map(({ file }) => asset(file));
    const heard = menaces.map(({ system }) => system.sound.path);
    expect(signatures).toEqual(expect.arrayContaining(heard));
    // A Horror that returns in a sequel keeps its name and its signature.
    expect(new Set(heard).size).toBe(new Set(menaces.map(({ name }) => name)).size);

    const monsters = menaces.map(({ name }) => slugify(name).replace(/^the-/, ""));
    const shown = `-${slugify(ids.map((id) => `${names[id]} ${captions[id]}`).join(" "))}-`;
    expect(monsters).toContain("floor-guard");
    expect(monsters.filter((monster) => shown.includes(`-${monster}-`))).toEqual([]);
  });

  it("is heard on every bundled map", () => {
    const ambiences = sounds.filter(({ kind }) => kind === "ambience").map(({ file }) => asset(file));
    for (const { name, flags } of scenarios.flatMap(({ scenes }) => scenes))
      expect(ambiences, name).toContain(flags[SYSTEM_ID].ambience.path);
  });
});

describe("the playlists", () => {
  it("hold every sound, with its caption, its file and an id that lasts", () => {
    expect(documentsOf("sounds").flatMap((playlist) => playlist.sounds)).toMatchObject(
      BUNDLED_SOUNDS.map(({ id, loop, file }) => ({
        _id: idFor(`sounds/${id}`),
        description: captions[id],
        path: asset(file),
        repeat: loop,
        playing: false,
        flags: { [SYSTEM_ID]: { sound: id } },
      })),
    );
  });

  it("never run on from one sound to the next, and stay hidden once imported", () => {
    for (const { name, mode, sounds: held, ownership } of documentsOf("sounds")) {
      expect(mode === -1 || held.every(({ repeat }) => repeat), name).toBe(true);
      expect(ownership, name).toEqual({ default: 0 });
    }
  });
});

describe("once decoded", () => {
  const decoder = new OggVorbisDecoder();
  beforeAll(() => decoder.ready);
  afterAll(() => decoder.free());

  it.each(sounds)(
    "$id has its length and its kind's loudness, with no clipping or click",
    async ({ id, kind, loop }) => {
      await decoder.reset();
      const { channelData, sampleRate, errors } = await decoder.decodeFile(fileOf(id));
      expect({ sampleRate, errors }).toEqual({ sampleRate: RATE, errors: [] });
      expect(Math.abs(loudnessOf(channelData as Stereo) - LOUDNESS[kind])).toBeLessThan(0.5);
      for (const samples of channelData) {
        expect(samples.length).toBe(Math.round(RECIPES[id].seconds * RATE));
        // The margin is for the peaks between samples, which resampling brings out.
        expect(decibels(peakOf(samples))).toBeLessThan(-2);
        if (loop) expect(clicksAtSeam(samples)).toBe(false);
        else expect(decibels(peakOf(samples.subarray(-RATE / 50)))).toBeLessThan(-60);
      }
    },
  );
});

describe("a seed", () => {
  it.each(["glass", "racing-heart"])(
    "gives %s the same samples and bytes again, and another seed does not",
    (id) => {
      const sound = sounds.find((other) => other.id === id);
      const bytesOf = ([left, right]: Stereo): Buffer =>
        Buffer.concat([Buffer.from(left.buffer), Buffer.from(right.buffer)]);
      const samples = master(sound);
      expect(bytesOf(master(sound)).equals(bytesOf(samples))).toBe(true);
      expect(bytesOf(master(sound, "another")).equals(bytesOf(samples))).toBe(false);
      expect(toOgg(samples, sound.loop).equals(fileOf(id))).toBe(true);
    },
  );
});
