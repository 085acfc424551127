// A scenario's media are fetched, and its paths pointed at the module's copies.
import { SYSTEM_ID } from "../../rules/shared/system.ts";
import { checkFileSize } from "../files/limits.ts";
import { slugOf, withoutExtension } from "../files/names.ts";
import { extensionOf, mapMedia, mediaIn, mediaPrefix, mediaType } from "./media.ts";
import type { Scenario } from "./scenario.ts";
import type { Bundle } from "./zip.ts";

export interface Omission {
  path: string;
  why: "remote" | "wildcard" | "type" | "missing";
}

/** Resolves to null for a file that is not there. */
export type Fetch = (path: string, done: number, total: number) => Promise<Uint8Array<ArrayBuffer> | null>;

/** Foundry's own files and this system's, which every receiver has, and pictures written into the text. */
const ALWAYS_THERE = new RegExp(`^(data:|/?(icons|sounds|ui|cards|systems/${SYSTEM_ID})/)`);

function whyNot(path: string): Omission["why"] | null {
  if (/^([a-z]+:)?\/\//i.test(path)) return "remote";
  if (/[*{]/.test(path)) return "wildcard";
  return mediaType(path) ? null : "type";
}

function nameFor(path: string, number: number): string {
  const base = withoutExtension(path.replace(/[?#].*/s, "").replace(/.*\//s, "")).replace(/%\w\w/g, " ");
  return `${number}-${slugOf(base, "file")}.${extensionOf(path)}`;
}

export async function bundle(scenario: Scenario, fetch: Fetch): Promise<Bundle & { omitted: Omission[] }> {
  const paths = mediaIn(scenario.adventure).filter((path) => !ALWAYS_THERE.test(path));
  const prefix = mediaPrefix(scenario.id);
  const media: Bundle["media"] = new Map();
  const addresses = new Map<string, string | null>();
  const omitted: Omission[] = [];
  let size = 0;
  for (const [index, path] of paths.entries()) {
    const why = whyNot(path);
    const bytes = why ? null : await fetch(path, index, paths.length);
    if (!bytes?.length) {
      omitted.push({ path, why: why ?? "missing" });
      // A reader refuses a zip that lacks one of its own files.
      if (path.startsWith(prefix)) addresses.set(path, null);
      continue;
    }
    checkFileSize((size += bytes.length));
    const name = nameFor(path, media.size + 1);
    media.set(name, bytes);
    addresses.set(path, prefix + name);
  }
  const adventure = mapMedia(scenario.adventure, (path) =>
    addresses.has(path) ? (addresses.get(path) ?? null) : path,
  );
  return { scenario: { ...scenario, adventure }, media, omitted };
}
