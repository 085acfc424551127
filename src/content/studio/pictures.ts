// Which of a film's pictures ship with the system, and which have to be painted.
import { asset } from "../../rules/shared/system.ts";
import type { Pictures } from "../art/gallery.ts";
import { stemOf } from "../files/sources.ts";
import type { FilmPicture } from "./recipe.ts";

export function shipped(name: string): string {
  return asset(`${name}.webp`);
}

/** Gives the addresses at which the build has put its pictures. */
export const SHIPPED: Pictures = {
  add: shipped,
  addIcon: shipped,
  addMap: (name) => ({ src: shipped(name), thumb: shipped(`${name}-thumb`) }),
};

/** Named for how it looks, so that every film and Horror that uses an icon shares one file. */
export function iconName({ icon, colour }: { icon: string; colour: string }): string {
  return `studio/icons/${icon}-${colour.slice(1)}`;
}

/** If `name` is that of a scenario's Horror or its token, the name of the same picture of `portrait`. */
export function portraitName(name: string, portrait: string): string | undefined {
  const ending = /\/horror(-token)?$/.exec(name);
  return ending ? portrait + (ending[1] ?? "") : undefined;
}

/** Collects what has to be painted into `folder`. The Horror's portrait and every icon are shipped. */
export class FilmPictures implements Pictures {
  readonly toPaint: FilmPicture[] = [];
  readonly #folder: string;
  readonly #portrait: string;

  constructor(folder: string, portrait = "") {
    this.#folder = folder.replace(/\/$/, "");
    this.#portrait = portrait;
  }

  #pathOf(name: string): string {
    return `${this.#folder}/${stemOf(name)}.webp`;
  }

  add(name: string, svg: string): string {
    const portrait = portraitName(name, this.#portrait);
    if (portrait !== undefined) return shipped(portrait);
    const path = this.#pathOf(name);
    this.toPaint.push({ kind: "drawing", path, svg });
    return path;
  }

  addMap(name: string): { src: string; thumb: string } {
    const [path, thumbnail] = [this.#pathOf(name), this.#pathOf(`${name}-thumb`)];
    this.toPaint.push({ kind: "map", path, thumbnail });
    return { src: path, thumb: thumbnail };
  }

  addIcon(_name: string, icon: { icon: string; colour: string }): string {
    return shipped(iconName(icon));
  }
}
