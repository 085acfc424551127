// Finds what a command's UUIDs name, or says why they name nothing that it can act on.
import { refuse } from "../shared/rules.ts";
import { contains } from "./geometry.ts";
import type { Room, Rooms } from "./rooms/types.ts";
import type { LightState, Point, SceneState, WallState } from "./types.ts";

function find<Thing extends { id: string }>(
  scene: SceneState,
  uuid: string,
  kind: string,
  things: Thing[],
): Thing {
  const [root, sceneId, documentName, id, ...rest] = uuid.split(".");
  if (root !== "Scene" || documentName !== kind || rest.length > 0)
    refuse(kind === "Wall" ? "notADoor" : "notALight");
  if (sceneId !== scene.id) refuse("otherScene");
  return things.find((thing) => thing.id === id) ?? refuse("targetGone");
}

/** A secret door is the GM's secret, so to a player it is only a wall. */
export function findDoor(scene: SceneState, uuid: string, isGM: boolean): WallState {
  const wall = find(scene, uuid, "Wall", scene.walls);
  if (wall.door === null || (wall.secret && !isGM)) refuse("notADoor");
  return wall;
}

export function findLight(scene: SceneState, uuid: string): LightState {
  return find(scene, uuid, "AmbientLight", scene.lights);
}

/** A room's id follows from its shape, so one that has been rebuilt since it was picked is not found. */
export function findRoom({ all }: Rooms, id: string): Room {
  return all.find((room) => room.id === id) ?? refuse("roomChanged");
}

export function requireOnMap(scene: SceneState, points: readonly Point[]): void {
  if (!points.every((point) => contains(scene.bounds, point))) refuse("offTheMap");
}
