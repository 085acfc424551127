import { copyFile, mkdir } from "node:fs/promises";
import path from "node:path";
import type { Picture } from "../../src/content/art/gallery.ts";
import { SourceError } from "../../src/content/files/sources.ts";
import { ensureFile, hashOf } from "../cache.ts";
import { ROOT } from "../project.js";
import { fontsFor, toTrueType } from "./fonts.ts";

/** Rendered pictures, each named after its drawing. The release tests lend some to a build in another folder. */
export const CACHE =
  process.env.SCREAM_PICTURE_CACHE ?? path.join(ROOT, "node_modules", ".cache", "scream-pictures");
const WEBP = { quality: 86, effort: 3, smartSubsample: true };
/** Lettering and soft shadows cost many bytes, and look the same with fewer. */
const LETTERED = { ...WEBP, quality: 82, alphaQuality: 70 };
const THUMBNAIL = { width: 300, height: 100 };

function cached(content: string, make: () => Promise<Buffer>): Promise<string> {
  return ensureFile(path.join(CACHE, `${hashOf(JSON.stringify(WEBP), content)}.webp`), make);
}

/** The renderer takes fonts only as files. */
function unpacked(font: Buffer): Promise<string> {
  const file = path.join(CACHE, `${hashOf(font.toString("base64"))}.ttf`);
  return ensureFile(file, () => Promise.resolve(toTrueType(font)));
}

// The two native libraries load on demand: a warm build needs neither.
async function render({ file, svg }: Picture, fonts: Buffer[]): Promise<Buffer> {
  const [{ renderAsync }, { default: sharp }] = await Promise.all([
    import("@resvg/resvg-js"),
    import("sharp"),
  ]);
  const font = { loadSystemFonts: false, fontFiles: await Promise.all(fonts.map(unpacked)) };
  const image = await renderAsync(svg, { font }).catch((error: unknown) => {
    throw new SourceError(file, `it cannot be rendered: ${String(error)}`);
  });
  const raw = { width: image.width, height: image.height, channels: 4, premultiplied: true } as const;
  return sharp(image.pixels, { raw })
    .webp(fonts.length > 0 ? LETTERED : WEBP)
    .toBuffer();
}

async function shrink(file: string): Promise<Buffer> {
  const { default: sharp } = await import("sharp");
  return sharp(file).resize(THUMBNAIL).webp(WEBP).toBuffer();
}

async function copyTo(file: string, destination: string): Promise<void> {
  await mkdir(path.dirname(destination), { recursive: true });
  await copyFile(file, destination);
}

export async function writePictures(pictures: Picture[], assetsDir: string): Promise<void> {
  await mkdir(CACHE, { recursive: true });
  // The largest drawing takes longest, so it starts first.
  const queue = pictures.toSorted((a, b) => b.svg.length - a.svg.length);
  await Promise.all(
    queue.map(async (picture) => {
      const fonts = fontsFor(picture);
      const content =
        picture.svg + fonts.map((font) => hashOf(JSON.stringify(LETTERED), font.toString("base64"))).join();
      const file = await cached(content, () => render(picture, fonts));
      await copyTo(file, path.join(assetsDir, picture.path));
      if (picture.thumbnail === undefined) return;
      const small = await cached(JSON.stringify([path.basename(file), THUMBNAIL]), () => shrink(file));
      await copyTo(small, path.join(assetsDir, picture.thumbnail));
    }),
  );
}
