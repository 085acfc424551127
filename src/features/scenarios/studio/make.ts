// A film is painted and put on the shelf whole, and only then brought into the world.
import * as v from "valibot";
import { slugOf } from "../../../content/files/names.ts";
import { Problem } from "../../../content/files/problem.ts";
import { mediaPrefix } from "../../../content/scenario/media.ts";
import { type AdventureData, entriesOf, FORMAT, FORMAT_VERSION } from "../../../content/scenario/scenario.ts";
import {
  choices,
  compileFilm,
  draftFilm,
  type Film,
  GAMES,
  type Recipe,
} from "../../../content/studio/index.ts";
import { explain, listText, t } from "../../../foundry/i18n.ts";
import { currentGame, currentNight } from "../../../night/current.ts";
import type { Outcome } from "../../../referee/referee.ts";
import { MAX_NAME } from "../../../rules/shared/commands.ts";
import type { MapResult } from "../map/import.ts";
import { withShelf } from "../reservation.ts";
import { install } from "../shelf/install.ts";
import { type Listing, loadShelf } from "../shelf/listings.ts";
import { putOnShelf, unshelve } from "../shelf/shelve.ts";
import { openingOf, restorePictures } from "../shelf/starter.ts";
import { requireUploads } from "../uploads.ts";
import { failure, type OnProgress } from "../words.ts";
import { paintFilm } from "./paint.ts";
import { fetchStudio } from "./stock.ts";

export interface Watch {
  onProgress: OnProgress;
  signal?: AbortSignal | undefined;
}

export function adventureIn({ adventure }: Film): AdventureData {
  return adventure as AdventureData;
}

/** `amend` may change the Adventure before it is stored. Gives its id on the shelf. */
export async function shelveFilm(
  recipe: Recipe,
  { onProgress, signal }: Watch,
  amend?: (adventure: AdventureData, horror: string) => void,
): Promise<string> {
  if (!game.user.isGM) throw new Problem("gmOnly");
  requireUploads();
  const [studio, key] = [await fetchStudio(), foundry.utils.randomID()];
  const draft = draftFilm(studio, recipe);
  const id = `${slugOf(draft.preview.title, "film")}-${key.slice(0, 6).toLowerCase()}`;
  const film = compileFilm(studio, draft, { key, folder: mediaPrefix(id) });
  const adventure = adventureIn(film);
  amend?.(adventure, film.horrorId);
  const media = await paintFilm(film, onProgress, signal);
  const scenario = { format: FORMAT, version: FORMAT_VERSION, id, core: game.version, adventure } as const;
  return putOnShelf(scenario, media, onProgress, { made: true, signal });
}

/** Its actors are shelved first, so that the night that is being played takes no notice of them. */
async function bringIn(adventure: AdventureData): Promise<Outcome> {
  const [night, actors] = [currentNight(), (adventure.actors ?? []).map(({ _id }) => _id)];
  await night?.update({ system: { shelved: [...night.system.shelved, ...actors] } });
  await install(entriesOf(adventure), []);
  await restorePictures(adventure);
  return { ok: true, id: adventure._id };
}

export async function createFilm(recipe: Recipe, watch: Watch): Promise<Listing> {
  const id = await shelveFilm(recipe, watch);
  try {
    watch.onProgress({ label: t("Studio.creating"), done: 0, total: 1 });
    const listing = (await loadShelf()).listings.find(({ shelvedId }) => shelvedId === id);
    if (!listing) throw new Problem("unreachable", { path: id });
    const outcome = await withShelf(() => bringIn(listing.adventure));
    if (!outcome.ok) throw new Problem("notMade", { cause: explain(outcome) });
    return listing;
  } catch (error) {
    await unshelve(id);
    throw error;
  }
}

const Order = v.object({
  game: v.optional(v.picklist(GAMES)),
  seed: v.optional(v.string()),
  place: v.optional(v.string()),
  horror: v.optional(v.string()),
  title: v.optional(v.pipe(v.string(), v.maxLength(MAX_NAME))),
});

/** For macros, whose arguments may be anything. */
export async function makeOrderedFilm(order: unknown = {}): Promise<MapResult> {
  try {
    const read = v.safeParse(Order, order);
    if (!read.success) throw new Problem("badOrder", { field: v.getDotPath(read.issues[0]) ?? "order" });
    const {
      game: played = currentGame().id,
      seed = foundry.utils.randomID(),
      place = "",
      horror = "",
      title = "",
    } = read.output;
    const { places, horrors } = choices(await fetchStudio(), played);
    for (const [slug, known] of [
      [place, places],
      [horror, horrors],
    ] as const) {
      const slugs = known.map((each) => each.slug);
      if (slug && !slugs.includes(slug)) throw new Problem("unknownPart", { slug, known: listText(slugs) });
    }
    const { adventure } = await createFilm(
      { game: played, seed, place, horror, title },
      { onProgress: () => undefined },
    );
    return { ok: true, id: openingOf(adventure).scene };
  } catch (error) {
    return failure(error);
  }
}
