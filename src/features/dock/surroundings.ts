// "Where am I?" The room, its exits, who is here and whether it is lit. For the dark side, where everyone is.
import { andText, plural, sentences, t } from "../../foundry/i18n.ts";
import { roomsOn } from "../../foundry/scene/layout.ts";
import { roomName } from "../../foundry/scene/places.ts";
import { currentGame } from "../../night/current.ts";
import { dockedRole } from "../../night/dock.ts";
import { namesIn, placeName } from "../../night/rooms.ts";
import { currentViewer, isDarkSide, presentCast } from "../../night/viewer.ts";
import { middleOf } from "../../rules/scene/geometry.ts";
import type { Room } from "../../rules/scene/rooms/types.ts";
import type { Point, WallState } from "../../rules/scene/types.ts";
import { doorsOf, isLit, whereIs, type Whereabouts } from "../../rules/scene/whereabouts.ts";

const BEARINGS = ["east", "south", "west", "north"] as const;

function bearing(from: Point, to: Point): (typeof BEARINGS)[number] {
  const quarters = Math.round(Math.atan2(to.y - from.y, to.x - from.x) / (Math.PI / 2));
  return BEARINGS.at(quarters % BEARINGS.length) ?? "east";
}

/** What lies behind a closed door is not told, and a locked one looks like any other until it is tried. */
function exitsOf({ scene, room, at }: Whereabouts): string[] {
  const rooms = roomsOn(scene);
  const beyond = ({ id }: WallState): Room | undefined => rooms.sidesOf(id).find((side) => side !== room);
  const doors = doorsOf(scene, rooms, [room]).filter(beyond);
  const closed = doors.filter(({ door }) => door !== "open").map((door) => bearing(at, middleOf(door)));
  const opening = (key: "openDoor" | "opening", to: Point, other: Room): string =>
    t(`Where.${bearing(at, to)}.${key}`, { room: roomName(rooms, other) });
  return [
    ...doors.flatMap((door) =>
      door.door === "open" ? opening("openDoor", middleOf(door), beyond(door) ?? room) : [],
    ),
    ...rooms.all
      .filter(({ id }) => room.opensOnto.includes(id))
      .map((each) => opening("opening", each.spot, each)),
    ...[...new Set(closed)].map((way) =>
      plural(`Where.${way}.closedDoors`, closed.filter((each) => each === way).length),
    ),
  ];
}

function describeRoom(where: Whereabouts, actor: string): string {
  const { scene, room } = where;
  const [exits, company] = [exitsOf(where), namesIn(scene, room, actor)];
  return sentences(
    t(isLit(scene, roomsOn(scene), room) ? "Where.lit" : "Where.dark", { room: placeName(where) }),
    company.length > 0 ? t("Where.company", { names: andText(company) }) : t("Where.nobody"),
    ...(exits.length > 0 ? exits : [t("Where.noExits")]),
  );
}

export function describeSurroundings(): string {
  const [{ state }, role] = [currentViewer(), dockedRole()];
  const isPresent = role && currentGame().isPresent(role);
  const here = isPresent && whereIs(state, role);
  if (here) return describeRoom(here, role.id);
  const places = (isDarkSide() && !isPresent ? presentCast() : []).flatMap((each) => {
    const where = whereIs(state, each);
    return where ? t("Where.member", { name: each.name, room: placeName(where) }) : [];
  });
  return sentences(...places) || t("Where.nowhere");
}
