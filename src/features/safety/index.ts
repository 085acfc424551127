// The safety tools that are always on screen, above every window: the X-card, and lines and veils.
import { element, escapeHTML } from "../../foundry/html.ts";
import { fullKey, t } from "../../foundry/i18n.ts";
import { requestRedraw } from "../../foundry/redraw.ts";
import { registerStored } from "../../foundry/settings.ts";
import { logError } from "../../foundry/system.ts";
import { sendOrWarn } from "../../night/commands.ts";
import { undoButton } from "../../night/events.ts";
import type { Feature } from "../../night/game.ts";
import { currentViewer } from "../../night/viewer.ts";
import { isHeld, mayResume, raiseXCard, resume } from "../../night/x-card.ts";
import { SYSTEM_ID } from "../../rules/shared/system.ts";
import { keepDrawn } from "../../ui/bars.ts";
import type { Button } from "../../ui/buttons.ts";
import { listenEverywhere } from "../../ui/detached.ts";
import { isPressOf } from "../../ui/keys.ts";
import { addTopBar } from "../../ui/screen.ts";
import { BoundariesWindow } from "./boundaries-window.ts";
import { BOUNDARY_COMMANDS, readBoundaries } from "./boundaries.ts";

declare module "../../ui/actions.ts" {
  interface Actions {
    safety: { type: "raiseXCard" } | { type: "resume" } | { type: "openBoundaries" };
  }
}

interface BarView {
  xCard: Button;
  boundaries: Button;
  held: boolean;
  resume: Button | false;
  undo: Button | false;
}

let boundaries: BoundariesWindow | undefined;

let known = 0;

/** Says that there is a new one, and never whose. */
function announceBoundaries(): void {
  if (readBoundaries().length > known) ui.notifications.info(escapeHTML(t("Safety.added")));
  known = readBoundaries().length;
  requestRedraw();
}

/** The bar is drawn, and can be lifted, whatever is wrong with the last step. */
function lastStepButton(): Button | false {
  try {
    return undoButton(true);
  } catch (error) {
    logError(error);
    return false;
  }
}

function barView(): BarView {
  const viewer = currentViewer();
  const held = isHeld();
  const card = { name: "xCard", label: t("Safety.xCard"), title: t("Safety.xCardHint") };
  const resumption = { name: "resume", label: t("Safety.resume"), primary: true };
  return {
    xCard: viewer.button(card, { type: "raiseXCard" }),
    boundaries: viewer.button(
      { name: "boundaries", label: t("Safety.boundaries") },
      { type: "openBoundaries" },
    ),
    held,
    resume: held && mayResume() && viewer.button(resumption, { type: "resume" }),
    undo: held && game.user.isGM && lastStepButton(),
  };
}

function onKey(event: KeyboardEvent): void {
  if (isPressOf("xCard", event)) raiseXCard();
}

export const safety: Feature = {
  commands: BOUNDARY_COMMANDS,
  actions: {
    raiseXCard,
    resume,
    openBoundaries: () => (boundaries ??= new BoundariesWindow()).render({ force: true }),
    addBoundary: sendOrWarn,
    removeBoundary: sendOrWarn,
  },

  init() {
    registerStored("boundaries", Array, [], announceBoundaries);
    game.keybindings.register(SYSTEM_ID, "xCard", {
      name: fullKey("Safety.xCard"),
      hint: fullKey("Safety.xCardHint"),
      editable: [
        { key: "KeyX", modifiers: [foundry.helpers.interaction.KeyboardManager.MODIFIER_KEYS.SHIFT] },
      ],
      onDown: () => {
        raiseXCard();
        return true;
      },
    });
  },

  ready() {
    known = readBoundaries().length;
    listenEverywhere("keydown", onKey);
    keepDrawn(addTopBar("sth-safety"), "safety/tools", barView);
    keepDrawn(document.body.appendChild(element("div", { className: "sth-hold" })), "safety/bar", barView);
    requestRedraw();
  },
};
