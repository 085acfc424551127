// The GM's menu of what Moves have left on the maps, and of who goes where.
import { listText, plural, t } from "../../foundry/i18n.ts";
import { roomsOn } from "../../foundry/scene/layout.ts";
import { roomName } from "../../foundry/scene/places.ts";
import { isOnScene } from "../../foundry/scene/whose-scene.ts";
import { currentGame } from "../../night/current.ts";
import { menuButton } from "../../night/dock.ts";
import type { Menu, Viewer } from "../../night/game.ts";
import { sceneInView } from "../../night/rooms.ts";
import { soundButton } from "../../night/sounds.ts";
import { presentCast } from "../../night/viewer.ts";
import type { Haunting, TemporaryEdit } from "../../rules/scene/types.ts";
import { SYSTEM_ID } from "../../rules/shared/system.ts";
import { labelled, plainButton, type Button } from "../../ui/buttons.ts";

function temporaryHauntings({ state }: Viewer): Haunting[][] {
  // Music belongs to no scene.
  const temporary = state.night.hauntings.filter(
    ({ ending, edit }) => ending && (!edit.scene || game.scenes.has(edit.scene)),
  );
  const steps = new Set(temporary.map(({ step }) => step));
  return [...steps].map((id) => temporary.filter(({ step }) => step === id));
}

/** The rooms of its lights, or of both sides of its doors, if they are few enough to name. */
function roomsTouched({ state }: Viewer, hauntings: Haunting[]): string {
  const scene = state.scenes?.get(hauntings[0]?.edit.scene ?? "");
  if (!scene) return "";
  const rooms = roomsOn(scene);
  const touched = hauntings.flatMap(({ edit: { id } }) => {
    const light = scene.lights.find((each) => each.id === id);
    return light ? (rooms.at(light) ?? []) : rooms.sidesOf(id);
  });
  const names = [...new Set(touched)].map((room) => roomName(rooms, room));
  return names.length <= MOST_ROOMS_NAMED ? listText(names) : "";
}

const MOST_ROOMS_NAMED = 3;

function endButton(viewer: Viewer, hauntings: Haunting[]): Button[] {
  const [first] = hauntings;
  if (!first) return [];
  const { step, move, edit } = first;
  const count = hauntings.filter((each) => each.edit.kind === edit.kind).length;
  const elsewhere = edit.scene === sceneInView()?.id ? "" : game.scenes.get(edit.scene)?.name;
  const note = [
    plural(`Effects.${edit.kind as TemporaryEdit}`, count),
    roomsTouched(viewer, hauntings),
    elsewhere,
  ];
  const label = t("Effects.end", { move: currentGame().moveName(move) });
  return [
    viewer.button(
      { name: `end-${step}`, label, note: note.filter(Boolean).join(" · ") },
      { type: "endEffect", step },
    ),
  ];
}

export function mapButton(viewer: Viewer): Button {
  return menuButton("map", { label: t("Dock.map"), icon: "map", count: temporaryHauntings(viewer).length });
}

function scoreButton(): Button {
  const pressed = String(game.settings.get(SYSTEM_ID, "score"));
  return plainButton(
    { name: "score", label: t("Setting.score.name"), icon: "tape", pressed },
    { type: "toggleScore" },
  );
}

export function mapMenu(viewer: Viewer): Menu {
  const [scene, cast] = [sceneInView(), presentCast()];
  const ends = temporaryHauntings(viewer).flatMap((hauntings) => endButton(viewer, hauntings));
  const restore = viewer.button(labelled("restoreScene", "undo"), { type: "restoreScene", scene: scene?.id });
  const buttons = [
    ...(restore.why ? [] : [restore]),
    plainButton(labelled("sendTo", "escaped"), {
      type: "sendTo",
      actors: cast.map(({ id }) => id),
      scene: "",
    }),
    ...(scene && cast.some((each) => !isOnScene(each, scene))
      ? [plainButton(labelled("placeCast", "alone"), { type: "placeCast" })]
      : []),
  ];
  return {
    title: t("Effects.title"),
    groups: [
      { text: ends.length > 0 ? undefined : t("Effects.none"), buttons: ends, stays: true },
      { buttons },
      { buttons: [...(scene ? [soundButton(scene)] : []), scoreButton()] },
    ],
  };
}
