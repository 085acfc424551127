// Whether this user has folded the dock away.
import { registerPersonal } from "../../foundry/settings.ts";
import { SYSTEM_ID } from "../../rules/shared/system.ts";

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "scream-the-horror.dockFolded": boolean;
  }
}

export function registerFolding(): void {
  registerPersonal("dockFolded", Boolean, false);
}

export function isFolded(): boolean {
  return game.settings.get(SYSTEM_ID, "dockFolded");
}

export async function setFolded(folded: boolean): Promise<void> {
  await game.settings.set(SYSTEM_ID, "dockFolded", folded);
}
