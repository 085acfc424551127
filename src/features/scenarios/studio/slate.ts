// What the GM has chosen and rolled so far, and the film that this comes to.
import type { Source } from "../../../content/scenario/scenario.ts";
import {
  choices,
  draftFilm,
  type Game as Genre,
  type Preview,
  type Recipe,
  type Rolls,
  type Studio,
} from "../../../content/studio/index.ts";
import { currentGame, currentNight } from "../../../night/current.ts";
import { lastFilm } from "./follow-on.ts";
import type { OwnParts } from "./own-film.ts";

export type Mode = "film" | "own" | "sequel";

/** What a GM's own film can borrow. */
export interface Library {
  maps: Source[];
  actors: Actor[];
}

/** Besides a slug, `place` may be a bundled scene's id or this, and `horror` an actor's UUID or this. */
export const [IMPORTED, RETURNS] = ["(imported)", "(returns)"];

export class Slate {
  /** By the names of the window's fields. A blank part is rolled or, in a GM's own film, left out. */
  readonly values: { game: Genre; seed: string; title: string; place: string; horror: string };
  #rolls: Rolls = {};
  #drafted: { from: string; preview: Preview } | undefined;

  constructor(
    readonly mode: Mode,
    private readonly studio: Studio,
    readonly library: Library,
  ) {
    const horror = mode === "sequel" && currentGame().horror() ? RETURNS : "";
    this.values = { game: currentGame().id, seed: foundry.utils.randomID(6), title: "", place: "", horror };
  }

  get choices(): ReturnType<typeof choices> {
    return choices(this.studio, this.values.game);
  }

  get returning(): Actor | undefined {
    return this.values.horror === RETURNS ? currentGame().horror() : undefined;
  }

  get borrowed(): OwnParts {
    const { place, horror } = this.values;
    return {
      map: this.library.maps.find(({ _id }) => _id === place),
      horror: this.library.actors.find(({ uuid }) => uuid === horror),
    };
  }

  get recipe(): Recipe {
    const [{ game, seed, title, place, horror }, { places, horrors }, night] = [
      this.values,
      this.choices,
      currentNight(),
    ];
    return {
      game,
      seed,
      title,
      rolls: this.#rolls,
      ...(places.some(({ slug }) => slug === place) && { place }),
      ...(horrors.some(({ slug }) => slug === horror) && { horror }),
      ...(this.mode === "sequel" && night && { sequel: lastFilm(night, this.returning, horrors) }),
    };
  }

  /** The same object until the recipe changes, since the window asks at every change in the world. */
  get preview(): Preview {
    const { recipe } = this;
    const from = JSON.stringify(recipe);
    if (this.#drafted?.from !== from)
      this.#drafted = { from, preview: draftFilm(this.studio, recipe).preview };
    return this.#drafted.preview;
  }

  set(name: string, value: string): void {
    Object.assign(this.values, { [name]: value });
    if (name === "game") this.values.horror = "";
    // A seed names one film, whatever was rolled before it.
    if (name === "seed") this.#rolls = {};
  }

  /** `part` is a key of `Rolls`, the number of a role, or `seed`. */
  roll(part: string): void {
    const { roles = [], ...counts } = this.#rolls;
    if (part === "seed") this.set("seed", foundry.utils.randomID(6));
    else if (/^\d$/.test(part))
      this.#rolls.roles = this.preview.cast.map(
        (_, index) => (roles[index] ?? 0) + Number(index === Number(part)),
      );
    else {
      if (part === "place" || part === "horror") this.values[part] = "";
      this.#rolls = { ...this.#rolls, [part]: (counts[part as keyof typeof counts] ?? 0) + 1 };
    }
  }
}
