// The version of the data that the system stores in a world.
import { refusal, type Refusal } from "../rules/shared/rules.ts";
import { SYSTEM_ID } from "../rules/shared/system.ts";
import { explain, warn } from "./i18n.ts";
import { registerStored } from "./settings.ts";

/** Raise it with any change that an older release would misread, and migrate in `night/migration.ts`. */
export const WORLD_FORMAT = 2;

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "scream-the-horror.format": number;
  }
}

export function registerFormat(): void {
  registerStored("format", Number, 0);
}

/** Why nothing may be written, if a later release has saved this world. */
export function newerWorld(): Refusal | null {
  const format = game.settings.get(SYSTEM_ID, "format");
  return format > WORLD_FORMAT ? refusal("newerWorld", { format, known: WORLD_FORMAT }) : null;
}

export function warnOfNewerWorld(): void {
  const refused = newerWorld();
  if (refused) warn(explain(refused), { permanent: true });
}

/**
 * For the referee. `migrate` runs every time, since an old document can be imported into any world. The format is
 * recorded only once it has succeeded.
 */
export async function upgradeWorld(migrate: () => Promise<void>): Promise<void> {
  if (newerWorld()) return;
  await migrate();
  if (game.settings.get(SYSTEM_ID, "format") < WORLD_FORMAT)
    await game.settings.set(SYSTEM_ID, "format", WORLD_FORMAT);
}
