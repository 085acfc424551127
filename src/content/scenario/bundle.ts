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

/** Where The Forge keeps what its GMs upload. */
const FORGE_ASSETS = "https://assets.forge-vtt.com/";

const FULL_ADDRESS = /^([a-z]+:)?\/\//i;

/** A full address within the game becomes the path that works on any server. */
function localPath(path: string, page: string): string {
  if (!FULL_ADDRESS.test(path) || !URL.canParse(path, page)) return path;
  const [{ href }, { href: root }] = [new URL(path, page), new URL(".", page)];
  if (href.startsWith(root)) return href.slice(root.length);
  return isOnAnotherSite(href, page) ? path : href;
}

function isOnAnotherSite(path: string, page: string): boolean {
  const own = [new URL("/", page).href, FORGE_ASSETS];
  return FULL_ADDRESS.test(path) && !own.some((start) => path.startsWith(start));
}

function whyNot(path: string, page: string): Omission["why"] | null {
  if (isOnAnotherSite(path, page)) return "remote";
  if (/[*{]|%7B/i.test(path)) return "wildcard";
  return mediaType(path) ? null : "type";
}

function nameFor(path: string, number: number): string {
  const base = withoutExtension(path.replace(/[?#].*/s, "").replace(/.*\//s, "")).replace(/%\w\w/g, " ");
  return `${number}-${slugOf(base, "file")}.${extensionOf(path)}`;
}

/** `page` is the address at which the GM has the game open. */
export async function bundle(
  scenario: Scenario,
  page: string,
  fetch: Fetch,
): Promise<Bundle & { omitted: Omission[] }> {
  const local = mapMedia(scenario.adventure, (path) => localPath(path, page));
  const paths = mediaIn(local).filter((path) => !ALWAYS_THERE.test(path));
  const prefix = mediaPrefix(scenario.id);
  const media: Bundle["media"] = new Map();
  const addresses = new Map<string, string | null>();
  const omitted: Omission[] = [];
  let size = 0;
  for (const [index, path] of paths.entries()) {
    const why = whyNot(path, page);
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
  const adventure = mapMedia(local, (path) => (addresses.has(path) ? (addresses.get(path) ?? null) : path));
  return { scenario: { ...scenario, adventure }, media, omitted };
}
