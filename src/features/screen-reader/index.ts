// Says each step aloud to a screen reader, in the words of the log.
import { element } from "../../foundry/html.ts";
import { sentences, t } from "../../foundry/i18n.ts";
import { linesOf, onStep } from "../../night/events.ts";
import type { Feature } from "../../night/game.ts";

/** Enough to outlast a burst of steps that the reader has yet to speak. */
const LINES_KEPT = 5;

export const screenReader: Feature = {
  ready() {
    const region = element("div", { className: "sth-spoken", role: "log" });
    document.body.append(region);
    onStep((step) => {
      const line = sentences(...linesOf(step));
      if (line)
        region.append(element("p", { textContent: step.undoes ? t("Log.undoneLine", { line }) : line }));
      if (region.children.length > LINES_KEPT) region.firstElementChild?.remove();
    });
  },
};
