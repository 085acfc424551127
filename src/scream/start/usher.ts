// Shows each user to their place: the welcome, casting, their own sheet, or the Night.
import { requestRedraw, watchTable } from "../../foundry/redraw.ts";
import { inBackground, SYSTEM_ID } from "../../foundry/system.ts";
import { t } from "../../foundry/text.ts";
import { openSheet } from "../../foundry/windows.ts";

import { openShelf } from "../../scenarios/entry.ts";
import { currentNight } from "../play/world.ts";
import { Viewer } from "../views/viewer.ts";
import { Casting } from "./casting.ts";

let casting: Casting | undefined;
const doors = new Set<HTMLButtonElement>();

function openCasting(): Promise<unknown> {
  return (casting ??= new Casting()).render({ force: true });
}

export function openMyPlace(): Promise<unknown> {
  if (game.user.isGM) return openSheet(currentNight());
  const character = Viewer.now().character;
  return character ? openSheet(game.actors.get(character.id)) : openCasting();
}

function labelDoors(): void {
  const label = game.user.isGM
    ? t("Night.name")
    : (Viewer.now().character?.name ?? t("Button.chooseCharacter"));
  for (const door of doors) if (door.textContent !== label) door.textContent = label;
}

/** Adds the one button that leads each user to their place, atop the Actors tab. */
export function addDoor(_directory: unknown, element: HTMLElement): void {
  const actions = element.querySelector(".header-actions") ?? element.querySelector("header");
  if (!actions || element.querySelector(".sth-door")) return;
  const door = Object.assign(document.createElement("button"), { type: "button", className: "sth-door" });
  door.addEventListener("click", () => {
    inBackground(openMyPlace());
  });
  for (const earlier of doors) if (!earlier.isConnected) doors.delete(earlier);
  doors.add(door);
  actions.append(door);
  labelDoors();
}

function usherPlayer(): void {
  const placeOf = (viewer: Viewer): string => {
    const character = viewer.character;
    if (character) return `${character.id} ${String(viewer.horrorSeat !== undefined)}`;
    return Object.values(viewer.table.characters).some(({ available }) => available)
      ? "roles on offer"
      : "no roles";
  };
  let place = placeOf(Viewer.now());
  if (!Viewer.now().character) inBackground(openCasting());

  // Being cast, turning into The Horror and coming back each bring the right window forward.
  watchTable(() => {
    const viewer = Viewer.now();
    if (placeOf(viewer) === place) return;
    place = placeOf(viewer);
    if (viewer.character && casting) inBackground(casting.close());
    inBackground(openMyPlace());
  });
}

export function usher(): void {
  watchTable(labelDoors);
  requestRedraw();
  if (!game.user.isGM) usherPlayer();
  else if (game.user.isActiveGM && !game.settings.get(SYSTEM_ID, "welcomed")) inBackground(openShelf());
}
