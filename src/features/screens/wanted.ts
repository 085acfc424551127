// Which layout a player's device should have.
import { hasCanvas } from "../../foundry/camera.ts";
import { isDarkSide, isOnlooker } from "../../night/viewer.ts";
import type { Layout } from "../../ui/screen.ts";

/** What the user has asked for on this device. With none, the device decides. */
export type Choice = "" | "foundry" | "television";

/** `wayBack` is Foundry's own interface, with a button that returns to the touch layout. */
export type Wanted = Layout | "wayBack" | undefined;

/** Not a seat that knows The Horror's secrets, which its map and its captions would give away. */
export function mayBeTelevision(): boolean {
  return hasCanvas() && isOnlooker() && !isDarkSide();
}

export function wantedScreen(choice: Choice, isSmall: boolean): Wanted {
  if (choice === "television" && mayBeTelevision()) return choice;
  if (hasCanvas() && !isSmall) return undefined;
  return choice === "foundry" ? "wayBack" : "touch";
}
