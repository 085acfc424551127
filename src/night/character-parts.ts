// The parts of a character's sheet that are the same in every game.
import type { With } from "../foundry/documents.ts";
import type { Role } from "../rules/shared/cast.ts";
import { labelled, type Button } from "../ui/buttons.ts";
import { currentViewer } from "./viewer.ts";

export const LIMITED_WIDTH = 380;

export interface HeadView {
  name: string;
  img: string | null;
  limited?: boolean;
  tagline?: string;
  editable?: boolean;
  /** Across the portrait of someone who is out of the story. */
  stamp?: string | false;
  offer?: { available: boolean } | false;
}

export function characterHead(
  actor: With<Actor, { tagline: string }>,
  role: Role,
  editable: boolean,
  stamp: string | false,
): HeadView {
  const { name, img, limited } = actor;
  if (limited) return { name, img, limited };
  const offer = game.user.isGM && role.owners.length === 0 && { available: role.available };
  return { name, img, tagline: actor.system.tagline, editable, stamp, offer };
}

/** For a GM looking at an unlinked token. */
export function separateButton({ isToken, token }: Actor): Button | null {
  if (!game.user.isGM || !isToken || !token) return null;
  return currentViewer().button(labelled("makeOwnActor"), { type: "makeOwnActor", token: token.uuid });
}
