import { Count, houseRule } from "../../foundry/house-rules.ts";
import { MAX_HOPE } from "../../rules/scream/hope.ts";
import { DEFAULT_SETTINGS, MAX_WOUNDS, type Settings } from "../../rules/scream/state.ts";
import { SYSTEM_ID } from "../../rules/shared/system.ts";

const startingHope = new Count("startingHope", DEFAULT_SETTINGS.startingHope, MAX_HOPE);
const comebackWounds = new Count("comebackWounds", DEFAULT_SETTINGS.comebackWounds, MAX_WOUNDS - 1);

export function registerSettings(): void {
  startingHope.register();
  comebackWounds.register();
  game.settings.register(SYSTEM_ID, "hopeMoveLimit", {
    ...houseRule("hopeMoveLimit"),
    type: String,
    default: DEFAULT_SETTINGS.hopeMoveLimit,
    choices: {
      character: "SCREAM.Setting.hopeMoveLimit.character",
      table: "SCREAM.Setting.hopeMoveLimit.table",
    },
  });
  game.settings.register(SYSTEM_ID, "welcomed", {
    scope: "world",
    config: false,
    type: Boolean,
    default: false,
  });
  game.settings.register(SYSTEM_ID, "shownStep", {
    scope: "world",
    config: false,
    type: String,
    default: "",
  });
}

export function readSettings(): Settings {
  return {
    startingHope: startingHope.value,
    comebackWounds: comebackWounds.value,
    hopeMoveLimit: game.settings.get(SYSTEM_ID, "hopeMoveLimit"),
  };
}
