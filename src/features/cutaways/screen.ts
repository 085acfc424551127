// The layer on which a moment is shown. It is under the X-card and the captions, and never takes the focus.
import { allows, allowsMotion } from "../../foundry/comforts.ts";
import { element } from "../../foundry/html.ts";
import { t } from "../../foundry/i18n.ts";
import { inBackground } from "../../foundry/system.ts";
import { currentGame } from "../../night/current.ts";
import type { Moment } from "../../night/moments.ts";
import { ownLayout } from "../../ui/screen.ts";
import { playSounds } from "../../ui/sounds.ts";
import { renderTemplate } from "../../ui/templates.ts";
import { LENGTHS, type Showing } from "./reel.ts";

/** Past this many characters, a title is set smaller. */
const LONG_TITLE = 22;

// A click that skips a moment leaves the dock's menu as it was.
const screen = element("div", { className: "sth-cutaway sth-stays", hidden: true });
let showings = 0;

export function isCutAway(): boolean {
  return !screen.hidden;
}

const SCROLLS: Record<string, number> = { ArrowUp: -0.15, ArrowDown: 0.15, PageUp: -0.9, PageDown: 0.9 };

/** Gives whether the key is one that scrolls, and there are more words than fit. The screen never has the focus. */
export function scrollWords(key: string): boolean {
  const [words, pages] = [screen.querySelector(".sth-moment-words"), SCROLLS[key]];
  if (
    !words ||
    !pages ||
    getComputedStyle(words).overflowY !== "auto" ||
    words.scrollHeight <= words.clientHeight
  )
    return false;
  words.scrollBy(0, pages * words.clientHeight);
  return true;
}

export function mountScreen(skip: () => void): void {
  // The log's line for the step has been read out already, and a handout's words are on its card.
  screen.ariaHidden = "true";
  screen.addEventListener("mousedown", (event) => {
    event.preventDefault();
  });
  screen.addEventListener("click", skip);
  document.body.append(screen);
}

async function draw(moment: Moment, number: number): Promise<void> {
  const seconds = LENGTHS[moment.kind];
  const html = await renderTemplate("cutaway", {
    ...moment,
    palette: currentGame().palettes.gm,
    seconds,
    moves: allowsMotion(),
    flickers: allowsMotion() && allows("flicker"),
    long: moment.title.length > LONG_TITLE,
    hint: t(`${ownLayout() === "touch" ? "Phone" : "Cutaway"}.${seconds === null ? "close" : "skip"}`),
  });
  if (number !== showings) return;
  screen.innerHTML = html;
  screen.hidden = false;
}

export function showMoment(showing: Showing | undefined): void {
  showings++;
  if (showing) playSounds(...showing.moment.sounds);
  if (showing?.seen) inBackground(draw(showing.moment, showings));
  else {
    screen.hidden = true;
    screen.replaceChildren();
  }
}
