// The cast at a glance, for the dark side, and the GM's menu for each of them.
import { portraitOf } from "../../foundry/documents.ts";
import { listText, t } from "../../foundry/i18n.ts";
import { currentGame } from "../../night/current.ts";
import { menuButton } from "../../night/dock.ts";
import type { DockFace, Figure, Menu, Viewer } from "../../night/game.ts";
import { placeName, sceneInView } from "../../night/rooms.ts";
import { presentCast } from "../../night/viewer.ts";
import { isAlone, whereIs } from "../../rules/scene/whereabouts.ts";
import type { Role } from "../../rules/shared/cast.ts";
import { labelled, plainButton, type Button } from "../../ui/buttons.ts";

export interface Glance extends Button {
  figures: Figure[];
  room: string;
  alone: boolean;
  /** Says so, if they are on a map that is not in view. */
  away: string | false;
}

const menuOf = ({ id }: Role): string => `cast-${id}`;

/** A press takes one of the dead to that character, and opens a GM's menu. */
export function glances(viewer: Viewer): Glance[] {
  const { state, sender } = viewer;
  const cast = presentCast();
  return cast.map((role) => {
    const where = whereIs(state, role);
    const [room, alone] = [where ? placeName(where) : t("Dock.offMap"), isAlone(state, role, cast)];
    const figures = currentGame().figuresOf(role, viewer);
    const away = where !== undefined && where.scene.id !== sceneInView()?.id && t("Dock.away");
    const words = [
      role.name,
      room,
      ...(away ? [away] : []),
      ...(alone ? [t("Dock.alone")] : []),
      ...figures.map(({ label }) => label),
    ];
    const label = {
      label: role.name,
      img: portraitOf(role.id),
      title: listText(words),
    };
    const button = sender.isGM
      ? menuButton(menuOf(role), label)
      : plainButton({ ...label, name: `go-${role.id}` }, { type: "goTo", actor: role.id });
    return { ...button, figures, room, alone, away };
  });
}

function castMenu(viewer: Viewer, role: Role): Menu {
  const actor = role.id;
  const isPlaced = whereIs(viewer.state, role) !== undefined;
  const buttons = [
    ...(isPlaced ? [plainButton(labelled("goTo", "marked"), { type: "goTo", actor })] : []),
    plainButton(labelled("playAs", "prank"), { type: "playAs", actor }),
    plainButton(labelled("sendTo", "escaped"), { type: "sendTo", actors: [actor], scene: "" }),
    plainButton(labelled("openSheet", "edit"), { type: "openSheet", actor }),
  ];
  return { title: role.name, groups: [...currentGame().castMenu(viewer, role), { buttons }] };
}

export function castMenus(viewer: Viewer): DockFace["menus"] {
  return Object.fromEntries(presentCast().map((role) => [menuOf(role), () => castMenu(viewer, role)]));
}
