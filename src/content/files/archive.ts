// Zip files, whatever they hold: listing one within the limits, unpacking an entry and packing files.
// This entry of the library has no workers and no WebAssembly. It uses the platform's own compression.
import {
  configure,
  Uint8ArrayReader,
  Uint8ArrayWriter,
  ZipReader,
  ZipWriter,
  type FileEntry,
} from "@zip.js/zip.js/lib/zip-core-custom.js";
import { LIMITS, MEGABYTE } from "./limits.ts";
import { Problem } from "./problem.ts";

export interface FileToPack {
  path: string;
  bytes: Uint8Array;
  compress: boolean;
}

// An entry's size is checked after each chunk, and a chunk can swell a thousandfold, so chunks are small.
configure({ useWebWorkers: false, chunkSize: 16_384 });

/** Tolerant of odd headers and names, because paths are checked here and contents by their checksums. */
const READING = { strictness: "tolerant", checkCrc32: true } as const;

const LEADS_OUT = /^\/|^[a-z]:|(^|\/)\.\.(\/|$)/i;

export function isZip([first, second]: Uint8Array): boolean {
  return first === 0x50 && second === 0x4b;
}

/** The files by their paths. Only the table of contents is read. */
export async function listArchive(bytes: Uint8Array): Promise<Map<string, FileEntry>> {
  const files = new Map<string, FileEntry>();
  let [count, unpacked] = [0, 0];
  try {
    for await (const entry of new ZipReader(new Uint8ArrayReader(bytes), READING).getEntriesGenerator()) {
      // Some Windows tools write backslashes.
      const path = entry.filename.replaceAll("\\", "/");
      if (++count > LIMITS.zipEntries) throw new Problem("tooManyFiles", { limit: LIMITS.zipEntries });
      if (LEADS_OUT.test(path)) throw new Problem("unsafePath", { path });
      unpacked += Math.max(entry.compressedSize, entry.uncompressedSize);
      if (unpacked > LIMITS.unpackedBytes) {
        throw new Problem("tooBigUnpacked", { limit: LIMITS.unpackedBytes / MEGABYTE });
      }
      if (!entry.directory) files.set(path, entry);
    }
  } catch (error) {
    throw error instanceof Problem ? error : new Problem("brokenZip");
  }
  return files;
}

/** The library stops as soon as an entry outgrows the size stated for it. */
export async function unpack(entry: FileEntry): Promise<Uint8Array<ArrayBuffer>> {
  try {
    return await entry.getData(new Uint8ArrayWriter());
  } catch {
    throw new Problem("brokenZip");
  }
}

export async function packArchive(files: FileToPack[]): Promise<Uint8Array<ArrayBuffer>> {
  // Sizes go before each file, where every unzipping tool can find them.
  const writer = new ZipWriter(new Uint8ArrayWriter(), { dataDescriptor: false });
  for (const { path, bytes, compress } of files) {
    await writer.add(path, new Uint8ArrayReader(bytes), compress ? {} : { level: 0 });
  }
  return writer.close();
}
