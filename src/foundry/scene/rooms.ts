// A scene's rooms, worked out again only when its walls or pins have changed.
import { findRooms } from "../../rules/scene/rooms/find.ts";
import type { Pin, Rooms } from "../../rules/scene/rooms/types.ts";
import type { SceneState } from "../../rules/scene/types.ts";

/** As in "3. Kitchen". */
const KEY_NUMBER = /^\w?\d+[.)]\s+/;

const known = new WeakMap<Scene, { shape: string; rooms: Rooms }>();

/** Not a pin's `label`, which is "Unknown" if it has no name. */
function pinsOn(scene: Scene | undefined): Pin[] {
  return (scene?.notes.contents ?? []).flatMap(({ x, y, text, page, entry }) => {
    const name = [text, page?.name, entry?.name].find(Boolean)?.replace(KEY_NUMBER, "");
    return name ? { x, y, name } : [];
  });
}

/** The layout is compared, not watched, so that no way of editing a scene can be missed. */
export function roomsOn({ id, bounds, gridSize, walls }: SceneState): Rooms {
  const scene = game.scenes.get(id);
  const pins = pinsOn(scene);
  const lines = walls.map(
    ({ id, from, to, door }) => `${id} ${from.x} ${from.y} ${to.x} ${to.y} ${door ? 1 : 0}`,
  );
  const shape = JSON.stringify([bounds, gridSize, pins]) + lines.join();
  const earlier = scene && known.get(scene);
  if (earlier?.shape === shape) return earlier.rooms;
  const rooms = findRooms({ bounds, gridSize, walls, pins });
  if (scene) known.set(scene, { shape, rooms });
  return rooms;
}
