// Gets each player a character, and each user to their own window.
import { isWatching } from "../../foundry/flags.ts";
import { newerWorld } from "../../foundry/format.ts";
import { t } from "../../foundry/i18n.ts";
import { onRedraw, requestRedraw } from "../../foundry/redraw.ts";
import { registerPersonal } from "../../foundry/settings.ts";
import { inBackground } from "../../foundry/system.ts";
import type { Feature } from "../../night/game.ts";
import { currentViewer, myRole, rolesOnOffer } from "../../night/viewer.ts";
import { castOf } from "../../rules/shared/cast.ts";
import { SYSTEM_ID } from "../../rules/shared/system.ts";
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

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "scream-the-horror.castingShown": string;
  }
}

let chooser: Casting | undefined;
let offered: string | undefined;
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

/** A player with no character is shown casting once for each film, as soon as there is anyone to choose. */
function offerCasting(): void {
  const viewer = currentViewer();
  const look = [game.user.id, viewer.state.night.film, rolesOnOffer(viewer).length > 0].join();
  if (look === game.settings.get(SYSTEM_ID, "castingShown") || look === offered) return;
  offered = look;
  inBackground(game.settings.set(SYSTEM_ID, "castingShown", look));
  if (!isWatching(game.user)) inBackground(openOwnWindow());
}

/** A character chosen in the casting window gets a first look at their sheet. */
function followCasting(): void {
  let played = myRole()?.id;
  const follow = (): void => {
    const [former, role] = [game.actors.get(played ?? ""), myRole()];
    played = role?.id;
    if (former && !castOf(currentViewer().state).some(({ id }) => id === former.id))
      inBackground(Promise.resolve(sheetOf(former)?.close()));
    if (!role) offerCasting();
    else if (chooser?.rendered) inBackground(Promise.all([chooser.close(), openOwnWindow()]));
  };
  onRedraw(follow);
  follow();
}

export const casting: Feature = {
  actions: { openOwnWindow, placeCast },
  commands: { newCharacter: { serve: serveNewCharacter } },
  events: { claim: { show: finishClaim }, unseat: { show: finishLeaving } },

  init() {
    registerPersonal("castingShown", String, "");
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
    if (!game.user.isGM && !newerWorld()) followCasting();
  },
};
