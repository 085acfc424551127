// What the game sounds like.
import { cueOf, soundOf } from "../../night/sounds.ts";
import type { Noise } from "../../rules/scene/effects.ts";
import { isDying } from "../../rules/scream/characters.ts";
import { ruleOf } from "../../rules/scream/moves.ts";
import { openColumn } from "../../rules/scream/seats.ts";
import { MAX_WOUNDS, type Character } from "../../rules/scream/state.ts";
import type { SoundId } from "../../rules/shared/sounds.ts";
import type { Cue } from "../../ui/sounds.ts";
import { currentHorror } from "./state.ts";
import type { ScreamViewer } from "./types.ts";

/** A scenario's own Move has whatever sound its author gave it. */
export function moveCue({ move, noise }: { move: string; noise?: Noise | null }): Cue | undefined {
  const item = currentHorror()?.items.get(move);
  return cueOf(ruleOf(move), noise) ?? (item && soundOf(item));
}

export function score({ state }: ScreamViewer): SoundId<"score"> {
  return `score-${openColumn(state)}`;
}

export function heartbeat(_viewer: ScreamViewer, character: Character): SoundId<"heartbeat"> | undefined {
  if (isDying(character)) return "racing-heart";
  return character.wounds === MAX_WOUNDS - 1 ? "heartbeat" : undefined;
}
