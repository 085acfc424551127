/** Foundry does not support a small screen, and says so until the notice is clicked. */
import { i18n } from "../core/i18n.ts";
import { isV14 } from "../core/session.ts";
import { words } from "../words.ts";
import { notifications } from "./notifications.ts";

const SMALLEST = { reqWidth: 1024, reqHeight: 700 };

/** Nothing public says whether Foundry's page has a viewport tag, so version 13 goes without. */
export function dropViewportTag(): void {
  if (!isV14()) document.querySelector("meta[name=viewport]")?.remove();
}

/** The notice comes back whenever the window changes size, as when a phone is turned. */
export function warnOfSmallScreen(): void {
  i18n.translations.ERROR = { RESOLUTION: { Window: words.smallScreen } };
  let notice: { remove: () => void } | undefined;
  const check = (): void => {
    notice?.remove();
    if (innerWidth >= SMALLEST.reqWidth && innerHeight >= SMALLEST.reqHeight) return;
    const options = { format: SMALLEST, permanent: true, console: false };
    notice = notifications.error("ERROR.RESOLUTION.Window", options);
  };
  window.addEventListener("resize", check);
  check();
}
