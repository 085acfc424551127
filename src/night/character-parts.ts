// The parts of a character's sheet that are the same in every game.
import type { With } from "../foundry/documents.ts";
import { t } from "../foundry/i18n.ts";
import { isLentToMe } from "../foundry/loans.ts";
import type { Role } from "../rules/shared/cast.ts";
import { asset, SYSTEM_ID } from "../rules/shared/system.ts";
import { type Button, labelled, plainButton } from "../ui/buttons.ts";
import { currentGame } from "./current.ts";
import { dockedRole } from "./dock.ts";
import { gameOf } from "./registry.ts";
import type { RoleData } from "./roles.ts";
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
  dock?: Button | false;
  face?: Button | false;
  print?: Button | false;
}

export function characterHead(
  actor: With<Actor.Implementation, RoleData>,
  role: Role,
  editable: boolean,
  stamp: string | false,
): HeadView {
  const { name, img } = actor;
  // An onlooker is lent the character's eyes, and not their notes.
  if (actor.limited || (isLentToMe(actor) && !actor.isOwner)) return { name, img, limited: true };
  const offer = game.user.isGM && role.owners.length === 0 && { available: role.available };
  const isPlayable = editable && !actor.isToken && !actor.pack && gameOf(actor.type) === currentGame();
  const dock =
    isPlayable &&
    dockedRole()?.id !== role.id &&
    plainButton(labelled("playOnDock"), { type: "playAs", actor: role.id });
  const isFaceless = img === asset(`defaults/${actor.type}.webp`);
  const face =
    editable &&
    !actor.isToken &&
    !actor.pack &&
    (isFaceless || actor.flags[SYSTEM_ID]?.face !== undefined) &&
    plainButton(
      { name: "face", label: t(isFaceless ? "Face.build" : "Face.change") },
      { type: "buildFace", actor: role.id },
    );
  const print =
    editable && plainButton({ name: "print", label: t("Print.sheet") }, { type: "print", actor: actor.uuid });
  return { name, img, tagline: actor.system.tagline, editable, stamp, offer, dock, face, print };
}

/** For a GM looking at an unlinked token. */
export function separateButton({ isToken, token }: Actor): Button | null {
  if (!game.user.isGM || !isToken || !token) return null;
  return currentViewer().button(labelled("makeOwnActor"), { type: "makeOwnActor", token: token.uuid });
}
