// The rooms, and who is in them, as far as this user may know.
import { roomsOn } from "../foundry/scene/layout.ts";
import { roomName, uuidOf } from "../foundry/scene/places.ts";
import { centreOf } from "../rules/scene/geometry.ts";
import type { Room } from "../rules/scene/rooms/types.ts";
import type { SceneState, TokenState } from "../rules/scene/types.ts";
import { doorsOf, lightsIn, type Whereabouts } from "../rules/scene/whereabouts.ts";
import { currentViewer, isDarkSide } from "./viewer.ts";

export interface KnownRoom {
  id: string;
  name: string;
  doors: string[];
  lights: string[];
  actors: string[];
}

export function viewedScene(): SceneState | undefined {
  return currentViewer().state.scenes?.get(game.scenes.viewed?.id ?? "");
}

export function placeName({ scene, room }: Whereabouts): string {
  return roomName(roomsOn(scene), room);
}

/** The linked tokens in a room. The living know only of a room that they are in, and never of The Horror there. */
export function tokensKnownIn(scene: SceneState, room: Room): TokenState[] {
  const rooms = roomsOn(scene);
  const inside = scene.tokens.filter((token) => token.actor && rooms.at(centreOf(token)) === room);
  if (game.user.isGM) return inside;
  if (isDarkSide()) return inside.filter(({ hidden, isHorror }) => !hidden || isHorror);
  const isMine = ({ actor }: TokenState): boolean => game.actors.get(actor ?? "")?.isOwner ?? false;
  return inside.some(isMine)
    ? inside.filter((token) => !(token.hidden || token.isHorror) || isMine(token))
    : [];
}

/** The names on their tokens, which are the ones that the table knows. */
export function namesIn(scene: SceneState, room: Room, except?: string): string[] {
  return tokensKnownIn(scene, room)
    .filter(({ actor }) => actor !== except)
    .map(({ id }) => game.scenes.get(scene.id)?.tokens.get(id)?.name ?? "");
}

/** The API's `rooms`. A scene that the caller may not view has none. */
export function knownRooms(named?: string | { id: string | null } | null): KnownRoom[] {
  const { state, sender } = currentViewer();
  const id = (typeof named === "string" ? named : (named ?? game.scenes.viewed)?.id) ?? "";
  const scene = sender.isGM || state.scenes?.isOpenTo(id, sender.id) ? state.scenes?.get(id) : undefined;
  if (!scene) return [];
  const rooms = roomsOn(scene);
  return rooms.all.map((room) => ({
    id: room.id,
    name: roomName(rooms, room),
    doors: doorsOf(scene, rooms, [room]).map((door) => uuidOf(scene, "Wall", door)),
    lights: lightsIn(scene, rooms, [room]).map((light) => uuidOf(scene, "AmbientLight", light)),
    actors: [...new Set(tokensKnownIn(scene, room).flatMap(({ actor }) => actor ?? []))],
  }));
}
