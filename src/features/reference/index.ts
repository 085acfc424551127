// The guides and the rules' tables, for each reader in their own language.
import { t } from "../../foundry/i18n.ts";
import { inBackground } from "../../foundry/system.ts";
import type { Feature } from "../../night/game.ts";
import { SYSTEM_ID } from "../../rules/shared/system.ts";
import { addDirectoryButton } from "../../ui/buttons.ts";

declare module "../../ui/actions.ts" {
  interface Actions {
    reference: { type: "openGuide" };
  }
}

interface Shown {
  flags?: { [SYSTEM_ID]?: { reference?: string }; core?: { RollTable?: unknown } };
  parent?: Shown | null;
}

function translate(root: HTMLElement, reference: string | undefined): void {
  if (reference && game.i18n.lang !== "en")
    inBackground(import("./in-place.ts").then(({ translateInPlace }) => translateInPlace(root, reference)));
}

export const reference: Feature = {
  actions: { openGuide: async () => (await import("./window.ts")).GuideWindow.open() },

  init() {
    Hooks.on("renderJournalDirectory", (_directory, root) => {
      addDirectoryButton(root, "sth-guide-door", t("Button.howToPlay"), { type: "openGuide" });
    });
    Hooks.on("renderApplicationV2", (app, root) => {
      // A page has a sheet of its own inside its journal's.
      const { document: shown } = app as { document?: Shown };
      translate(root, (shown?.parent ?? shown)?.flags?.[SYSTEM_ID]?.reference);
    });
    Hooks.on("renderChatMessageHTML", (message, root) => {
      if ((message as Shown).flags?.core?.RollTable) translate(root, "tables");
    });
  },
};
