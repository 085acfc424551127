import { requestRedraw } from "../foundry/redraw.ts";
import { SYSTEM_ID } from "../foundry/system.ts";
import { MAX_HOPE } from "../rules/scream/hope.ts";
import { DEFAULT_SETTINGS, MAX_WOUNDS, type Settings } from "../rules/scream/table.ts";

const LIMITS = { startingHope: MAX_HOPE, comebackWounds: MAX_WOUNDS - 1 };

interface HouseRule {
  name: string;
  hint: string;
  scope: "world";
  config: true;
  onChange: () => void;
}

function houseRule(key: keyof Settings): HouseRule {
  const words = `SCREAM.Setting.${key}`;
  return {
    name: `${words}.name`,
    hint: `${words}.hint`,
    scope: "world",
    config: true,
    onChange: requestRedraw,
  };
}

export function registerSettings(): void {
  for (const key of ["startingHope", "comebackWounds"] as const) {
    game.settings.register(SYSTEM_ID, key, {
      ...houseRule(key),
      type: Number,
      default: DEFAULT_SETTINGS[key],
      range: { min: 0, max: LIMITS[key], step: 1 },
    });
  }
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

/** A macro can store any number, whatever the slider's range. */
function bounded(key: keyof typeof LIMITS): number {
  const value = Math.round(game.settings.get(SYSTEM_ID, key));
  return Number.isNaN(value) ? DEFAULT_SETTINGS[key] : Math.min(Math.max(value, 0), LIMITS[key]);
}

export function readSettings(): Settings {
  return {
    startingHope: bounded("startingHope"),
    comebackWounds: bounded("comebackWounds"),
    hopeMoveLimit: game.settings.get(SYSTEM_ID, "hopeMoveLimit"),
  };
}
