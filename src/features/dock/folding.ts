// Whether this user has folded the dock away.
import { registerPersonal } from "../../foundry/settings.ts";
import { SYSTEM_ID } from "../../rules/shared/system.ts";
import { ownLayout } from "../../ui/screen.ts";

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "scream-the-horror.dockFolded": boolean;
  }
}

export function registerFolding(): void {
  registerPersonal("dockFolded", Boolean, false);
}

/** Not while it is the whole screen. */
export function mayFold(): boolean {
  return ownLayout() !== "touch";
}

export function isFolded(): boolean {
  return mayFold() && game.settings.get(SYSTEM_ID, "dockFolded");
}

export async function setFolded(folded: boolean): Promise<void> {
  await game.settings.set(SYSTEM_ID, "dockFolded", folded);
}
