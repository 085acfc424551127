// Sheets and booklets on paper. All but the buttons loads on demand.
import type { AdventureData } from "../../content/scenario/scenario.ts";
import { t } from "../../foundry/i18n.ts";
import type { Feature, GameId } from "../../night/game.ts";
import { addDirectoryButton } from "../../ui/buttons.ts";

declare module "../../ui/actions.ts" {
  interface Actions {
    printing: {
      type: "print";
      /** An actor's UUID, for its sheet. With neither this nor a scenario, the sheet is blank. */
      actor?: string;
      scenario?: { game: GameId; adventure: AdventureData };
    };
  }
}

export const printing: Feature = {
  actions: { print: async (action) => (await import("./print.ts")).print(action) },

  init() {
    Hooks.on("renderActorDirectory", (_directory, root) => {
      addDirectoryButton(root, "sth-print-door", t("Print.blank"), { type: "print" });
    });
  },
};
