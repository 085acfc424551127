// Gathered documents become a scenario.
import { SYSTEM_ID } from "../../rules/shared/system.ts";
import { dataOf, type Data } from "../files/json.ts";
import { idFrom, slugOf } from "../files/names.ts";
import { mediaType } from "./media.ts";
import {
  DOCUMENT_NAMES,
  FORMAT,
  FORMAT_VERSION,
  SHARED_KINDS,
  type AdventureData,
  type Entry,
  type Scenario,
  type Source,
} from "./scenario.ts";

export interface Cover {
  name: string;
  /** HTML, as is `description`. */
  caption: string;
  description: string;
  /** The ids of the scene and the journal that open when the scenario starts. */
  scene: string;
  journal: string | null;
  /** The id of the game that it is written for. */
  game: string;
  /** The id of the Adventure that it is a sequel to. */
  follows?: string;
  /** Without one, it is the opening scene's picture. */
  poster?: string | undefined;
}

export function posterOf(scene: Source | undefined): string | null {
  const pictures = [dataOf(dataOf(scene?.flags)[SYSTEM_ID]).background, scene?.thumb];
  const isStill = (path: unknown): path is string =>
    typeof path === "string" && (mediaType(path)?.startsWith("image/") ?? false);
  return pictures.find(isStill) ?? null;
}

/** The same name and opening scene give the same ids, so that a second edition replaces the first. */
export function compose(cover: Cover, entries: Entry[], core: string, stamp: Data): Scenario {
  const { name, caption, description, scene, journal, game, follows } = cover;
  const _id = idFrom(`${scene || (journal ?? "")} ${name}`);
  const folders: Source[] = [];
  const adventure: AdventureData = {
    _id,
    name,
    caption,
    description,
    img: cover.poster ?? posterOf(entries.find(({ source }) => source._id === scene)?.source),
    flags: { [SYSTEM_ID]: { scene, journal, game, ...(follows && { follows }) } },
    folders,
  };
  for (const kind of SHARED_KINDS) {
    const folder = idFrom(`${_id} ${kind}`);
    const sources = entries
      .filter((entry) => entry.kind === kind)
      .map(({ source }) => ({ ...source, folder }));
    adventure[kind] = sources;
    if (sources.length === 0) continue;
    const type = DOCUMENT_NAMES[kind];
    folders.push({ _id: folder, name, type, folder: null, sorting: "a", sort: 0, flags: {}, _stats: stamp });
  }
  const id = `scream-${slugOf(name, "scenario")}-${_id.slice(0, 6)}`;
  return { format: FORMAT, version: FORMAT_VERSION, id, core, adventure };
}
