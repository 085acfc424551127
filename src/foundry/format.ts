// The version of the data that the system stores in a world.
import { refusal, type Refusal } from "../rules/shared/rules.ts";
import { SYSTEM_ID } from "../rules/shared/system.ts";
import { escapeHTML, explain } from "./i18n.ts";

/** Raise it with any change that an older release would misread, and migrate in `recordFormat`. */
export const WORLD_FORMAT = 1;

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "scream-the-horror.format": number;
  }
}

export function registerFormat(): void {
  game.settings.register(SYSTEM_ID, "format", { scope: "world", config: false, type: Number, default: 0 });
}

/** Why nothing may be written, if a later release has saved this world. */
export function newerWorld(): Refusal | null {
  const format = game.settings.get(SYSTEM_ID, "format");
  return format > WORLD_FORMAT ? refusal("newerWorld", { format, known: WORLD_FORMAT }) : null;
}

export function warnOfNewerWorld(): void {
  const refused = newerWorld();
  if (refused) ui.notifications.warn(escapeHTML(explain(refused)), { permanent: true });
}

/** For the referee. */
export async function recordFormat(): Promise<void> {
  if (game.settings.get(SYSTEM_ID, "format") < WORLD_FORMAT)
    await game.settings.set(SYSTEM_ID, "format", WORLD_FORMAT);
}
