// Where documents name pictures, sounds and films.
import { own } from "../../rules/shared/rules.ts";
import { rewrite } from "../files/json.ts";

export const MEDIA_FOLDER = "media";

/** What a scenario may carry. SVG is absent because it can hold scripts. */
const MEDIA_TYPES: Record<string, string> = {
  apng: "image/apng",
  avif: "image/avif",
  bmp: "image/bmp",
  gif: "image/gif",
  jpeg: "image/jpeg",
  jpg: "image/jpeg",
  png: "image/png",
  webp: "image/webp",
  m4v: "video/mp4",
  mp4: "video/mp4",
  ogv: "video/ogg",
  webm: "video/webm",
  aac: "audio/aac",
  flac: "audio/flac",
  m4a: "audio/mp4",
  mp3: "audio/mpeg",
  ogg: "audio/ogg",
  opus: "audio/opus",
  wav: "audio/wav",
  pdf: "application/pdf",
};

const PATH_KEYS = new Set(["background", "foreground", "img", "overlay", "path", "src", "texture", "thumb"]);
const HTML_SOURCE = /(\s(?:src|poster)=")([^"]+)(?=")/g;

export function extensionOf(path: string): string {
  return /\.(\w+)$/.exec(path.replace(/[?#].*/s, ""))?.[1]?.toLowerCase() ?? "";
}

/** Undefined for a file that a scenario may not carry. */
export function mediaType(path: string): string | undefined {
  return own(MEDIA_TYPES, extensionOf(path));
}

/** The address of a module's media, once Foundry serves the module. */
export function mediaPrefix(moduleId: string): string {
  return `modules/${moduleId}/${MEDIA_FOLDER}/`;
}

/** A copy with each path, in a field or in HTML, replaced; `null` removes it. */
export function mapMedia<T>(data: T, change: (path: string) => string | null): T {
  return rewrite(data, (value, key) => {
    if (typeof value !== "string" || value === "") return value;
    if (PATH_KEYS.has(key)) return change(value);
    if (!value.includes("<")) return value;
    return value.replace(HTML_SOURCE, (_, attribute: string, path: string) => {
      const changed = change(path.replaceAll("&amp;", "&")) ?? "";
      return attribute + changed.replaceAll("&", "&amp;").replaceAll('"', "%22");
    });
  });
}

export function mediaIn(data: unknown): string[] {
  const paths = new Set<string>();
  mapMedia(data, (path) => (paths.add(path), path));
  return [...paths];
}
