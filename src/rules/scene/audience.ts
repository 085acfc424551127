// Who learns of a Move, besides the dark side.
import { findCharacter, type CastState } from "../shared/cast.ts";
import type { Aim } from "./commands.ts";
import type { Scare } from "./effects.ts";

/** The players of those whom it is for, or null for everyone. A secret Move is for its victim. */
export function audienceOf(
  state: CastState,
  { secret }: Scare,
  { only, target }: Pick<Aim, "only" | "target">,
): string[] | null {
  const actors = [...only, ...(secret && target ? [target] : [])];
  if (actors.length === 0) return null;
  return [
    ...new Set(
      actors
        .map((id) => findCharacter(state, id))
        .flatMap(({ owners, sharedWith }) => [...owners, ...sharedWith]),
    ),
  ];
}
