// Shows each user to their place: the welcome, casting, their own sheet, or the Night.
import { newerWorld } from "../foundry/format.ts";
import { requestRedraw, watchTable } from "../foundry/redraw.ts";
import { inBackground, SYSTEM_ID } from "../foundry/system.ts";
import { t } from "../foundry/text.ts";
import { openSheet } from "../foundry/windows.ts";
import { openShelf } from "../scenarios/entry.ts";
import { Viewer } from "../scream/views/viewer.ts";
import type { Casting } from "./casting.ts";
import { myRole, readCompany } from "./table.ts";
import { currentNight } from "./world.ts";

let casting: Casting | undefined;
const doors = new Set<HTMLButtonElement>();

async function openCasting(): Promise<unknown> {
  const { Casting } = await import("./casting.ts");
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
  watchTable(() => {
    if (myPlace() === place) return;
    place = myPlace();
    if (myRole() && casting) inBackground(casting.close());
    inBackground(openMyPlace());
  });
}

export function usher(): void {
  watchTable(labelDoors);
  requestRedraw();
  if (newerWorld()) return;
  if (!game.user.isGM) usherPlayer();
  else if (game.user.isActiveGM && !game.settings.get(SYSTEM_ID, "welcomed")) inBackground(openShelf());
}
