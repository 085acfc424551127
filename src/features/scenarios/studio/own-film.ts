// "I'll build my own": a film with blank parts, which is started so that it can be built in place.
import { listOf } from "../../../content/files/json.ts";
import { mapMedia } from "../../../content/scenario/media.ts";
import type { Source } from "../../../content/scenario/scenario.ts";
import { blankFilm, type BlankRecipe } from "../../../content/studio/index.ts";
import { worldFolder } from "../../../foundry/files.ts";
import { warn } from "../../../foundry/i18n.ts";
import { warnIfRefused } from "../../../night/commands.ts";
import { SYSTEM_ID } from "../../../rules/shared/system.ts";
import { perform } from "../../../ui/actions.ts";
import type { Listing } from "../shelf/listings.ts";
import { startScenario } from "../shelf/starter.ts";
import { requireUploads, upload } from "../uploads.ts";
import { failure } from "../words.ts";
import { adventureIn, type Watch } from "./make.ts";
import { paintFilm } from "./paint.ts";
import { fetchStudio } from "./stock.ts";

export interface OwnParts {
  /** A bundled scenario's scene. */
  map: Source | undefined;
  horror: Actor | undefined;
}

/** Its pins stay, since they name its rooms. They lead to the GM's notes, which keeps them from the players. */
function withoutItsStory(scene: Source, entryId: string | undefined): Source {
  const notes = listOf(scene.notes).map((pin) => ({ ...pin, entryId, pageId: null }));
  return { ...scene, _id: foundry.utils.randomID(), tokens: [], notes };
}

export async function ownFilm(
  recipe: BlankRecipe,
  { map, horror }: OwnParts,
  { onProgress, signal }: Watch,
): Promise<Listing> {
  const key = foundry.utils.randomID();
  const film = blankFilm(await fetchStudio(), recipe, { key, folder: key });
  if (film.pictures.length > 0) requireUploads();
  const addresses = new Map<string, string>();
  for (const [name, picture] of await paintFilm(film, onProgress, signal)) {
    const file = new File([picture], `${key}-${name}`, { type: picture.type });
    addresses.set(`${key}/${name}`, await upload(await worldFolder("maps"), file));
  }
  signal?.throwIfAborted();

  const adventure = mapMedia(adventureIn(film), (path) => addresses.get(path) ?? path);
  const folderFor = (type: string): string | null =>
    adventure.folders?.find((each) => each.type === type)?._id ?? null;
  if (map)
    adventure.scenes = [{ ...withoutItsStory(map, adventure.journal?.[0]?._id), folder: folderFor("Scene") }];
  if (horror)
    adventure.actors = [{ ...horror.toObject(), _id: foundry.utils.randomID(), folder: folderFor("Actor") }];
  for (const notes of adventure.journal ?? []) notes.flags = { [SYSTEM_ID]: { ownFilm: true } };
  return { key, origin: "", adventure };
}

export async function startOwnFilm(listing: Listing, keepsCast: boolean, importsMap: boolean): Promise<void> {
  try {
    if (!warnIfRefused(await startScenario(listing, "keep", keepsCast)).ok) return;
  } catch (error) {
    warn(failure(error).message);
    return;
  }
  // The last page is the list of what is missing.
  await perform({ type: "turnBoardTo", page: -1 });
  if (importsMap) await perform({ type: "openMapImport", forFilm: true });
}
