// "Where am I?" The room, its exits, who is here and whether it is lit. For the dark side, where everyone is.
import { andText, listText, plural, t } from "../../foundry/i18n.ts";
import { roomsOn } from "../../foundry/scene/layout.ts";
import { roomName } from "../../foundry/scene/places.ts";
import { currentGame } from "../../night/current.ts";
import { dockedRole } from "../../night/dock.ts";
import { namesIn, placeName } from "../../night/rooms.ts";
import { currentViewer, isDarkSide, presentCast } from "../../night/viewer.ts";
import { middleOf } from "../../rules/scene/geometry.ts";
import type { Point } from "../../rules/scene/types.ts";
import { doorsOf, isLit, whereIs, type Whereabouts } from "../../rules/scene/whereabouts.ts";

const BEARINGS = ["east", "south", "west", "north"] as const;

function bearing(from: Point, to: Point): string {
  const quarters = Math.round(Math.atan2(to.y - from.y, to.x - from.x) / (Math.PI / 2));
  return t(`Where.${BEARINGS.at(quarters % BEARINGS.length) ?? "east"}`);
}

/** What lies behind a closed door is not told, and a locked one looks like any other until it is tried. */
function exitsOf({ scene, room, at }: Whereabouts): string[] {
  const rooms = roomsOn(scene);
  const doors = doorsOf(scene, rooms, [room]).flatMap((door) => {
    const beyond = rooms.sidesOf(door.id).find((side) => side !== room);
    if (!beyond) return [];
    const way = bearing(at, middleOf(door));
    return door.door === "open"
      ? t("Where.openDoor", { way, room: roomName(rooms, beyond) })
      : t("Where.closedDoor", { way });
  });
  const open = rooms.all
    .filter(({ id }) => room.opensOnto.includes(id))
    .map((each) => t("Where.opening", { way: bearing(at, each.spot), room: roomName(rooms, each) }));
  const exits = [...doors, ...open];
  return [...new Set(exits)].map((exit) =>
    plural("Where.times", exits.filter((each) => each === exit).length, { exit }),
  );
}

function describeRoom(where: Whereabouts, actor: string): string {
  const { scene, room } = where;
  const [exits, company] = [exitsOf(where), namesIn(scene, room, actor)];
  return [
    t(isLit(scene, roomsOn(scene), room) ? "Where.lit" : "Where.dark", { room: placeName(where) }),
    company.length > 0 ? t("Where.company", { names: andText(company) }) : t("Where.nobody"),
    exits.length > 0 ? t("Where.exits", { exits: listText(exits) }) : t("Where.noExits"),
  ].join(" ");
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
  return places.join(" ") || t("Where.nowhere");
}
