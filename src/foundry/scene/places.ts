// What the rooms, doors and lights of a scene are called.
import { middleOf } from "../../rules/scene/geometry.ts";
import type { Room, Rooms } from "../../rules/scene/rooms/types.ts";
import type { LightState, Point, SceneState, WallState } from "../../rules/scene/types.ts";
import { type Key, t } from "../i18n.ts";

export interface Place extends Point {
  uuid: string;
  name: string;
}

/** Those that share a name are numbered. */
function distinct(names: readonly string[]): string[] {
  const seen = new Map<string, number>();
  return names.map((name) => {
    const number = (seen.get(name) ?? 0) + 1;
    seen.set(name, number);
    return number === 1 ? name : t("Numbered", { name, number });
  });
}

const roomNames = new WeakMap<Rooms, string[]>();

function keyOf({ all }: Rooms, { outside, bearing }: Room): Key {
  return all.length === 1 ? "Place.only" : outside ? "Place.outside" : `Place.room.${bearing}`;
}

function plainName(rooms: Rooms, room: Room): string {
  return room.pin ?? t(keyOf(rooms, room));
}

/** For a room that no pin names: its line of lang/, and its number among those that share the line. */
export function unnamedRoom(rooms: Rooms, room: Room): [key: string, number: number] | undefined {
  const key = keyOf(rooms, room);
  const alike = rooms.all.filter((each) => !each.pin && keyOf(rooms, each) === key);
  return room.pin ? undefined : [key, alike.indexOf(room) + 1];
}

export function roomName(rooms: Rooms, room: Room): string {
  const names = roomNames.get(rooms) ?? distinct(rooms.all.map((each) => plainName(rooms, each)));
  roomNames.set(rooms, names);
  return names[rooms.all.indexOf(room)] ?? "";
}

function places<Thing extends { id: string }>(
  scene: SceneState,
  kind: "Wall" | "AmbientLight",
  things: Thing[],
  describe: (thing: Thing) => Omit<Place, "uuid">,
): (Thing & Place)[] {
  const described = things.map((thing) => ({
    ...thing,
    ...describe(thing),
    uuid: uuidOf(scene, kind, thing),
  }));
  const names = distinct(described.map(({ name }) => name));
  return described.map((place, index) => ({ ...place, name: names[index] ?? place.name }));
}

export function uuidOf(scene: SceneState, kind: "Wall" | "AmbientLight", { id }: { id: string }): string {
  return `Scene.${scene.id}.${kind}.${id}`;
}

/** The doors that this user may know of, each named by the rooms that it joins. */
export function namedDoors(scene: SceneState, rooms: Rooms): (WallState & Place)[] {
  const doors = scene.walls.filter(({ door, secret }) => door && (!secret || game.user.isGM));
  return places(scene, "Wall", doors, (door) => {
    const [room = "", other] = rooms.sidesOf(door.id).map((side) => roomName(rooms, side));
    return {
      ...middleOf(door),
      name: other ? t("Place.door", { room, other }) : t("Place.doorIn", { room }),
    };
  });
}

export function namedLights(scene: SceneState, rooms: Rooms): (LightState & Place)[] {
  return places(scene, "AmbientLight", scene.lights, ({ x, y }) => {
    const room = rooms.at({ x, y });
    return { x, y, name: t("Place.light", { room: room ? roomName(rooms, room) : t("Place.outside") }) };
  });
}
