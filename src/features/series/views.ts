// What the series page shows, in its window and as a web page.
import { andText, plural, t } from "../../foundry/i18n.ts";
import { creditsView, type CreditsView } from "../../night/credits.ts";
import { filmTitle } from "../../night/current.ts";
import type { PlayedFilm } from "../../night/films.ts";
import type { ScriptLine } from "../../night/game.ts";
import { sum } from "../../rules/shared/rules.ts";
import { asset } from "../../rules/shared/system.ts";
import { longestLasting, screenplayFor } from "./series.ts";

export interface SeriesHead {
  title: string;
  figures: { value: string; label: string }[];
}

export interface TapeView {
  id: string;
  title: string;
  kicker: string;
  poster: string;
}

export interface FilmView extends TapeView, CreditsView {
  menace: string;
  stoppedBy: string;
  script: ScriptLine[];
}

export function seriesTitle([first]: PlayedFilm[]): string {
  return first ? filmTitle(first.credits) : "";
}

export function seriesHead(films: PlayedFilm[]): SeriesHead {
  const [bodies, { names, count }] = [
    sum(films.map(({ credits }) => credits.fallen.length)),
    longestLasting(films),
  ];
  return {
    title: seriesTitle(films),
    figures: [
      { value: String(films.length), label: plural("Series.films", films.length) },
      { value: String(bodies), label: t("Series.bodyCount") },
      ...(count > 0 ? [{ value: andText(names), label: plural("Series.lasted", count) }] : []),
    ],
  };
}

export function tapeView({ night, credits, ended }: PlayedFilm): TapeView {
  return {
    id: night.id,
    title: filmTitle(credits),
    kicker: t(ended ? "Series.part" : "Series.playing", { part: credits.part }),
    poster: night.system.poster || asset("background.webp"),
  };
}

export function filmView(film: PlayedFilm): FilmView {
  const { credits, ended } = film;
  const view = creditsView(credits);
  const living = {
    survivorsTitle: t("Series.stillAlive"),
    survivors: view.survivors.map((each) => ({ ...each, fate: "" })),
    fool: null,
  };
  return {
    ...view,
    ...(!ended && living),
    ...tapeView(film),
    menace: credits.menace.name && t("Series.menace", { name: credits.menace.name }),
    stoppedBy: credits.stoppedBy && t("Series.stoppedBy", { how: credits.stoppedBy }),
    script: screenplayFor(film),
  };
}
