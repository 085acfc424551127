// A series of films: its page, the recap that opens a sequel, and the folder of past nights.
import { t } from "../../foundry/i18n.ts";
import type { Feature } from "../../night/game.ts";
import { addDirectoryButton } from "../../ui/buttons.ts";
import { filePastNights } from "./folder.ts";
import { askForRecap, RECAP_EVENTS, RecapCard, recapOnDock } from "./recap.ts";

export const series: Feature = {
  cards: { recap: RecapCard },
  actions: {
    openSeries: async ({ night }) => (await import("./window.ts")).SeriesWindow.open(night),
    editRecap: askForRecap,
  },
  events: RECAP_EVENTS,
  addToDock: recapOnDock,
  sync: filePastNights,

  init() {
    Hooks.on("renderJournalDirectory", (_directory, root) => {
      addDirectoryButton(root, "sth-series-door", t("Button.series"), { type: "openSeries" });
    });
  },
};
