// fflate neither checks nor reports a zip's checksums, so a damaged picture would pass for a sound one.

const TABLE = Int32Array.from({ length: 256 }, (_, byte) => {
  let value = byte;
  for (let bit = 0; bit < 8; bit++) value = (value >>> 1) ^ (value & 1 ? 0xedb88320 : 0);
  return value;
});

const DIRECTORY_ENTRY = 0x02014b50;
const CHECKSUM_OFFSET = 16;
/** Room for the table of contents of the largest zip allowed, which is at its end. */
const DIRECTORY_BYTES = 4_000_000;

export function crc32(bytes: Uint8Array): number {
  let crc = -1;
  for (let index = 0; index < bytes.length; index++) {
    crc = (crc >>> 8) ^ (TABLE[(crc ^ (bytes[index] ?? 0)) & 0xff] ?? 0);
  }
  return ~crc >>> 0;
}

/** Every checksum in the zip's table of contents. A sound file's is among them. */
export function statedChecksums(zip: Uint8Array): Set<number> {
  const view = new DataView(zip.buffer, zip.byteOffset, zip.length);
  const checksums = new Set<number>();
  for (let at = Math.max(zip.length - DIRECTORY_BYTES, 0); at + CHECKSUM_OFFSET + 4 <= zip.length; at++) {
    if (view.getUint32(at, true) === DIRECTORY_ENTRY)
      checksums.add(view.getUint32(at + CHECKSUM_OFFSET, true));
  }
  return checksums;
}
