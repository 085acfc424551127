// Writes the playlists' Ogg files, making only those that are not cached.
import { copyFile, mkdir } from "node:fs/promises";
import path from "node:path";
import packageJson from "../../package.json" with { type: "json" };

import { ensureFile, hashOf } from "../cache.ts";
import { listFiles } from "../files.ts";
import { SourceFiles } from "../packs/source-files.ts";
import { ROOT } from "../project.js";
import { OGG_SOUNDS, type OggSound } from "./catalogue.ts";

/** Encoded sounds, each named after what made it. The release tests lend some to a build in another folder. */
export const SOUND_CACHE =
  process.env.SCREAM_SOUND_CACHE ?? path.join(ROOT, "node_modules", ".cache", "scream-sounds");

/** A sound's content is code, so a change to any of it, or to a library, makes every sound again. */
function codeHash(): string {
  const sources = new SourceFiles();
  const code = listFiles(path.join(ROOT, "tools", "sound"))
    .filter((name) => /(?<!\.test|\.fixture)\.ts$/.test(name))
    .map((name) => `tools/sound/${name}`)
    .concat("src/content/art/random.ts")
    .map((file) => sources.text(file));
  const { "wasm-media-encoders": encoder, "ebur128-wasm": meter } = packageJson.devDependencies;
  return hashOf(...code, encoder, meter);
}

async function encode(sound: OggSound): Promise<Uint8Array> {
  // On demand: a warm build needs neither library.
  const [{ master }, { toOgg }] = await Promise.all([import("./master.ts"), import("./ogg.ts")]);
  return toOgg(master(sound), sound.loop);
}

export async function writeSounds(assetsDir: string): Promise<void> {
  const code = codeHash();
  for (const sound of OGG_SOUNDS) {
    const file = path.join(SOUND_CACHE, `${hashOf(code, sound.id, sound.kind, String(sound.loop))}.ogg`);
    await ensureFile(file, () => encode(sound));
    const destination = path.join(assetsDir, sound.file);
    await mkdir(path.dirname(destination), { recursive: true });
    await copyFile(file, destination);
  }
}
