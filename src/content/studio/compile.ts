// Makes a draft into an Adventure, with the builders that make the bundled ones.
import { loadAdventure } from "../documents/adventure.ts";
import { idFor } from "../documents/document.ts";
import { storedSources } from "../files/stored.ts";
import type { Draft } from "./draft.ts";
import { folderOf } from "./folder/folder.ts";
import { FilmPictures } from "./pictures.ts";
import type { CompileOptions, Film } from "./recipe.ts";
import type { Studio } from "./studio.ts";

/** The name of a film's folder, which its ids derive from. Any text is a key. */
export function slugFor(key: string): string {
  return `film-${idFor(key)}`;
}

export function compileFilm(studio: Studio, draft: Draft, { key, folder }: CompileOptions): Required<Film> {
  const slug = slugFor(key);
  const gallery = new FilmPictures(folder, draft.shoot.menace.picture);
  const sources = storedSources(folderOf(studio, draft, `packs/${slug}`), studio.sources);
  return {
    adventure: loadAdventure(slug, { ...studio, sources, gallery, inserts: { gm: {}, player: {} } }),
    horrorId: idFor(`${slug}/actors/horror`),
    plan: draft.preview.plan,
    pictures: gallery.toPaint,
  };
}
