const SIGNATURES = { png: /^\x89PNG/, jpg: /^\xff\xd8\xff/, webp: /^RIFF.{4}WEBP/s };

export type PictureKind = keyof typeof SIGNATURES;

/** This much of a file's start tells what picture it is. */
export const SIGNATURE_BYTES = 12;

/** The extension that a map's picture should have, whatever its name says. */
export function pictureKind(bytes: Uint8Array): PictureKind | undefined {
  const start = String.fromCharCode(...bytes.subarray(0, SIGNATURE_BYTES));
  return (Object.keys(SIGNATURES) as PictureKind[]).find((kind) => SIGNATURES[kind].test(start));
}
