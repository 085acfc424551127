// Who is in which room.
import type { Role } from "../shared/cast.ts";
import { centreOf } from "./geometry.ts";
import type { Room, Rooms } from "./rooms/types.ts";
import type { MapState } from "./scenes.ts";
import type { LightState, Point, SceneState, TokenState, WallState } from "./types.ts";

export interface Whereabouts {
  scene: SceneState;
  room: Room;
  at: Point;
}

export function tokenOf(scene: SceneState, { id }: { id: string }): TokenState | undefined {
  return scene.tokens.find(({ actor }) => actor === id);
}

export function placeAt({ scenes }: MapState, id: string, at: Point): Whereabouts | undefined {
  const scene = scenes?.get(id);
  const room = scene && scenes?.roomsOf(scene).at(at);
  return room && { scene, room, at };
}

export function whereIs(state: MapState, actor: { id: string }): Whereabouts | undefined {
  const scene = state.scenes?.holding(actor.id);
  const token = scene && tokenOf(scene, actor);
  return token && placeAt(state, scene.id, centreOf(token));
}

export function isSameRoom(a: Whereabouts | undefined, b: Whereabouts | undefined): boolean {
  return a !== undefined && a.scene.id === b?.scene.id && a.room.id === b.room.id;
}

/** Those of `others` who are in the same room. */
export function companyOf<Member extends Role>(
  state: MapState,
  member: Member,
  others: readonly Member[],
): Member[] {
  const here = whereIs(state, member);
  return others.filter((each) => each.id !== member.id && isSameRoom(here, whereIs(state, each)));
}

/** Apart from the rest of `cast`. With nobody else on any map, there is nobody to be apart from. */
export function isAlone<Member extends Role>(
  state: MapState,
  member: Member,
  cast: readonly Member[],
): boolean {
  const placed = cast.filter((each) => whereIs(state, each));
  return (
    placed.length > 1 &&
    placed.some(({ id }) => id === member.id) &&
    companyOf(state, member, placed).length === 0
  );
}

export function lightsIn(scene: SceneState, rooms: Rooms, chosen: readonly Room[]): LightState[] {
  return scene.lights.filter((light) => chosen.some((room) => room === rooms.at(light)));
}

/** A secret door is only a wall of its rooms. */
export function doorsOf(scene: SceneState, rooms: Rooms, chosen: readonly Room[]): WallState[] {
  return scene.walls.filter(
    ({ id, door, secret }) => door && !secret && rooms.sidesOf(id).some((room) => chosen.includes(room)),
  );
}

/** Leaving aside what anyone carries. Where walls do not limit sight, only a blackout is dark. */
export function isLit(scene: SceneState, rooms: Rooms, room: Room): boolean {
  if (!scene.limitsSight && scene.lights.length === 0) return scene.mood.darknessLevel < 1;
  return scene.daylight || lightsIn(scene, rooms, [room]).some(({ off }) => !off);
}
