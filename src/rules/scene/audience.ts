// Who learns of a Move, besides the dark side.
import { findCharacter, type CastState } from "../shared/cast.ts";
import type { Scare } from "./effects.ts";

/** The players of those whom it is for and of its victims, or null for everyone. A secret Move is for its victim. */
export function audienceOf(
  state: CastState,
  { secret }: Scare,
  only: string[],
  victims: string[],
): string[] | null {
  const actors = [...only, ...victims];
  if (actors.length === 0 || (only.length === 0 && !secret)) return null;
  return [
    ...new Set(
      actors
        .map((id) => findCharacter(state, id))
        .flatMap(({ owners, sharedWith }) => [...owners, ...sharedWith]),
    ),
  ];
}
