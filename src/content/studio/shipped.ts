// The studio's sources as one file, which the browser fetches when the studio opens.
import type { FaceKit } from "../faces/index.ts";
import { validate, type Sources } from "../files/sources.ts";
import { filesRead, StoredFiles, storedSources } from "../files/stored.ts";
import { loadStudio, type Studio } from "./studio.ts";

/** Its path under the system's `assets/`. */
export const STUDIO_ASSET = "studio.json";

export function writeStudio(sources: Sources, kit: FaceKit): string {
  return JSON.stringify(filesRead(sources, (watched) => loadStudio(watched, kit)));
}

/** Takes the file's parsed JSON. Throws a `SourceError` if it is not the studio's. */
export function readStudio(data: unknown, kit: FaceKit): Studio {
  return loadStudio(storedSources(validate(STUDIO_ASSET, StoredFiles, data)), kit);
}
