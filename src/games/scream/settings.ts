import { fullKey } from "../../foundry/i18n.ts";
import { Count, registerShown } from "../../foundry/settings.ts";
import { MAX_HOPE } from "../../rules/scream/hope.ts";
import { DEFAULT_SETTINGS, MAX_WOUNDS, type Settings } from "../../rules/scream/state.ts";
import { SYSTEM_ID } from "../../rules/shared/system.ts";

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "scream-the-horror.startingHope": number;
    "scream-the-horror.comebackWounds": number;
    "scream-the-horror.moveNames": boolean;
    "scream-the-horror.hopeMoveLimit": Settings["hopeMoveLimit"];
  }
}

const startingHope = new Count("startingHope", DEFAULT_SETTINGS.startingHope, MAX_HOPE);
const comebackWounds = new Count("comebackWounds", DEFAULT_SETTINGS.comebackWounds, MAX_WOUNDS - 1);

export function registerSettings(): void {
  startingHope.register();
  comebackWounds.register();
  registerShown("moveNames", { type: Boolean, default: false });
  registerShown("hopeMoveLimit", {
    type: String,
    default: DEFAULT_SETTINGS.hopeMoveLimit,
    choices: {
      character: fullKey("Setting.hopeMoveLimit.character"),
      table: fullKey("Setting.hopeMoveLimit.table"),
    },
  });
}

export function readSettings(): Settings {
  return {
    startingHope: startingHope.value,
    comebackWounds: comebackWounds.value,
    hopeMoveLimit: game.settings.get(SYSTEM_ID, "hopeMoveLimit"),
  };
}

/** Whether the living may read the names of Moves, which are on the back of the sheet. */
export function areMoveNamesOpen(): boolean {
  return game.settings.get(SYSTEM_ID, "moveNames");
}
