// Films, gathered into series.
import { filmTitle } from "../../night/current.ts";
import { allFilms, type PlayedFilm } from "../../night/films.ts";
import type { ScriptLine } from "../../night/game.ts";
import { screenplayOf, scriptText } from "../../night/screenplay.ts";
import { filmOf } from "../../night/story.ts";
import type { Credits } from "../../rules/shared/film.ts";

/** What the API's `series` tells of each film. */
export interface FilmSummary extends Pick<Credits, "part" | "fallen" | "survivors" | "cast" | "verdict"> {
  id: string;
  /** The id of the first film of its series. */
  series: string;
  title: string;
  game: string;
  ended: boolean;
  story: string[];
}

/** A past Night of format 1 is its own origin, so it is known only by its game and its part. */
function follows({ night, credits }: PlayedFilm, earlier: PlayedFilm): boolean {
  const { origin, game: played } = earlier.night.system;
  const isKin =
    origin === night.system.origin || (origin === earlier.night.id && earlier.night.system.playedAt === 0);
  return isKin && played === night.system.game && earlier.credits.part === credits.part - 1;
}

/** Oldest first, as are the films of each. A one-shot is a series of one. */
export function allSeries(films = allFilms()): PlayedFilm[][] {
  const seriesOf = new Map<PlayedFilm, PlayedFilm[]>();
  for (const [index, film] of films.entries()) {
    const earlier = films.findLast((each, place) => place < index && follows(film, each));
    const list = (earlier && seriesOf.get(earlier)) ?? [];
    list.push(film);
    seriesOf.set(film, list);
  }
  return [...new Set(seriesOf.values())];
}

function idOf({ night, credits }: PlayedFilm): string {
  return credits.film || night.id;
}

export function screenplayFor({ night, ended }: PlayedFilm): ScriptLine[] {
  return screenplayOf(filmOf(night), ended);
}

export function knownSeries(): FilmSummary[] {
  const films = allFilms();
  const all = allSeries(films);
  return films.map((film) => {
    const { part, fallen, survivors, cast, verdict } = structuredClone(film.credits);
    const [first = film] = all.find((each) => each.includes(film)) ?? [];
    return {
      id: idOf(film),
      series: idOf(first),
      title: filmTitle(film.credits),
      part,
      game: film.night.system.game,
      ended: film.ended,
      cast,
      fallen,
      survivors,
      verdict,
      story: screenplayFor(film).map(scriptText),
    };
  });
}

/** Whoever has survived the most of these films, and how many. */
export function longestLasting(films: PlayedFilm[]): { names: string[]; count: number } {
  const survivals = films.flatMap(({ credits, ended }) => (ended ? credits.survivors : []));
  const counts = new Map<string, { name: string; count: number }>();
  for (const { actor, name } of survivals)
    counts.set(actor, { name, count: (counts.get(actor)?.count ?? 0) + 1 });
  const count = Math.max(0, ...[...counts.values()].map((each) => each.count));
  return { names: [...counts.values()].flatMap((each) => (each.count === count ? each.name : [])), count };
}
