// The browser prints a hidden frame: Foundry's styles do not reach into it, and no pop-up has to be allowed.
import { element } from "../../foundry/html.ts";
import { t } from "../../foundry/i18n.ts";
import { delay } from "../../foundry/system.ts";
import type { GameId } from "../../night/game.ts";
import { SYSTEM_ID } from "../../rules/shared/system.ts";
import { renderTemplate } from "../../ui/templates.ts";
import { fitSheet } from "./fit.ts";
import style from "./styles/index.css?inline";

/** In milliseconds. A picture on another site may never arrive. */
const PATIENCE = 20_000;

export interface Printout {
  /** The browser offers it as the name of a PDF. */
  title: string;
  game: GameId;
  kind: "sheet" | "booklet";
  html: string;
}

let latest: HTMLIFrameElement | undefined;

function replaceLostPictures(page: Document): void {
  for (const picture of [...page.images].filter(({ naturalWidth }) => naturalWidth === 0)) {
    const textContent = t("Show.unreadable", { path: picture.getAttribute("src") ?? "" });
    picture.replaceWith(
      picture.matches(".ornament") ? "" : element("small", { className: "lost", textContent }),
    );
  }
}

/** The frame stays until the next one, since some browsers go on reading it after `print` has returned. */
export async function printInFrame(printout: Printout): Promise<void> {
  const srcdoc = await renderTemplate("printing/page", {
    ...printout,
    style,
    lang: game.i18n.lang,
    systemStyle: `systems/${SYSTEM_ID}/${SYSTEM_ID}.css`,
  });
  const frame = element("iframe", { className: "sth-printout", srcdoc, tabIndex: -1, ariaHidden: "true" });
  // It has to be laid out in order to be measured.
  frame.style.cssText = "position: fixed; top: 0; left: -2000px; width: 1000px; height: 500px; opacity: 0";
  const loaded = new Promise((resolve) => {
    frame.addEventListener("load", resolve);
  });
  latest?.remove();
  document.body.append((latest = frame));
  await Promise.race([loaded, delay(PATIENCE)]);

  const view = frame.contentWindow;
  // A later printout has taken its place.
  if (!view) return;
  replaceLostPictures(view.document);
  // A face is fetched only once some text has been laid out in it.
  view.document.body.getBoundingClientRect();
  await view.document.fonts.ready;
  fitSheet(view.document);
  view.print();
}
