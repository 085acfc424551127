// The side of the dock that this user has: the game's, with what every game shares added to it.
import { portraitOf } from "../../foundry/documents.ts";
import { isWatching } from "../../foundry/flags.ts";
import { t } from "../../foundry/i18n.ts";
import { roomsOn } from "../../foundry/scene/layout.ts";
import { currentGame } from "../../night/current.ts";
import { dockedRole, menuButton } from "../../night/dock.ts";
import { undoButton } from "../../night/events.ts";
import type { DockFace, Panel, Viewer } from "../../night/game.ts";
import { allFeatures } from "../../night/registry.ts";
import { placeName } from "../../night/rooms.ts";
import { hasEnded } from "../../night/story.ts";
import { currentViewer, isOnlooker, rolesOnOffer } from "../../night/viewer.ts";
import { isLit, type Whereabouts, whereIs } from "../../rules/scene/whereabouts.ts";
import { castOf, mayPlay, type Role } from "../../rules/shared/cast.ts";
import { asset } from "../../rules/shared/system.ts";
import type { Action } from "../../ui/actions.ts";
import { type Button, labelled, plainButton } from "../../ui/buttons.ts";
import { audienceButton, audienceMenu } from "./audience.ts";
import { castMenus, type Glance, glances } from "./cast.ts";
import { mapButton, mapMenu } from "./map-menu.ts";

export interface Face extends Omit<DockFace, "panel"> {
  panel: Panel | undefined;
  /** The portrait and the room are buttons too. */
  open: Button | false;
  where: Button | false;
  tools: Button[];
  cast: Glance[];
  /** Out of the story, with no other part to play. */
  gone: boolean;
}

/** The portrait opens whoever it shows. */
function openButton(role: Role | undefined): Button | false {
  const actor = role?.id ?? (game.user.isGM ? currentGame().horror()?.id : undefined);
  return !!actor && plainButton({ ...labelled("openSheet"), name: "portrait" }, { type: "openSheet", actor });
}

function whereButton(here: Whereabouts): Button {
  const room = placeName(here);
  const label = isLit(here.scene, roomsOn(here.scene), here.room) ? room : t("Dock.dark", { room });
  return plainButton({ name: "where", label, title: t("Dock.key.where") }, { type: "sayWhere" });
}

function roleButton(role: Role, note: string, action: Action, viewer: Viewer): Button {
  return viewer.button({ name: `role-${role.id}`, label: role.name, img: portraitOf(role.id), note }, action);
}

/** For a player who has no character. */
function uncastFace(viewer: Viewer): Omit<DockFace, "panel"> {
  const [played, watching] = [currentGame(), isWatching(game.user)];
  const roles = (): Button[] =>
    rolesOnOffer(viewer)
      .map((role) =>
        roleButton(role, played.describeStrength(role) ?? "", { type: "claim", actor: role.id }, viewer),
      )
      .filter(({ why }) => !why);
  const more = plainButton(labelled("meetCast", "edit"), { type: "openOwnWindow" });
  return {
    turned: false,
    name: t(watching ? "Dock.watching" : "Casting.title"),
    img: asset(`defaults/${played.characterType}.webp`),
    status: t(watching ? "Dock.watchingHint" : "Dock.uncastHint"),
    waiting: [],
    buttons: [
      menuButton("roles", { label: t("Button.chooseCharacter"), icon: "prank", primary: !watching }),
      plainButton({ ...labelled("watch", "read"), pressed: String(watching) }, { type: "watch" }),
    ],
    menus: {
      roles: () => ({
        title: t("Casting.title"),
        groups: [
          { text: roles().length > 0 ? undefined : t("Casting.none"), buttons: roles() },
          { buttons: [more] },
        ],
      }),
    },
  };
}

/** A way back for a GM, and to each of their other characters for a player. */
function switches(viewer: Viewer, role: Role | undefined): Button[] {
  if (!role) return [];
  if (viewer.sender.isGM)
    return [
      plainButton(
        { ...labelled("backToGM", "horror"), primary: true, count: viewer.gmChoices().waiting.length },
        { type: "playAs", actor: null },
      ),
    ];
  return castOf(viewer.state)
    .filter((each) => each.id !== role.id && mayPlay(each, viewer.sender))
    .map((each) => {
      const { id: actor, name } = each;
      const label = { name: `role-${actor}`, label: t("Dock.switch", { name }), img: portraitOf(actor) };
      const count = currentGame().isPresent(each) ? viewer.choicesFor(each).waiting.length : 0;
      return plainButton({ ...label, count }, { type: "playAs", actor });
    });
}

function directorTools(viewer: Viewer): Button[] {
  const undo = undoButton(true);
  return [
    { ...undo, label: undo.note ? t("Dock.undo", { line: undo.note }) : undo.label },
    viewer.button({ name: "board", label: t("Night.board"), icon: "night" }, { type: "openBoard" }),
    plainButton(labelled("rollCredits", "tape"), { type: "rollCredits" }),
  ];
}

export function currentFace(): Face {
  const [viewer, played, role] = [currentViewer(), currentGame(), dockedRole()];
  const directing = viewer.sender.isGM && !role;
  const own = role || directing ? played.dock(viewer, role) : { ...uncastFace(viewer), panel: undefined };
  const added = allFeatures().flatMap((each) => each.addToDock?.(viewer, role) ?? []);

  const here = role && !own.turned && whereIs(viewer.state, role);
  return {
    ...own,
    ...(hasEnded() && { status: t("Dock.theEnd") }),
    open: openButton(role),
    where: !!here && whereButton(here),
    tools: viewer.sender.isGM ? directorTools(viewer) : [],
    gone: role !== undefined && !own.turned && !played.isPresent(role),
    cast: own.turned || isOnlooker() ? glances(viewer) : [],
    waiting: [
      ...added.flatMap(({ urgent = [] }) => urgent),
      ...own.waiting,
      ...added.flatMap(({ waiting = [] }) => waiting),
    ],
    buttons: [
      ...own.buttons,
      ...added.flatMap(({ buttons = [] }) => buttons),
      ...(directing ? [mapButton(viewer)] : []),
      ...switches(viewer, role),
      ...(own.turned ? [audienceButton()] : []),
    ],
    menus: {
      ...own.menus,
      ...Object.fromEntries(added.flatMap(({ menus = {} }) => Object.entries(menus))),
      ...(own.turned && { only: audienceMenu }),
      ...(viewer.sender.isGM && { ...castMenus(viewer), map: () => mapMenu(viewer) }),
    },
  };
}
