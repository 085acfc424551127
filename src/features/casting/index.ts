// Gets each player a character, and each user to their own window.
import { newerWorld } from "../../foundry/format.ts";
import { t } from "../../foundry/i18n.ts";
import { Drawn, onRedraw, requestRedraw } from "../../foundry/redraw.ts";
import { inBackground } from "../../foundry/system.ts";
import { currentGame } from "../../night/current.ts";
import type { Feature } from "../../night/game.ts";
import { currentViewer, myRole } from "../../night/viewer.ts";
import { perform } from "../../ui/actions.ts";
import { addDirectoryButton } from "../../ui/buttons.ts";
import { openSheet, sheetOf } from "../../ui/windows.ts";
import { finishClaim, finishLeaving, placeCast, serveNewCharacter } from "./claims.ts";
import { Casting } from "./window.ts";

declare module "../../ui/actions.ts" {
  interface Actions {
    casting: { type: "openOwnWindow" } | { type: "placeCast"; scene?: string };
  }
}

let chooser: Casting | undefined;
/** Kept, because a sidebar tab can be in a window of its own. */
const directories = new Set<HTMLElement>();

function openOwnWindow(): Promise<unknown> {
  if (game.user.isGM) return perform({ type: "openBoard" });
  const role = myRole();
  return role ? openSheet(game.actors.get(role.id)) : (chooser ??= new Casting()).render({ force: true });
}

function ownWindowName(): string {
  return game.user.isGM ? t("Night.name") : (myRole()?.name ?? t("Button.chooseCharacter"));
}

/** A player's part in the night. When it changes, the window that goes with it comes forward. */
function standing(): unknown {
  const [viewer, role] = [currentViewer(), myRole()];
  if (role) return [role.id, currentGame().hasJoinedGM?.(viewer)];
  return Object.values(viewer.state.characters).some(({ available }) => available);
}

function followStanding(): void {
  const seen = new Drawn();
  seen.update("standing", standing());
  let played = myRole()?.id;
  if (!played) inBackground(openOwnWindow());
  onRedraw(() => {
    if (!seen.update("standing", standing())) return;
    const former = played === myRole()?.id ? undefined : game.actors.get(played ?? "");
    played = myRole()?.id;
    if (former) inBackground(Promise.resolve(sheetOf(former)?.close()));
    if (played && chooser) inBackground(chooser.close());
    inBackground(openOwnWindow());
  });
}

export const casting: Feature = {
  actions: { openOwnWindow, placeCast },
  commands: { newCharacter: { serve: serveNewCharacter } },
  events: { claim: { show: finishClaim }, unseat: { show: finishLeaving } },

  init() {
    Hooks.on("renderActorDirectory", (_directory, root) => {
      directories.add(root);
      addDirectoryButton(root, "sth-door", ownWindowName(), { type: "openOwnWindow" });
    });
  },

  ready() {
    onRedraw(() => {
      const name = ownWindowName();
      for (const directory of directories) {
        const button = directory.querySelector(".sth-door");
        if (!directory.isConnected) directories.delete(directory);
        else if (button && button.textContent !== name) button.textContent = name;
      }
    });
    requestRedraw();
    if (!game.user.isGM && !newerWorld()) followStanding();
  },
};
