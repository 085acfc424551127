// A Character's statuses, which follow its data however that changed.
import { markBodies } from "../../foundry/scene/bodies.ts";
import { DEAD } from "../../foundry/statuses.ts";
import type { Command } from "../../night/game.ts";
import { isUnfound } from "../../rules/scene/off-screen.ts";
import { isDead, isDying } from "../../rules/scream/characters.ts";
import { CONDITIONS } from "../../rules/scream/moves.ts";
import type { Character, ScreamState } from "../../rules/scream/state.ts";
import { inCast } from "../../rules/shared/cast.ts";
import { showDying } from "./chat/post.ts";

/** These follow from wounds and side, so the token HUD does not offer them. */
export const DERIVED_STATUSES = ["dying", "horror", "escaped"] as const;

function isKnownDead(state: ScreamState, character: Character): boolean {
  return isDead(character) && !isUnfound(state, character.id, isDead);
}

function statusesOf(state: ScreamState, character: Character): Record<string, boolean> {
  const dead = isKnownDead(state, character);
  return {
    dying: isDying(character),
    horror: dead && inCast(state, character),
    escaped: character.side === "escaped",
    ...Object.fromEntries(CONDITIONS.map((id) => [id, character.conditions[id] !== "none"])),
    [DEAD]: dead,
  };
}

export async function syncStatuses(state: ScreamState): Promise<void> {
  for (const character of Object.values(state.characters)) {
    const actor = game.actors.get(character.id) as Actor.Implementation | undefined;
    if (!actor) continue;
    const dead = isKnownDead(state, character);
    if (dead || actor.statuses.has(DEAD)) await markBodies(actor, dead);
    for (const [status, active] of Object.entries(statusesOf(state, character))) {
      if (actor.statuses.has(status) === active) continue;
      // The card first: the status is the record that it was seen to.
      if (status === "dying") await showDying(character, active);

      await actor.showStatus(status, active);
    }
  }
}

export function commandForStatus(actor: string, status: string, active: boolean): Command | null {
  const condition = CONDITIONS.find((each) => each === status);
  if (condition) return { type: "setCondition", actor, condition, active };
  return status === DEAD ? { type: "setDead", actor, dead: active } : null;
}
