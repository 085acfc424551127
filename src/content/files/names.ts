const SLUG_LENGTH = 40;
const ID_LENGTH = 16;
const ID_ALPHABET = "abcdefghijklmnopqrstuvwxyz0123456789";

/** Safe as a file name and in an address, on any platform. */
export function slugOf(name: string, fallback: string): string {
  const plain = name.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  return (plain.slice(0, SLUG_LENGTH).match(/[a-z0-9]+/g) ?? [fallback]).join("-");
}

export function withoutExtension(fileName: string): string {
  return fileName.replace(/\.\w{1,8}$/, "");
}

/** The same document id for the same text (FNV-1a). `crypto.subtle` is absent where Foundry has no TLS. */
export function idFrom(text: string): string {
  let hash = 0x811c9dc5;
  return Array.from({ length: ID_LENGTH }, (_, round) => {
    for (const byte of new TextEncoder().encode(`${round}${text}`)) hash = Math.imul(hash ^ byte, 0x01000193);
    return ID_ALPHABET.charAt((hash >>> 8) % ID_ALPHABET.length);
  }).join("");
}
