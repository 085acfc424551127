// The dock above the hotbar, from which a night is played. It shows the game's choices, and has no rules.
import { releaseTokens, visit } from "../../foundry/camera.ts";
import { newerWorld } from "../../foundry/format.ts";
import { fullKey } from "../../foundry/i18n.ts";
import { inBackground } from "../../foundry/system.ts";
import { currentGame } from "../../night/current.ts";
import { dockedRole } from "../../night/dock.ts";
import type { Feature } from "../../night/game.ts";
import { chooseRole, currentViewer, isOnlooker } from "../../night/viewer.ts";
import { whereIs } from "../../rules/scene/whereabouts.ts";
import { SYSTEM_ID } from "../../rules/shared/system.ts";
import { perform } from "../../ui/actions.ts";
import { caption } from "../../ui/captions.ts";
import { listenEverywhere } from "../../ui/detached.ts";
import { isPressOf } from "../../ui/keys.ts";
import { toggleAudience } from "./audience.ts";
import { isFolded, registerFolding, setFolded } from "./folding.ts";
import { describeSurroundings } from "./surroundings.ts";
import { Dock } from "./window.ts";

declare module "../../ui/actions.ts" {
  interface Actions {
    dockOwn: { type: "foldDock" } | { type: "sayWhere" } | { type: "toggleAudience"; actor: string };
  }
}

let shown: Dock | undefined;

const KEYS = {
  sheet: { key: "KeyM", press: () => perform({ type: "openOwnWindow" }) },
  answer: { key: "KeyO", press: async () => shown?.focusWaiting() },
  where: { key: "KeyL", press: () => perform({ type: "sayWhere" }) },
};

export const dock: Feature = {
  actions: {
    openMenu: ({ menu }) => shown?.toggleMenu(menu),
    playAs({ actor, menu }) {
      chooseRole(actor);
      return shown?.showMenu(menu);
    },
    toggleAudience,
    foldDock: () => setFolded(!isFolded()),
    async sayWhere() {
      caption(describeSurroundings());
      const role = dockedRole();
      if (role && currentGame().isPresent(role)) await perform({ type: "goTo", actor: role.id });
    },
    async goTo({ actor }) {
      const where = whereIs(currentViewer().state, { id: actor });
      if (!where) return;
      if (isOnlooker()) releaseTokens();
      await visit(where.scene.id, where.at);
    },
  },

  init() {
    registerFolding();
    for (const [name, { key, press }] of Object.entries(KEYS)) {
      game.keybindings.register(SYSTEM_ID, name, {
        name: fullKey(`Dock.key.${name as keyof typeof KEYS}`),
        editable: [{ key, modifiers: [] }],
        onDown() {
          inBackground(press());
          return true;
        },
      });
      listenEverywhere("keydown", (event) => {
        const isOnOurs = (event.target as Element).matches(".sth-press[data-keyboard-focus]");
        if (isOnOurs && !event.ctrlKey && !event.metaKey && isPressOf(name, event)) inBackground(press());
      });
    }
  },

  async ready() {
    if (!newerWorld()) await (shown = new Dock()).render({ force: true });
  },
};
