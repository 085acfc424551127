// A scene's walls and rooms. Every redraw asks for them, so they are kept until a document that they come from
// changes, and the rooms until their shape does.
import { findRooms } from "../../rules/scene/rooms/find.ts";
import type { Pin, Rooms } from "../../rules/scene/rooms/types.ts";
import type { DoorState, SceneState, WallState } from "../../rules/scene/types.ts";

/** In the order of Foundry's `ds` values. */
export const DOOR_STATES: readonly DoorState[] = ["closed", "open", "locked"];

/** As in "3. Kitchen". */
export const KEY_NUMBER = /^\w?\d+[.)]\s+/;

let walls = new WeakMap<Scene, WallState[]>();
const rooms = new WeakMap<Scene, { walls: WallState[]; shape: string; found: Rooms }>();

/** Call at `init`, so as to hear of a change before any module that then asks for the rooms. */
export function watchLayouts(): void {
  const forget = (): void => {
    walls = new WeakMap();
  };
  for (const name of ["Scene", "Wall", "Note", "JournalEntry", "JournalEntryPage"] as const)
    for (const change of ["create", "update", "delete"] as const) Hooks.on(`${change}${name}`, forget);
}

function readWall({ id, c, door, ds }: WallDocument): WallState {
  return {
    id: id ?? "",
    from: { x: c[0], y: c[1] },
    to: { x: c[2], y: c[3] },
    door: door === CONST.WALL_DOOR_TYPES.NONE ? null : (DOOR_STATES[ds ?? 0] ?? "closed"),
    secret: door === CONST.WALL_DOOR_TYPES.SECRET,
  };
}

export function wallsOf(scene: Scene): WallState[] {
  const read = walls.get(scene) ?? scene.walls.map(readWall);
  walls.set(scene, read);
  return read;
}

/** Not a pin's `label`, which is "Unknown" if it has no name. */
function pinsOn(scene: Scene | undefined): Pin[] {
  return (scene?.notes.contents ?? []).flatMap(({ x, y, text, page, entry }) => {
    const name = [text, page?.name, entry?.name].find(Boolean)?.replace(KEY_NUMBER, "");
    return name ? { x, y, name } : [];
  });
}

export function roomsOn({ id, bounds, gridSize, walls }: SceneState): Rooms {
  const scene = game.scenes.get(id);
  const earlier = scene && rooms.get(scene);
  if (earlier?.walls === walls) return earlier.found;
  const layout = { bounds, gridSize, walls, pins: pinsOn(scene) };
  // Whether a door is open is no part of the shape.
  const shape = JSON.stringify({ ...layout, walls: walls.map(({ door, ...wall }) => [wall, door !== null]) });
  const found = earlier?.shape === shape ? earlier.found : findRooms(layout);
  if (scene) rooms.set(scene, { walls, shape, found });
  return found;
}
