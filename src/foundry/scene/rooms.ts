// A scene's rooms, worked out again only when its walls or pins have changed.
import { findRooms } from "../../rules/scene/rooms/find.ts";
import type { Pin, Rooms } from "../../rules/scene/rooms/types.ts";
import type { SceneState } from "../../rules/scene/types.ts";

/** As in "3. Kitchen". */
const KEY_NUMBER = /^\w?\d+[.)]\s+/;

const known = new Map<string, { shape: string; rooms: Rooms }>();

function pinsOn(scene: string): Pin[] {
  const notes = game.scenes.get(scene)?.notes.contents ?? [];
  return notes
    .map(({ x, y, label }) => ({ x, y, name: label.replace(KEY_NUMBER, "") }))
    .filter(({ name }) => name);
}

/** The layout is compared, not watched, so that no way of editing a scene can be missed. */
export function roomsOn({ id, bounds, gridSize, walls }: SceneState): Rooms {
  const pins = pinsOn(id);
  const lines = walls.map(
    ({ id, from, to, door }) => `${id} ${from.x} ${from.y} ${to.x} ${to.y} ${door ? 1 : 0}`,
  );
  const shape = JSON.stringify([bounds, gridSize, pins]) + lines.join();
  const earlier = known.get(id);
  if (earlier?.shape === shape) return earlier.rooms;
  const rooms = findRooms({ bounds, gridSize, walls, pins });
  known.set(id, { shape, rooms });
  return rooms;
}
