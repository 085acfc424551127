// The writes that are not steps. They model code that needs Foundry, and are named after it.
import { withFields, withNight, type World } from "./world.ts";

/** As in `src/features/scenarios/nights.ts`: the cast is fixed. */
export function putAside(world: World, nightId: string, cast: string[]): World {
  return withNight(world, nightId, (night) => withFields(night, { cast, openCasting: false }));
}

export interface Opening {
  /** The command's. */
  id: string;
  night: string;
  number: number;
}

/** One write makes the Night current and keeps the command's receipt. */
export function takeUp(world: World, { id, night: nightId, number }: Opening): World {
  return withNight(world, nightId, (night) => ({
    ...night,
    number,
    receipts: { ...night.receipts, [`o${number}`]: id },
  }));
}

/** As `markIfSpare` in `src/night/roles.ts` leaves the copy. */
export function duplicate(world: World, actor: string, id: string): World {
  const original = world.actors[actor];
  return original ? { ...world, actors: { ...world.actors, [id]: { ...original, id, spare: true } } } : world;
}

export function remove(world: World, actor: string): World {
  return {
    ...world,
    actors: Object.fromEntries(Object.entries(world.actors).filter(([id]) => id !== actor)),
  };
}
