// The Author's Free Moves. Frights! has no Moves to be owed, so the map tools that they would bring are free too.
import { audienceOf } from "../scene/audience.ts";
import type { Aim } from "../scene/commands.ts";
import { FREE_RULES, type Noise, type Scare } from "../scene/effects.ts";
import { haunt } from "../scene/haunt.ts";
import type { SceneTurn } from "../scene/scenes.ts";
import type { Edit } from "../scene/types.ts";
import { findCharacter, requireGM } from "../shared/cast.ts";

/** The words of each are `SCREAM.FreeMove.<id>`. */
export const SCARES = {
  ...FREE_RULES,
  appear: { map: { does: "reveal" }, sound: "sting" },
  lockDoor: { map: { does: "lock", duration: "temporary" }, sound: "slam" },
  drag: { map: { does: "drag" } },
} satisfies Record<string, Scare>;

export type ScareId = keyof typeof SCARES;

export const SCARE_IDS = Object.keys(SCARES) as ScareId[];

export interface ScareEvent {
  type: "scare";
  move: ScareId;
  narration: string;
  /** Heard in place of its usual sound. */
  noise?: Noise;
  /** Whom it comes for; blank for nobody in particular. */
  actor: string;
  name: string;
  /** The players who may know of it, besides the Author; null for everyone. */
  players: string[] | null;
  edits: Edit[];
}

export function scare(turn: SceneTurn, command: Aim & { move: ScareId }): ScareEvent {
  requireGM(turn.sender);
  const { move, narration, target, noise } = command;
  const rule: Scare = SCARES[move];
  const victim = target ? findCharacter(turn.state, target) : undefined;
  return {
    type: "scare",
    move,
    narration,
    ...(noise && { noise }),
    actor: victim?.id ?? "",
    name: victim?.name ?? "",
    players: audienceOf(turn.state, rule, command.only, victim ? [victim.id] : []),
    edits: haunt(turn, rule.map, command),
  };
}
