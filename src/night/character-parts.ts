// The parts of a character's sheet that are the same in both games.
import type { Button } from "../ui/buttons.ts";
import type { Role } from "../rules/shared/cast.ts";
import { wishButton } from "./orders.ts";
import type { With } from "./world.ts";

export const LIMITED_WIDTH = 380;

export function characterHead(
  actor: With<Actor, { tagline: string }>,
  role: Role,
  editable: boolean,
  dead: boolean,
): object {
  const { name, img, limited } = actor;
  if (limited) return { name, img, limited };
  const offer = game.user.isGM && role.owners.length === 0 && { available: role.available };
  return { name, img, tagline: actor.system.tagline, editable, dead, offer };
}

/** For a GM looking at an unlinked token. */
export function separateButton({ isToken, token }: Actor): Button | null {
  return game.user.isGM && isToken && token
    ? wishButton("makeOwnActor", { type: "makeOwnActor", token: token.uuid })
    : null;
}
