// "Where am I?" The room, its exits, who is here and whether it is lit. For the dark side, where everyone is.
import { andText, listText, t } from "../../foundry/i18n.ts";
import { roomName } from "../../foundry/scene/places.ts";
import { currentGame } from "../../night/current.ts";
import { dockedRole } from "../../night/dock.ts";
import { namesIn, placeName, roomsOf } from "../../night/rooms.ts";
import { currentViewer, isDarkSide, presentCast } from "../../night/viewer.ts";
import { doorsOf, isLit, whereIs, type Whereabouts } from "../../rules/scene/whereabouts.ts";

function exitsOf({ scene, room }: Whereabouts): string[] {
  const rooms = roomsOf(scene);
  // A locked door looks like any closed one until it is tried.
  const doors = doorsOf(scene, rooms, [room]).flatMap(({ id, door }) => {
    const beyond = rooms.sidesOf(id).find((side) => side !== room);
    return beyond
      ? t(door === "open" ? "Where.openDoor" : "Where.closedDoor", { room: roomName(rooms, beyond) })
      : [];
  });
  const open = rooms.all.filter(({ id }) => room.opensOnto.includes(id)).map((each) => roomName(rooms, each));
  return [...new Set([...doors, ...open])];
}

function describeRoom(where: Whereabouts, actor: string): string {
  const { scene, room } = where;
  const [exits, company] = [exitsOf(where), namesIn(scene, room, actor)];
  return [
    t(isLit(scene, roomsOf(scene), room) ? "Where.lit" : "Where.dark", { room: placeName(where) }),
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
