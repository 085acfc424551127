// What every built document has: an id that never changes, and the stamp that Foundry migrates it by.
import { sha256 } from "@noble/hashes/sha2.js";
import { SYSTEM_ID } from "../../rules/shared/system.ts";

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
  const bytes = sha256(new TextEncoder().encode(slug)).subarray(0, 16);
  return Array.from(bytes, (byte) => ID_ALPHABET.charAt(byte % ID_ALPHABET.length)).join("");
}

/** The fields shared by every kind of document that has `_stats`. */
export function stamped(slug: string): Stamped {
  return { _id: idFor(slug), flags: {}, _stats: { coreVersion: CORE_VERSION, systemId: SYSTEM_ID } };
}

/** Ids are made from these, so unlike a file name it is never shortened or respelt. */
export function slugify(name: string): string {
  return (name.toLowerCase().match(/[a-z0-9]+/g) ?? []).join("-");
}
