// Shows each user to their place: the welcome, casting, their own sheet, or the Night.
import type { Casting } from "../features/casting/window.ts";
import { openShelf } from "../features/scenarios/entry.ts";
import { newerWorld } from "../foundry/format.ts";
import { t } from "../foundry/i18n.ts";
import { onRedraw, requestRedraw } from "../foundry/redraw.ts";
import { inBackground } from "../foundry/system.ts";
import { Viewer } from "../games/scream/views/viewer.ts";
import { SYSTEM_ID } from "../rules/shared/system.ts";
import { openSheet } from "../ui/windows.ts";
import { myRole, readCompany } from "./table.ts";
import { currentNight } from "./world.ts";

let casting: Casting | undefined;
const doors = new Set<HTMLButtonElement>();

async function openCasting(): Promise<unknown> {
  const { Casting } = await import("../features/casting/window.ts");
  // The player may have been cast while that was loading.
  if (myRole()) return undefined;
  return (casting ??= new Casting()).render({ force: true });
}

export function openMyPlace(): Promise<unknown> {
  if (game.user.isGM) return openSheet(currentNight());
  const character = myRole();
  return character ? openSheet(game.actors.get(character.id)) : openCasting();
}

function labelDoors(): void {
  const label = game.user.isGM ? t("Night.name") : (myRole()?.name ?? t("Button.chooseCharacter"));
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
  const myPlace = (): string => {
    const character = myRole();
    if (character) return `${character.id} ${String(Viewer.now().horrorSeat !== undefined)}`;
    return Object.values(readCompany().characters).some(({ available }) => available)
      ? "roles on offer"
      : "no roles";
  };
  let place = myPlace();
  if (!myRole()) inBackground(openCasting());

  // Being cast, turning into The Horror and coming back each bring the right window forward.
  onRedraw(() => {
    if (myPlace() === place) return;
    place = myPlace();
    if (myRole() && casting) inBackground(casting.close());
    inBackground(openMyPlace());
  });
}

export function usher(): void {
  onRedraw(labelDoors);
  requestRedraw();
  if (newerWorld()) return;
  if (!game.user.isGM) usherPlayer();
  else if (game.user.isActiveGM && !game.settings.get(SYSTEM_ID, "welcomed")) inBackground(openShelf());
}
