// The story so far, as far as this user may know it.
import { currentViewer } from "../../night/viewer.ts";
import { outlineOf } from "../../rules/outline/events.ts";
import { readClock } from "../../rules/outline/outline.ts";

export interface KnownStory {
  /** From 1. It is 0 only where there are no acts. */
  act: number;
  acts: { id: string; title: string; text: string }[];
  clocks: { id: string; name: string; value: number; size: number; secret: boolean }[];
  clues: { id: string; name: string; text: string; handout: string; found: boolean; shown: boolean }[];
}

/** The API's `story`. A player has the acts that have begun, the public clocks that have started and the clues shown. */
export function knownStory(): KnownStory {
  const { state, sender } = currentViewer();
  const [{ acts, clocks, clues }, { night }] = [outlineOf(state), state];
  return {
    act: Math.min(Math.max(night.act, 1), acts.length),
    acts: acts
      .slice(0, sender.isGM ? undefined : night.act)
      .map(({ id, title, text }) => ({ id, title, text })),
    clocks: clocks
      .map((clock) => ({
        id: clock.id,
        name: clock.name,
        value: readClock(night, clock),
        size: clock.size,
        secret: clock.secret,
      }))
      .filter(({ secret, value }) => sender.isGM || (!secret && value > 0)),
    clues: clues
      .map(({ id, name, text, handout }) => ({
        id,
        name,
        text,
        handout,
        found: night.ticked.includes(id),
        shown: night.shown.includes(id),
      }))
      .filter(({ shown }) => sender.isGM || shown),
  };
}
