import { download } from "../../foundry/html.ts";
import { fullKey } from "../../foundry/i18n.ts";
import { allFilms, type PlayedFilm } from "../../night/films.ts";
import { gameNamed } from "../../night/registry.ts";
import { partsIn, template } from "../../ui/templates.ts";
import { LiveApplication, type WindowView } from "../../ui/windows.ts";
import { seriesPage } from "./page.ts";
import { allSeries } from "./series.ts";
import {
  filmView,
  type FilmView,
  seriesHead,
  type SeriesHead,
  seriesTitle,
  tapeView,
  type TapeView,
} from "./views.ts";

interface SeriesParts {
  head: SeriesHead & { others: { id: string; title: string; open: boolean }[] };
  shelf: { tapes: (TapeView & { picked: boolean })[] };
  film: { film: FilmView | undefined };
}

let shown: SeriesWindow | undefined;

/** A shelf of a series' films, and one of them to read. Everyone sees the same page. */
export class SeriesWindow extends LiveApplication {
  static override DEFAULT_OPTIONS = {
    id: "scream-series",
    classes: ["sth-series"],
    position: { width: 960, height: "auto" },
    window: { title: fullKey("Button.series") },
    actions: { pick: SeriesWindow.#onPick, save: SeriesWindow.#onSave },
  };

  static override PARTS = {
    ...partsIn("series", ["head", "film"]),
    shelf: { template: template("series/shelf"), scrollable: [""] },
  };

  /** The Night whose film is open. */
  #night: string | undefined;

  static async open(night?: string): Promise<void> {
    shown ??= new SeriesWindow();
    shown.#night = night;
    await shown.render({ force: true });
    shown.element
      .querySelector('.sth-tape[aria-pressed="true"]')
      ?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  #choice(): { all: PlayedFilm[][]; films: PlayedFilm[]; film: PlayedFilm | undefined } {
    const played = allFilms();
    const all = allSeries(played);
    const film =
      played.find(({ night }) => night.id === this.#night) ??
      played.findLast(({ ended }) => ended) ??
      played.at(-1);
    return { all, film, films: all.find((each) => film && each.includes(film)) ?? [] };
  }

  protected view(): WindowView<SeriesParts> {
    const { all, films, film } = this.#choice();
    const others = all.map((each) => ({
      id: each[0]?.night.id ?? "",
      title: seriesTitle(each),
      open: each === films,
    }));
    return {
      palette: gameNamed(film?.night.system.game).palettes.gm,
      parts: {
        head: film ? { ...seriesHead(films), others: all.length > 1 ? others : [] } : null,
        shelf: film ? { tapes: films.map((each) => ({ ...tapeView(each), picked: each === film })) } : null,
        film: { film: film && filmView(film) },
      },
    };
  }

  static #onPick(this: SeriesWindow, _event: Event, { dataset }: HTMLElement): void {
    this.#night = dataset.night;
    this.refresh();
  }

  static async #onSave(this: SeriesWindow, event: MouseEvent): Promise<void> {
    if (event.detail > 1) return;
    const { films } = this.#choice();
    download(new Blob([await seriesPage(films)], { type: "text/html" }), `${seriesTitle(films)}.html`);
  }
}
