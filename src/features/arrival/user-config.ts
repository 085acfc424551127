// Foundry's User Configuration, which asks a player for a character just as casting does.
import { inBackground } from "../../foundry/system.ts";
import { sheetOf } from "../../ui/windows.ts";

/** Foundry opens it at the login of a player with no character, before `ready` or soon after. */
export function dismissUserConfig(): void {
  const sheet = sheetOf(game.user);
  if (game.user.character || !sheet) return;
  const close = (): void => {
    inBackground(sheet.close({ animate: false }));
  };
  if (sheet.rendered) {
    close();
    return;
  }
  const hook = Hooks.on("renderUserConfig", close);
  // From the user's first touch onwards, it is they who open it.
  const stop = (): void => {
    Hooks.off("renderUserConfig", hook);
  };
  for (const type of ["pointerdown", "keydown"])
    window.addEventListener(type, stop, { capture: true, once: true });
}

/** It offers every actor that the player observes, and they all observe the Night. */
export function hideNightsFromUserConfig(): void {
  Hooks.on("renderUserConfig", (_sheet, root) => {
    for (const option of root.querySelectorAll<HTMLOptionElement>("[name=character] option")) {
      if (game.actors.get(option.value)?.type === "night") option.remove();
    }
  });
}
