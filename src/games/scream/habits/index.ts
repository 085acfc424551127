// The things that Foundry's users expect to find in the usual places.
import { inBackground } from "../../../foundry/system.ts";
import { currentNight } from "../../../night/world.ts";
import { SYSTEM_ID } from "../../../rules/shared/system.ts";
import { openSheet } from "../../../ui/windows.ts";
import { onChatLine } from "../chat/whisper.ts";
import { onHotbarDrop } from "../hotbar.ts";
import { registerLinks } from "../journal-links.ts";
import { addHudButtons } from "../token-hud.ts";

function openBoard(): true {
  inBackground(openSheet(currentNight()));
  return true;
}

export function registerHabits(): void {
  Hooks.on("hotbarDrop", onHotbarDrop);
  Hooks.on("renderTokenHUD", addHudButtons);
  Hooks.on("chatMessage", onChatLine);
  Hooks.on("getSceneControlButtons", ({ tokens }) => {
    if (!tokens) return;
    tokens.tools.screamBoard = {
      name: "screamBoard",
      title: "SCREAM.Night.board",
      icon: "fa-solid fa-clapperboard",
      order: Object.keys(tokens.tools).length + 1,
      button: true,
      visible: true,
      onChange: openBoard,
    };
  });
  game.keybindings.register(SYSTEM_ID, "board", {
    name: "SCREAM.Night.board",
    editable: [{ key: "KeyN" }],
    onDown: openBoard,
  });
  registerLinks();
}

export async function loadTours(): Promise<void> {
  const { registerTours } = await import("../tours.ts");
  registerTours();
}

export async function startTour(): Promise<void> {
  await game.tours.get(`${SYSTEM_ID}.${game.user.isGM ? "gm" : "player"}`)?.start();
}
