import { createHash } from "node:crypto";

export const SYSTEM_ID = "scream-the-horror";

/** Foundry migrates a record by this stamp, and refuses one that is newer than itself. */
export const CORE_VERSION = "13.351";

export const OWNERSHIP = { none: 0, limited: 1, observer: 2, inherit: -1 } as const;

/** The gap that Foundry leaves between manually sorted siblings. */
export const SORT_STEP = 100_000;

export interface PackDocument {
  _id: string;
  name: string;
  [field: string]: unknown;
}

export interface Stamped {
  _id: string;
  flags: Record<string, unknown>;
  _stats: { coreVersion: string; systemId: string };
}

const ID_ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";

/** Worlds link to these ids, so a slug must give the same one for ever. */
export function idFor(slug: string): string {
  const bytes = createHash("sha256").update(slug).digest().subarray(0, 16);
  return Array.from(bytes, (byte) => ID_ALPHABET.charAt(byte % ID_ALPHABET.length)).join("");
}

/** The fields shared by every kind of document that has `_stats`. */
export function stamped(slug: string): Stamped {
  return { _id: idFor(slug), flags: {}, _stats: { coreVersion: CORE_VERSION, systemId: SYSTEM_ID } };
}

/** The address at which Foundry serves a file of `assets/`. */
export function assetUrl(asset: string): string {
  return `systems/${SYSTEM_ID}/assets/${asset}`;
}

export function slugify(name: string): string {
  return (name.toLowerCase().match(/[a-z0-9]+/g) ?? []).join("-");
}
