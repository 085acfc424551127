// The faces that a handout's lettering may use. They are drawn into its picture, and never shipped.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { inflateSync } from "node:zlib";
import type { Picture } from "../../src/content/art/gallery.ts";
import { SourceError } from "../../src/content/files/sources.ts";

const FACES = new Map([
  ["Alfa Slab One", ["400-normal"]],
  ["Barlow", ["400-normal", "700-normal"]],
  ["Caveat", ["400-normal", "700-normal"]],
  ["Courier Prime", ["400-normal", "700-normal"]],
  ["Dancing Script", ["700-normal"]],
  ["Kalam", ["400-normal", "700-normal"]],
  ["Marck Script", ["400-normal"]],
  ["Old Standard TT", ["400-normal", "400-italic", "700-normal"]],
]);

export const FAMILIES = [...FACES.keys()];

const WOFF = { header: 44, entry: 20 };
const SFNT = { header: 12, entry: 16 };

const require = createRequire(import.meta.url);

/** The WOFF files of the faces that a picture names. The renderer would pass over an unknown one in silence. */
export function fontsFor({ file, svg }: Picture): Buffer[] {
  const families = new Set(Array.from(svg.matchAll(/font-family="([^"]*)"/g), ([, family = ""]) => family));
  if (families.size === 0 && /<text\b/.test(svg)) throw new SourceError(file, "<text> needs a font-family");
  return [...families].flatMap((family) => {
    const styles = FACES.get(family);
    if (!styles) throw new SourceError(file, `unknown font "${family}"; known: ${FAMILIES.join(", ")}`);
    const slug = family.toLowerCase().replaceAll(" ", "-");
    return styles.map((style) =>
      readFileSync(require.resolve(`@fontsource/${slug}/files/${slug}-latin-${style}.woff`)),
    );
  });
}

/** The renderer reads only TrueType, and a WOFF file is the same tables, each deflated. */
export function toTrueType(woff: Buffer): Buffer {
  const count = woff.readUInt16BE(12);
  const directory = Buffer.alloc(SFNT.header + count * SFNT.entry);
  directory.writeUInt32BE(woff.readUInt32BE(4), 0);
  directory.writeUInt16BE(count, 4);
  let end = directory.length;
  const tables = Array.from({ length: count }, (_, index) => {
    const field = (at: number): number => woff.readUInt32BE(WOFF.header + index * WOFF.entry + at);
    const [tag, start, packed, length, checksum] = [field(0), field(4), field(8), field(12), field(16)];
    for (const [place, value] of [tag, checksum, end, length].entries())
      directory.writeUInt32BE(value, SFNT.header + index * SFNT.entry + place * 4);
    const stored = woff.subarray(start, start + packed);
    const padded = Buffer.concat([packed < length ? inflateSync(stored) : stored], Math.ceil(length / 4) * 4);
    end += padded.length;
    return padded;
  });
  return Buffer.concat([directory, ...tables]);
}
