// Play in one room: a touch layout for a player's phone, and a television that only watches. Each takes the place of
// Foundry's interface, and loads only on a device that needs it.
import { newerWorld } from "../../foundry/format.ts";
import { element } from "../../foundry/html.ts";
import { t } from "../../foundry/i18n.ts";
import { onRedraw, requestRedraw } from "../../foundry/redraw.ts";
import { registerPersonal } from "../../foundry/settings.ts";
import { inBackground } from "../../foundry/system.ts";
import type { Feature } from "../../night/game.ts";
import { SYSTEM_ID } from "../../rules/shared/system.ts";
import { plainButton } from "../../ui/buttons.ts";
import { mayBeTelevision, wantedScreen, type Choice, type Wanted } from "./wanted.ts";

declare module "../../ui/actions.ts" {
  interface Actions {
    screens: { type: "chooseScreen"; screen: Choice } | { type: "turnTo"; page: "play" | "sheet" | "chat" };
  }
}

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "scream-the-horror.screen": string;
  }
}

/** A phone, held either way. */
const SMALL = "(width < 700px), (height < 500px)";

export const screens: Feature = {
  actions: {
    chooseScreen: ({ screen }) => game.settings.set(SYSTEM_ID, "screen", screen),
    turnTo: async ({ page }) => (await import("./layouts.ts")).turnTo(page),
  },

  addToDock() {
    const label = { name: "television", label: t("Television.start"), icon: "television" };
    const start = plainButton(label, { type: "chooseScreen", screen: "television" });
    return { buttons: mayBeTelevision() ? [start] : [] };
  },

  init() {
    registerPersonal("screen", String, "");
    // Without one, a phone draws the page as wide as a desktop's and shrinks it.
    if (!document.querySelector("meta[name=viewport]"))
      document.head.append(
        element("meta", { name: "viewport", content: "width=device-width, initial-scale=1" }),
      );
  },

  ready() {
    if (game.user.isGM || newerWorld()) return;
    const small = matchMedia(SMALL);
    let wanted: Wanted;
    small.addEventListener("change", requestRedraw);
    onRedraw(() => {
      const was = wanted;
      wanted = wantedScreen(game.settings.get(SYSTEM_ID, "screen") as Choice, small.matches);
      if (wanted !== was)
        inBackground(
          import("./layouts.ts").then(({ show }) => {
            show(wanted);
          }),
        );
    });
    requestRedraw();
  },
};
