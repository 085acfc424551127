// A series as one web page, which needs nothing but itself.
import { element, loadImage } from "../../foundry/html.ts";
import type { Billing } from "../../night/credits.ts";
import type { PlayedFilm } from "../../night/films.ts";
import { gameNamed } from "../../night/registry.ts";
import style from "./page.css?inline";
import { renderTemplate } from "../../ui/templates.ts";
import { filmView, type FilmView, seriesHead } from "./views.ts";

const WIDTHS = { poster: 320, face: 128 };

/** Such as Polish. Their half of the font goes only into a page that has them. */
const EXTENDED_LATIN = /[\u0100-\u024F]/;

async function embedded(src: string, width: number): Promise<string> {
  const image = await loadImage(src);
  if (!image) return "";
  const canvas = element("canvas", { width, height: Math.round((width * image.height) / image.width) });
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.toDataURL("image/webp", 0.8);
}

async function withPictures(film: FilmView): Promise<FilmView> {
  const withFaces = (people: Billing[]): Promise<Billing[]> =>
    Promise.all(people.map(async (each) => ({ ...each, img: await embedded(each.img, WIDTHS.face) })));
  return {
    ...film,
    poster: await embedded(film.poster, WIDTHS.poster),
    fallen: await withFaces(film.fallen),
    survivors: await withFaces(film.survivors),
  };
}

export async function seriesPage(played: PlayedFilm[]): Promise<string> {
  const films = [];
  for (const film of played) films.push(await withPictures(filmView(film)));
  const head = seriesHead(played);
  const extended = EXTENDED_LATIN.test(JSON.stringify([head, films]))
    ? (await import("./page-extended.css?inline")).default
    : "";
  return renderTemplate("series/page", {
    ...head,
    films,
    style: style + extended,
    lang: game.i18n.lang,
    palette: gameNamed(played[0]?.night.system.game).palettes.gm,
  });
}
