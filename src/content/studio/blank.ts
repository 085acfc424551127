// A film with its parts left blank, for a GM who writes their own.
import { adventureOf } from "../documents/adventure.ts";
import { OWNERSHIP } from "../documents/document.ts";
import { loadJournal } from "../documents/journal.ts";
import { loadOutline } from "../documents/outline.ts";
import { sceneFor } from "../documents/scene.ts";
import { storedSources } from "../files/stored.ts";
import { planFrom } from "../map/load.ts";
import { slugFor } from "./compile.ts";
import { filledNotes, MAP } from "./folder/notes.ts";
import { FilmPictures } from "./pictures.ts";
import { drawPoster } from "./poster.ts";
import type { BlankRecipe, CompileOptions, Film } from "./recipe.ts";
import { locationFor } from "./shoot.ts";
import type { Studio } from "./studio.ts";
import { oneLine, paragraphs } from "./text.ts";

export function blankFilm(studio: Studio, recipe: BlankRecipe, { key, folder }: CompileOptions): Film {
  const { blank, notes } = studio.frame;
  const { game } = recipe;
  const slug = slugFor(key);
  const name = oneLine(recipe.title) || blank.title;
  const location = recipe.place ? locationFor(studio, recipe) : undefined;
  const plan = location && planFrom(location.plan.source, location.setting.place.file);
  const pinned = location?.plan.rooms.map(({ heading }) => heading) ?? [];
  const rooms = paragraphs(...pinned.flatMap((heading) => [`### ${heading}`, `_${blank.room}_`]));

  const file = `packs/${slug}/journal.md`;
  const sources = storedSources({
    texts: { [file]: filledNotes(name, notes.blank, { rooms }) },
    data: { [`packs/${slug}/story.yaml`]: {} },
  });
  const journal = loadJournal(sources, file, { inserts: {}, links: {}, ownership: OWNERSHIP.none, pinned });
  const gallery = new FilmPictures(folder);
  const scenes = plan ? [sceneFor(plan, { slug: `${slug}/${MAP}`, gallery, journal, extras: [] })] : [];
  const story = loadOutline({
    sources,
    adventure: slug,
    name,
    links: {},
    scenes: new Map(scenes.map((scene) => [MAP, scene])),
  });
  const { lighting } = studio.understudies[game].sheet;
  const poster = drawPoster({
    game,
    seed: recipe.seed,
    title: name,
    lighting,
    skyline: location?.setting.skyline,
  });
  const cover = {
    ...(game === "frights" && { game }),
    name,
    img: gallery.add("poster", poster),
    caption: "",
    description: "",
    colour: location?.setting.story.colour ?? blank.colour,
  };
  return {
    adventure: adventureOf(slug, cover, { actors: [], scenes, journal: [journal], items: [story] }),
    ...(plan && { plan }),
    pictures: gallery.toPaint,
  };
}
