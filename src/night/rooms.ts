// The rooms, and who is in them, as far as this user may know.
import { isMapHidden, lastVisited } from "../foundry/camera.ts";
import { t } from "../foundry/i18n.ts";
import { roomsOn } from "../foundry/scene/layout.ts";
import { roomName, uuidOf } from "../foundry/scene/places.ts";
import { sceneOf } from "../foundry/scene/whose-scene.ts";
import { centreOf } from "../rules/scene/geometry.ts";
import type { Room } from "../rules/scene/rooms/types.ts";
import type { SceneState, TokenState } from "../rules/scene/types.ts";
import { doorsOf, isLit, lightsIn, type Whereabouts } from "../rules/scene/whereabouts.ts";
import { currentViewer, isDarkSide, myRole, presentCast } from "./viewer.ts";

export interface KnownRoom {
  id: string;
  name: string;
  doors: string[];
  lights: string[];
  actors: string[];
}

/**
 * The scene that this user is looking at. With no map on their screen, it is one that the cast is on: the one that
 * they last went to, or else their own character's.
 */
export function sceneInView(): Scene.Stored | undefined {
  if (!isMapHidden()) return game.scenes.viewed;
  const cast = presentCast();
  const maps = [...cast.filter(({ id }) => id === myRole()?.id), ...cast].flatMap(
    ({ id }) => sceneOf(id)?.id ?? [],
  );
  return game.scenes.get(maps.find((id) => id === lastVisited()) ?? maps[0] ?? "") ?? game.scenes.active;
}

export function viewedScene(): SceneState | undefined {
  return currentViewer().state.scenes?.get(sceneInView()?.id ?? "");
}

export function placeName({ scene, room }: Whereabouts): string {
  return roomName(roomsOn(scene), room);
}

/** The linked tokens in a room, and The Horror's. The living know only of their own room, and of The Horror if it is lit. */
export function tokensKnownIn(scene: SceneState, room: Room): TokenState[] {
  const rooms = roomsOn(scene);
  const inside = scene.tokens.filter(
    (token) => (token.actor ?? token.isHorror) && rooms.at(centreOf(token)) === room,
  );
  if (game.user.isGM) return inside;
  if (isDarkSide()) return inside.filter(({ hidden, isHorror }) => !hidden || isHorror);
  const isMine = ({ actor }: TokenState): boolean => game.actors.get(actor ?? "")?.isOwner ?? false;
  const isSeen = ({ hidden, isHorror }: TokenState): boolean =>
    !hidden && (!isHorror || isLit(scene, rooms, room));
  return inside.some(isMine) ? inside.filter((token) => isSeen(token) || isMine(token)) : [];
}

/** The names on their tokens, which are the ones that the table knows. The living may not know The Horror's. */
export function namesIn(scene: SceneState, room: Room, except?: string): string[] {
  return tokensKnownIn(scene, room)
    .filter(({ actor }) => actor !== except)
    .map(({ id, isHorror }) =>
      isHorror && !isDarkSide()
        ? t("Where.something")
        : (game.scenes.get(scene.id)?.tokens.get(id)?.name ?? ""),
    );
}

/** The API's `rooms`. A scene that the caller may not view has none. */
export function knownRooms(named?: string | { id: string | null } | null): KnownRoom[] {
  const { state, sender } = currentViewer();
  const id = (typeof named === "string" ? named : (named ?? sceneInView())?.id) ?? "";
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
