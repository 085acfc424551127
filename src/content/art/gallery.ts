import * as v from "valibot";
import { asset } from "../../rules/shared/system.ts";
import { SourceError, Text, type Sources } from "../files/sources.ts";
import { iconSvg } from "./icon.ts";

const CREDITS = "packs/icons.json";

export interface Picture {
  /** Its path under `assets/`. */
  path: string;
  svg: string;
  /** The source to name if the drawing cannot be rendered. */
  file: string;
  /** The path of a copy cropped for Foundry's scene list. */
  thumbnail?: string;
}

/** Gives a document the address of each of its pictures. `file` is the source to blame for a bad one. */
export interface Pictures {
  add(name: string, svg: string, file: string): string;
  /** A map is slow to draw, and not every caller wants it as SVG. */
  addMap(name: string, draw: () => string, file: string): { src: string; thumb: string };
  addIcon(name: string, icon: { icon: string; colour: string }, file: string): string;
}

/** Collects the pictures to render. A document gets an address only by adding one, so none can dangle. */
export class Gallery implements Pictures {
  readonly pictures: Picture[] = [];
  readonly #sources: Sources;
  readonly #artists: Record<string, string>;

  constructor(sources: Sources) {
    this.#sources = sources;
    this.#artists = sources.data(CREDITS, v.record(v.string(), Text));
  }

  add(name: string, svg: string, file: string): string {
    this.pictures.push({ path: `${name}.webp`, svg, file });
    return asset(`${name}.webp`);
  }

  addMap(name: string, draw: () => string, file: string): { src: string; thumb: string } {
    const picture = { path: `${name}.webp`, svg: draw(), file, thumbnail: `${name}-thumb.webp` };
    this.pictures.push(picture);
    return { src: asset(picture.path), thumb: asset(picture.thumbnail) };
  }

  /** `file` is the source that asks for the icon, and takes the blame if it is unknown or uncredited. */
  addIcon(name: string, { icon, colour }: { icon: string; colour: string }, file: string): string {
    const body = this.#sources.icon(icon);
    if (body === undefined) throw new SourceError(file, `"${icon}" is not a game-icons name`);
    if (!(icon in this.#artists)) throw new SourceError(file, `credit the artist of "${icon}" in ${CREDITS}`);
    return this.add(name, iconSvg(body, colour), file);
  }
}
