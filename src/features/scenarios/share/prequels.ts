// A scenario can name the one that it follows: any on the shelf, or one that this world has shared.
import { SYSTEM_ID } from "../../../rules/shared/system.ts";
import { loadShelf } from "../shelf/listings.ts";

export interface Prequel {
  id: string;
  name: string;
}

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "scream-the-horror.shared": Prequel[];
  }
}

export async function knownScenarios(): Promise<Prequel[]> {
  const shelved = (await loadShelf()).listings.map(({ adventure: { _id: id, name } }) => ({ id, name }));
  return [
    ...new Map(
      [...game.settings.get(SYSTEM_ID, "shared"), ...shelved].map((each) => [each.id, each]),
    ).values(),
  ];
}

export async function rememberShared(scenario: Prequel): Promise<void> {
  const others = game.settings.get(SYSTEM_ID, "shared").filter(({ id }) => id !== scenario.id);
  if (game.user.can("SETTINGS_MODIFY")) await game.settings.set(SYSTEM_ID, "shared", [scenario, ...others]);
}
